#include "slurm/job.h"

#include "base/text.h"
#include "base/tr.h"
#include "slurm/hostlist.h"
#include "slurm/log_path.h"
#include "slurm/state.h"
#include "slurm/values.h"

#include <QRegularExpression>
#include <QSet>

namespace gresdeck::slurm {
namespace {

// clang-format off
enum Field {
    Number, Id, User, Account, Partition, Qos, State, Reason, Priority, Submitted, Start, Elapsed, Limit,
    NodeCount, TaskCount, Tres, GresPerJob, GresPerNode, GresPerTask, GresPerSocket, NodeList, Name,
    IsBatch, BatchHost, Dependency, Script, WorkDir, StdOut, StdErr, End, Status,
};
const QStringList listFields{
    "JobID", "JobArrayID", "UserName", "Account", "Partition", "QOS", "State", "Reason", "PriorityLong",
    "SubmitTime", "StartTime", "TimeUsed", "TimeLimit", "NumNodes", "NumTasks", "tres-alloc",
    "tres-per-job", "tres-per-node", "tres-per-task", "tres-per-socket", "NodeList", "Name",
};
const QStringList detailFields{
    "BatchFlag", "BatchHost", "Dependency", "Command", "WorkDir", "STDOUT", "STDERR", "EndTime", "exit_code",
};
// clang-format on

/// The totals hold GPUs only where the site accounts for them; elsewhere the request must tell.
std::optional<qint64> countGpus(const QStringList &values)
{
    if (const auto total = tresGpus(values[Tres]))
        return total;
    const std::pair<Field, std::optional<qint64>> requests[] = {{GresPerJob, 1},
                                                                {GresPerNode, parseCount(values[NodeCount])},
                                                                {GresPerTask, parseCount(values[TaskCount])},
                                                                {GresPerSocket, std::nullopt}};
    for (const auto &[field, times] : requests) {
        if (!values[field].contains(u"gpu"))
            continue;
        if (const auto each = parseGpuGres(values[field]).count; each != 0)
            return each && times ? std::optional(*each * *times) : std::nullopt;
    }
    return tresCpus(values[Tres]) ? std::optional<qint64>(0) : std::nullopt;
}

/// Reads rows, sharing the storage of the words that most of them repeat.
class JobReader
{
public:
    std::optional<Job> read(const QStringList &values)
    {
        const auto number = parseCount(values[Number]);
        if (!number || !isJobId(values[Id]) || values[State].isEmpty())
            return {};
        return Job{.id = values[Id],
                   .number = *number,
                   .name = values[Name],
                   .user = shared(values[User]),
                   .account = shared(textOrNothing(values[Account])),
                   .partition = shared(values[Partition]),
                   .qos = shared(textOrNothing(values[Qos])),
                   .state = shared(values[State]),
                   .reason = shared(textOrNothing(values[Reason])),
                   .nodeList = textOrNothing(values[NodeList]),
                   .tasks = countTasks(values[Id]),
                   .nodeCount = parseCount(values[NodeCount].section(u'-', 0, 0)),
                   .cpus = tresCpus(values[Tres]),
                   .memoryMib = tresMemoryMib(values[Tres]),
                   .gpus = countGpus(values),
                   .priority = parseCount(values[Priority]),
                   .elapsed = parseDuration(values[Elapsed]),
                   .timeLimit = parseDuration(values[Limit]),
                   .isUnlimited = values[Limit] == u"UNLIMITED",
                   .submittedAt = parseTime(values[Submitted]),
                   .startsAt = parseTime(values[Start])};
    }

private:
    QString shared(const QString &word) { return *m_words.insert(word); }

