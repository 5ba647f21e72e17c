#include "slurm/accounting.h"

#include "base/script.h"
#include "slurm/job_fields.h"
#include "slurm/log_path.h"
#include "slurm/scontrol.h"

#include <QRegularExpression>

namespace gresdeck::slurm {
namespace {

// Those that take more than a row of jobFields to read.
// clang-format off
enum Field {
    Number, Id, State, Name, Status, Elapsed, NodeList, MaxRss,
    End, Limit, NodeCount, Allocated, Requested, WorkDir, Uid, Reason, SubmitLine, StdOut, StdErr, Restarts, Sluid,
};
const QStringList stepFields{"JobIDRaw", "JobID", "State", "JobName", "ExitCode", "Elapsed", "NodeList", "MaxRSS"};
const QStringList allocationFields{"End", "Timelimit", "NNodes", "AllocTRES", "ReqTRES", "WorkDir", "UID", "Reason"};
// clang-format on

// One field that it does not know fails the whole call. They are in the order of their arrival.
QStringList fieldsFor(Version version)
{
    QStringList fields = stepFields + allocationFields;
    if (version.isAtLeast(21, 8))
        fields << "SubmitLine";
    if (version.isAtLeast(24, 5))
        fields += QStringList{"StdOut", "StdErr"};
    if (version.isAtLeast(24, 11))
        fields << "Restarts";
    if (version.isAtLeast(25, 11))
        fields << "SLUID";
    return fields;
}

using Records = std::vector<QStringList>;

/// sacct has no record separator, and prints newlines raw. So fields are counted, and after a damaged record
/// reading goes on at the next field that starts a line and is followed by an ID.
std::pair<Records, int> splitRecords(const QByteArray &output, const QString &separator, qsizetype width)
{
    static const QRegularExpression opening(R"((?:\A|\n)(\d+(?:\.[\w+]+)?)\z)");
    const QStringList values = QString::fromUtf8(output).split(separator);
    const auto opensAt = [&values](qsizetype at) {
        return isJobId(values.value(at + Id).section(u'.', 0, 0)) && values[at].contains(opening);
    };

    Records records;
    int unreadable = values.constLast().trimmed().isEmpty() ? 0 : 1;
    bool isLost = false;
    for (qsizetype at = 0; at < values.size() - 1;) {
        if (at + width < values.size() && opensAt(at) && values[at + width].contains(u'\n')) {
            records.push_back(values.sliced(at, width));
            records.back()[Number] = opening.match(values[at]).captured(1);
            at += width;
            isLost = false;
        } else {
            unreadable += std::exchange(isLost, true) ? 0 : 1;
            ++at;
        }
    }
    return {records, unreadable};
}

template <typename Row>
Query<Snapshot<Row>> sacct(const QStringList &selection, const QStringList &fields,
                           const std::function<Snapshot<Row>(const Records &)> &read)
{
    const QString separator = u'\x1f' + randomToken();
    return {slurmCommand("sacct", selection
                                      + QStringList{"--noheader", "--parsable", "--delimiter=" + separator,
                                                    "--format=" + fields.join(u',')}),
            [separator, read, width = fields.size()](const QByteArray &output) -> Result<Snapshot<Row>> {
                const auto [records, unreadable] = splitRecords(output, separator, width);
                if (records.empty() && unreadable > 0)
                    return failure(unexpectedOutput(output));
                Snapshot<Row> snapshot = read(records);
                snapshot.unreadable = unreadable;
                return snapshot;
            }};
}

// "CANCELLED by 40117", which a narrow column cuts to "CANCELLED+".
QString stateOf(const QString &text)
{
    return text.section(u' ', 0, 0).remove(u'+');
}

QString cancellerOf(const QStringList &values, const QString &owner)
{
    const QString uid = values[State].section(" by ", 1);
    return uid == values[Uid] && !uid.isEmpty() ? owner : uid == u"0" ? QString("root") : uid;
}

Step readStep(const QStringList &values)
{
    Step step{.id = values[Id],
              .job = values[Id].section(u'.', 0, 0),
              .name = values[Name],
              .state = stateOf(values[State]),
              .nodeList = values[NodeList],
              .elapsed = parseDuration(values[Elapsed]),
              .peakMemoryMib = parseRssMib(values[MaxRss]),
              .wasStopped = values[State].contains(u" by ")};
    if (step.state != u"RUNNING")
        std::tie(step.exitCode, step.signal) = parseExitStatus(values[Status]);
    return step;
}

/// Adds to `job` what jobFields cannot read.
Job readJob(Job job, const QStringList &values, bool countsGpus)
{
    const bool hasRun = !values[Allocated].isEmpty();
    const QString &tres = values[hasRun ? Allocated : Requested];
    job.id = values[Id];
    job.number = values[Number].toLongLong();
    job.name = values[Name];
    job.state = stateOf(values[State]);
    job.nodeList = hasRun ? values[NodeList] : QString();
    job.tasks = countTasks(values[Id]);
    job.nodeCount = parseCount(values[NodeCount]);
    job.cpus = tresCpus(tres);
    job.memoryMib = tresMemoryMib(tres);
    job.gpus = countsGpus && !tresNamesGpus(tres) ? 0 : tresGpus(tres);
    job.isUnlimited = values[Limit] == u"UNLIMITED";
    job.startsAt = hasRun ? job.startsAt : QDateTime();
    job.restarts = parseCount(values.value(Restarts));
    job.sluid = values.value(Sluid);
    job.endedAt = parseTime(values[End]);
    job.cancelledBy = cancellerOf(values, job.user);
    job.isForgotten = true;
    if (job.gpus.value_or(0) == 0 && tresSharedGres(tres).count > 0) {
        job.gpus = job.nodeCount;
        job.sharesGpus = true;
    }
    // The reason is the last that kept the job waiting.
    if (hasRun)
        std::tie(job.exitCode, job.signal) = parseExitStatus(values[Status]);
    else if (job.state == u"FAILED")
        job.reason = textOrNothing(values[Reason]);
    return job;
}

JobFiles readFiles(const Job &job, const QStringList &values, bool hasBatchStep)
{
    JobFiles files{.workDir = values[WorkDir],
                   .submitLine = values.value(SubmitLine),
                   .isBatch = hasBatchStep || job.nodeList.isEmpty()};
    if (!files.isBatch || values.value(StdOut).isEmpty())
        return files;
    return withLogs(files, values[StdOut], values[StdErr], job, job.nodes().value(0));
}

Snapshot<Job> readEndedJobs(const Records &records, JobFieldReader fields, qsizetype ownFields)
{
    // Where the site does not account for GPUs, their absence says nothing.
    const bool countsGpus = std::ranges::any_of(records, [](const QStringList &values) {
        return tresNamesGpus(values[Allocated]) || tresNamesGpus(values[Requested]);
    });
    const auto isStep = [](const QStringList &values) { return values[Number].contains(u'.'); };

    Snapshot<Job> jobs;
    for (auto record = std::ranges::find_if_not(records, isStep); record != records.end();) {
        const QStringList values = record->first(ownFields);
        Job job = readJob(fields.read(*record), values, countsGpus);
        bool hasBatchStep = false;
        for (++record; record != records.end() && isStep(*record); ++record) {
            const Step step = readStep(*record);
            job.peakMemoryMib = std::max(job.peakMemoryMib, step.peakMemoryMib);
            job.hasFailedStep |= job.state == u"COMPLETED" && step.isWork() && step.hasFailed();
            if (!step.id.endsWith(u".batch"))
                continue;
            hasBatchStep = true;
            // For a job that Slurm ended, only this step has the signal.
            if (job.exitCode == 0 && job.signal == 0)
                job.signal = step.signal;
        }
        job.files = std::make_shared<const JobFiles>(readFiles(job, values, hasBatchStep));
        if (job.hasEnded())
            jobs.add(std::move(job));
    }
    return jobs;
}

Query<Snapshot<Job>> endedJobs(const QStringList &selection, Version version)
{
    const QStringList own = fieldsFor(version);
    const JobFieldReader reader(&JobField::sacct, own, version);
    return sacct<Job>(selection, reader.fields(), [reader, own](const Records &records) {
        return readEndedJobs(records, reader, own.size());
    });
}

} // namespace

Query<Snapshot<Job>> listEndedJobs(const QString &user, std::chrono::seconds since, Version version,
                                   std::chrono::seconds until)
{
    // A time of day would be read in the cluster's zone, and by our clock.
    const auto ago = [](std::chrono::seconds time) { return QString("now-%1seconds").arg(time.count()); };
    return endedJobs({"--user=" + user, "--starttime=" + ago(since), "--endtime=" + ago(until)}, version);
}

Query<Snapshot<Job>> findEndedJobs(const QStringList &ids, Version version)
{
    QStringList families;
    std::ranges::transform(ids, std::back_inserter(families), familyOf);
    families.removeDuplicates();
    return endedJobs({"--jobs=" + families.join(u',')}, version);
}

bool lacksAccounting(const Error &error)
{
    // A shell says "not found" in the user's language, but not its builtin's name.
    static const QRegularExpression absent(
        R"(accounting storage is disabled|sacct: (command )?not found|\bexec: sacct\b)");
    return error.detail.contains(absent);
}

bool Step::isWork() const
{
    return parseCount(id.section(u'.', 1).section(u'+', 0, 0)) && !name.startsWith(u"gresdeck-");
}

bool Step::hasFailed() const
{
    constexpr int sigterm = 15;
    return !wasStopped && (signal > 0 ? signal != sigterm : exitCode > 0 && exitCode != 128 + sigterm);
}

Query<Snapshot<Step>> listSteps(const Job &job)
{
    return sacct<Step>({"--jobs=" + idForCommand(job.id)}, stepFields, [id = job.id](const Records &records) {
        Snapshot<Step> steps;
        for (const QStringList &values : records) {
            if (values[Id].startsWith(id + u'.'))
                steps.add(readStep(values));
        }
        return steps;
    });
}

Query<Snapshot<Step>> listRunningSteps(const std::vector<Job> &jobs)
{
    // The steps of a task or a component may go by its plain number.
    QHash<QString, QString> ids;
    QStringList numbers;
    for (const Job &job : jobs) {
        numbers << QString::number(job.number);
        ids.insert({{job.id, job.id}, {numbers.constLast(), job.id}});
    }
    return {slurmCommand("sh", script("gresdeck-steps", script("slurm/running_steps.sh"), numbers).arguments),
            [ids](const QByteArray &output) {
                QList<Attributes> shown;
                const auto accept = [&shown](const Attributes &step) {
                    shown << step;
                    return true;
                };
                return readAttributes(output, "StepId", accept).map([&](int unreadable) {
                    const QDateTime now = parseTime(shown.value(shown.size() - 1)["StartTime"]);
                    Snapshot<Step> steps{.unreadable = unreadable};
                    for (const Attributes &step : std::as_const(shown)) {
                        if (const QString job = ids.value(step["StepId"].section(u'.', 0, 0)); !job.isEmpty())
                            steps.add(
                                {.id = step["StepId"],
                                 .job = job,
                                 .name = step["Name"],
                                 .state = step["State"],
                                 .nodeList = step["NodeList"],
                                 .elapsed = std::chrono::seconds(parseTime(step["StartTime"]).secsTo(now))});
                    }
                    return steps;
                });
            }};
}

} // namespace gresdeck::slurm
