#include "models/job_table.h"

#include "base/tr.h"
#include "diagnosis/summary.h"
#include "models/columns.h"

#include <limits>

namespace gresdeck {
namespace {

using slurm::Job;
using Number = std::optional<qint64>;

Number inSeconds(std::optional<std::chrono::seconds> duration)
{
    return duration ? Number(duration->count()) : std::nullopt;
}

QString digits(Number number)
{
    return number ? QString::number(*number) : QString();
}

Column<Job> numberColumn(const QString &name, const QString &title, int width,
                         const std::function<Number(const Job &)> &number,
                         const std::function<QString(const Job &)> &text = {})
{
    return {.layout = {.title = title, .width = width, .style = CellStyle::Number, .name = name},
            .text = text ? text : [number](const Job &job) { return countText(number(job)); },
            .key = [number](const Job &job) { return sortKey(number(job)); },
            .exact = [number](const Job &job) { return digits(number(job)); }};
}

Column<Job> timeColumn(const QString &name, const QString &title, int width, QDateTime Job::*time,
                       const std::function<QString(const Job &)> &text)
{
    const auto second = [time](const Job &job) {
        return (job.*time).isValid() ? Number((job.*time).toSecsSinceEpoch()) : std::nullopt;
    };
    Column<Job> column = numberColumn(name, title, width, second, [time, text](const Job &job) {
        return (job.*time).isValid() ? text(job) : QString();
    });
    column.exact = [time](const Job &job) { return (job.*time).toString(Qt::ISODate); };
    return column;
}

Column<Job> wordColumn(const QString &name, const QString &title, int width, QString Job::*text)
{
    return textColumn<Job>({.title = title, .width = width, .name = name}, text);
}

Column<Job> extra(Column<Job> column)
{
    column.layout.isExtra = true;
    return column;
}

Column<Job> minor(Column<Job> column)
{
    column.layout.importance = Importance::Minor;
    return column;
}

Column<Job> stateColumn()
{
    return {.layout = {.title = Tr::tr("State"), .width = 13, .name = "state"},
            .text = [](const Job &job) { return slurm::stateLabel(job.state); },
            // All endings rank alike, so that finished jobs keep the list's order, the newest first.
            .key = [](const Job &job) { return SortKey(double(std::min(job.urgency(), 2))); },
            .tone = [](const Job &job) { return toneOf(job); },
            .exact = &Job::state};
}

Column<Job> runTimeColumn(const Age &age)
{
    Column<Job> column = numberColumn(
        "run_time_s", Tr::tr("Run time"), 8, [](const Job &job) { return inSeconds(job.elapsed); },
        [age](const Job &job) {
            return job.tasksEnded ? QString("%1/%2").arg(*job.tasksEnded).arg(job.tasks)
                                  : runTimeText(job, age());
        });
    column.fill = [](const Job &job) {
        return job.tasksEnded ? std::optional(double(*job.tasksEnded) / double(job.tasks)) : std::nullopt;
    };
    return column;
}

Column<Job> limitColumn()
{
    Column<Job> column = numberColumn(
        "time_limit_s", Tr::tr("Limit"), 8, [](const Job &job) { return inSeconds(job.timeLimit); },
        &Job::timeLimitText);
    column.key = [](const Job &job) {
        return job.isUnlimited ? SortKey(std::numeric_limits<double>::max())
                               : sortKey(inSeconds(job.timeLimit));
    };
    return column;
}

Column<Job> reasonColumn(const std::function<QString(const Job &)> &text)
{
    Column<Job> column = textColumn<Job>({Tr::tr("Reason"), 14, CellStyle::Text, true, "reason"}, text);
    column.layout.importance = Importance::Explains;
    column.exact = &Job::reason;
    return column;
}

/// A figure that only a finished job has.
Column<Job> outcomeColumn(const QString &name, const QString &title, int width, Number Job::*number,
                          QString (*format)(Number))
{
    return extra(numberColumn(name, title, width, number, [=](const Job &job) {
        return job.hasEnded() && job.hasStarted() ? format(job.*number) : QString();
    }));
}

QStringList stateWords(const Job &job)
{
    QStringList words{job.state, job.hasEnded() ? QString("finished") : QString("active")};
    if (job.hasFailed())
        words << "failed";
    if (job.isHeld())
        words << "held";
    return words;
}

} // namespace

slurm::Tone toneOf(const Job &job)
{
    return job.hasFailedStep ? slurm::Tone::Failed : slurm::toneOf(job.state);
}

QString gpusText(const Job &job)
{
    return job.sharesGpus ? Tr::tr("%1 shared").arg(countText(job.gpus)) : countText(job.gpus);
}

QString startText(const Job &job)
{
    if (!job.startsAt.isValid())
        return {};
    QString time = timeText(job.startsAt);
    if (!job.isPending())
        return time;
    // The scheduler expects every job to use all of its time. Only --begin is a bound the other way.
    return job.reason == u"BeginTime" ? Tr::tr("%1 at the earliest").arg(time)
                                      : Tr::tr("%1 at the latest").arg(time);
}

QString runTimeText(const Job &job, std::chrono::seconds age)
{
    if (job.isPending() || job.isFolded() || (job.hasEnded() && job.nodeList.isEmpty()))
        return {};
    return durationText(job.isRunning() && job.elapsed ? *job.elapsed + age : job.elapsed);
}

QString exitText(Number exitCode, Number signal)
{
    if (signal > 0) {
        const QString text = Tr::tr("Signal %1").arg(*signal);
        const QString name = diagnosis::signalName(*signal);
        return name.startsWith(u"SIG") ? text + " (" + name.mid(3) + u')' : text;
    }
    return exitCode ? Tr::tr("Exit code %1").arg(*exitCode) : QString();
}

std::vector<Column<Job>> jobColumns(const Age &age, const QStringList &names, const ClusterTime &now)
{
    std::vector<Column<Job>> all{
        textColumn<Job>({Tr::tr("ID"), 13, CellStyle::Code, false, "id"}, &Job::id),
        textColumn<Job>({Tr::tr("Name"), 13, CellStyle::Text, true, "name"}, &Job::name),
        minor(wordColumn("user", Tr::tr("User"), 7, &Job::user)),
        stateColumn(),
        minor(wordColumn("partition", Tr::tr("Partition"), 8, &Job::partition)),
        minor(numberColumn("nodes", Tr::tr("Nodes"), 5, &Job::nodeCount)),
        numberColumn("gpus", Tr::tr("GPUs"), 4, &Job::gpus, gpusText),
        extra(numberColumn("cpus", Tr::tr("CPUs"), 6, &Job::cpus)),
        extra(numberColumn("memory_mib", Tr::tr("Memory"), 9, &Job::memoryMib,
                           [](const Job &job) { return memoryText(job.memoryMib); })),
        runTimeColumn(age),
        minor(limitColumn()),
        extra(numberColumn("priority", Tr::tr("Priority"), 10, &Job::priority,
                           [](const Job &job) {
                               return job.priority || job.hasEnded() ? digits(job.priority) : unknownText();
                           })),
        extra(timeColumn("submitted_at", Tr::tr("Submitted"), 18, &Job::submittedAt,
                         [](const Job &job) { return timeText(job.submittedAt); })),
        extra(timeColumn("started_at", Tr::tr("Start", "the time at which a job starts"), 26, &Job::startsAt,
                         startText)),
        minor(timeColumn("ended_at", Tr::tr("Ended"), 10, &Job::endedAt,
                         [now](const Job &job) { return agoText(job.endedAt, now()); })),
        outcomeColumn("exit_code", Tr::tr("Exit code"), 7, &Job::exitCode, countText),
        outcomeColumn("signal", Tr::tr("Signal"), 7, &Job::signal, countText),
        outcomeColumn("peak_memory_mib", Tr::tr("Peak memory"), 9, &Job::peakMemoryMib, memoryText),
        extra(wordColumn("account", Tr::tr("Account"), 10, &Job::account)),
        extra(wordColumn("qos", Tr::tr("QOS"), 8, &Job::qos)),
        extra(wordColumn("node_list", Tr::tr("Node list"), 16, &Job::nodeList)),
        reasonColumn(&Job::reason),
    };
    std::vector<Column<Job>> chosen;
    for (const QString &name : names)
        chosen.push_back(
            *std::ranges::find(all, name, [](const auto &column) { return column.layout.name; }));
    return names.isEmpty() ? all : chosen;
}

QString briefOf(const Job &job, const QString &me)
{
    // An array's reason counts its tasks.
    const QString brief = job.isFolded()    ? QString()
                          : job.isPending() ? diagnosis::briefOfWait(job)
                                            : diagnosis::briefOfEnd(job, me);
    return brief.isEmpty() ? job.reason : brief;
}

std::vector<Column<Job>> withBriefs(std::vector<Column<Job>> columns, const UserName &me)
{
    const Column<Job> brief = reasonColumn([me](const Job &job) { return briefOf(job, me()); });
    std::ranges::replace_if(
        columns, [&brief](const Column<Job> &column) { return column.layout.name == brief.layout.name; },
        brief);
    return columns;
}

std::vector<Facet<Job>> jobFacets(const QString &me)
{
    return {{"id",
             [](const Job &job) {
                 return QStringList{job.id, slurm::familyOf(job.id)};
             }},
            textFacet("name", &Job::name),
            {"user",
             [me](const Job &job) {
                 return QStringList{job.user, job.user == me ? QString("me") : job.user};
             }},
            {"state", stateWords},
            {"partition", [](const Job &job) { return job.partition.split(u','); }},
            textFacet("account", &Job::account),
            textFacet("qos", &Job::qos),
            {"node", &Job::nodes},
            textFacet("reason", &Job::reason),
            {"gpus", {}, &Job::gpus},
            {"cpus", {}, &Job::cpus},
            {"nodes", {}, &Job::nodeCount},
            {"exit", {}, &Job::exitCode}};
}

QStringList searchableText(const Job &job)
{
    return {job.id,      job.name,   job.user,     job.state,   job.partition,
            job.account, job.reason, job.nodeList, briefOf(job)};
}

} // namespace gresdeck