    QSet<QString> m_words;
};

JobFiles readFiles(const Job &job, const QStringList &values)
{
    JobFiles files{.command = textOrNothing(values[Script]),
                   .workDir = values[WorkDir],
                   .dependency = textOrNothing(values[Dependency]),
                   .isBatch = values[IsBatch] != u"0"};
    return files.isBatch ? withLogs(files, textOrNothing(values[StdOut]), textOrNothing(values[StdErr]), job,
                                    textOrNothing(values[BatchHost]))
                         : files;
}

void readEnding(Job &job, const QStringList &values)
{
    job.endedAt = parseTime(values[End]);
    std::tie(job.exitCode, job.signal) = parseExitStatus(values[Status]);
    // What it was waiting for is not why it was cancelled.
    if (job.state == u"CANCELLED" && job.reason != u"DependencyNeverSatisfied")
        job.reason.clear();
    // One that never ran has its end as its start.
    if (job.nodeList.isEmpty())
        job.startsAt = {};
}

/// With `keepsFiles`, it asks for the details too.
Query<Snapshot<Job>> queueQuery(QStringList arguments, const std::function<bool(const Job &)> &keepsFiles)
{
    const RecordFormat format(keepsFiles ? listFields + detailFields : listFields);
    if (keepsFiles)
        arguments << "--states=all";
    arguments << "--noheader"
              << "--all"
              << "--Format" << format.option();
    return {slurmCommand("squeue", arguments), [format, keepsFiles](const QByteArray &output) {
                JobReader reader;
                return format.readRows<Job>(output, [&](const QStringList &values) {
                    auto job = reader.read(values);
                    if (job && keepsFiles && job->hasEnded())
                        readEnding(*job, values);
                    if (job && keepsFiles && keepsFiles(*job))
                        job->files = std::make_shared<const JobFiles>(readFiles(*job, values));
                    return job;
                });
            }};
}

QStringList optionsFor(JobScope scope)
{
    return scope == JobScope::Mine ? QStringList{"--me"} : QStringList();
}

} // namespace

bool Job::isHeld() const
{
    return !hasEnded() && !isRunning() && priority == 0;
}

bool Job::hasEnded() const
{
    static const QStringList endings{"COMPLETED", "CANCELLED", "PREEMPTED", "REVOKED", endedUnseen};
    return !isRunning() && !isPending() && (hasFailed() || endings.contains(state));
}

bool Job::hasFailed() const
{
    return toneOf(state) == Tone::Failed;
}

int Job::urgency() const
{
    if (!hasEnded())
        return isPending() ? 1 : 0;
    return hasFailed() ? 2 : state != u"COMPLETED" ? 3 : 4;
}

std::optional<std::chrono::seconds> Job::timeLeft(std::chrono::seconds age) const
{
    if (!isRunning() || !timeLimit || !elapsed)
        return {};
    return std::max(*timeLimit - *elapsed - age, std::chrono::seconds(0));
}

QStringList Job::nodes() const
{
    return expandHostlist(nodeList).value_or(QStringList{nodeList});
}

QString Job::timeLimitText() const
{
    return isUnlimited ? Tr::tr("no limit") : durationText(timeLimit);
}

Query<Snapshot<Job>> listJobs(JobScope scope)
{
    return queueQuery(optionsFor(scope), {});
}

Query<Snapshot<Job>> watchJobs(JobScope scope, const QString &me)
{
    return queueQuery(optionsFor(scope), [me](const Job &job) { return job.user == me; });
}

Result<Query<std::vector<Job>>> findJobs(const QString &id)
{
    if (!isJobId(id)) {
        return failure(ErrorKind::Input, Tr::tr("“%1” is not a job ID.").arg(id),
                       Tr::tr("An ID looks like 4182, 4182_7 or 4182+1."));
    }
    // squeue cannot select a range of tasks, or on every version a component, so ask for the family.
    static const QRegularExpression member(R"((_\[|\+).*)");
    const auto family =
        queueQuery({"--jobs=" + QString(id).remove(member)}, [](const Job &) { return true; });
    return Query<std::vector<Job>>{family.command, [parse = family.parse](const QByteArray &output) {
                                       return parse(output).map(
                                           [](Snapshot<Job> jobs) { return std::move(jobs.rows); });
                                   }};
}

Result<Job> pickJob(const std::vector<Job> &rows, const QString &id)
{
    for (const Job &row : rows) {
        if (idForCommand(row.id) == idForCommand(id) || row.id == id + "+0")
            return row;
    }
    if (rows.empty() || id.contains(u'[') || id.contains(u'+'))
        return failure(unknownJob(id));
    if (rows.size() == 1)
        return rows.front();
    return failure(ErrorKind::Input, Tr::tr("Job %1 is an array.").arg(id),
                   Tr::tr("Name one of its tasks, such as %1.").arg(rows.back().id));
}

QStringList dependantsOf(const Job &job, const Snapshot<Job> &queue)
{
    // "afterok:12(unfulfilled),afterany:13_*(unfulfilled)"
    const QRegularExpression mention(
        QString(R"(:(%1|%2(_\*)?)(?![\d_]))").arg(QRegularExpression::escape(job.id), familyOf(job.id)));
    QStringList ids;
    for (const Job &other : queue.rows) {
        if (ids.size() < 20 && other.files && other.isPending() && other.files->dependency.contains(mention))
            ids << other.id;
    }
    return ids;
}

bool isJobId(const QString &id)
{
    static const QRegularExpression shape(R"(\A[1-9]\d{0,9}(\+\d+|_\d+|_\[[\d,:-]+(%\d+)?\])?\z)");
    return shape.match(id).hasMatch();
}

QString familyOf(const QString &id)
{
    return id.section(u'_', 0, 0).section(u'+', 0, 0);
}

qint64 countTasks(const QString &id)
{
    static const QRegularExpression range(R"([\[,](\d+)(?:-(\d+)(?::([1-9]\d*))?)?)");
    if (!id.contains(u'['))
        return 1;
    qint64 tasks = 0;
    for (const auto &match : range.globalMatch(id)) {
        const qint64 first = match.capturedView(1).toInt();
        const qint64 last = std::max<qint64>(first, match.capturedView(2).toInt());
        tasks += (last - first) / std::max(1, match.capturedView(3).toInt()) + 1;
    }
    return tasks;
}

QString idForCommand(QString id)
{
    static const QRegularExpression throttle(R"(%\d+)");
    static const QRegularExpression strided(R"((\d{1,7})-(\d{1,7}):([1-9]\d{0,6}))");
    id.remove(throttle);
    for (auto match = strided.match(id); match.hasMatch(); match = strided.match(id)) {
        QStringList tasks;
        for (int task = match.capturedView(1).toInt(); task <= match.capturedView(2).toInt();
             task += match.capturedView(3).toInt())
            tasks << QString::number(task);
        id.replace(match.capturedStart(), match.capturedLength(), tasks.join(u','));
    }
    return id;
}

Error unknownJob(const QString &id)
{
    return {.kind = ErrorKind::Refused,
            .message = Tr::tr("Slurm does not know job %1.").arg(id),
            .advice = Tr::tr("It forgets a job a few minutes after the job ends.")};
}

} // namespace gresdeck::slurm
