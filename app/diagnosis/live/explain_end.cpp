#include "base/async.h"
#include "base/text.h"
#include "base/tr.h"
#include "cluster/gpu_alerts.h"
#include "cluster/probe_runner.h"
#include "diagnosis/failed/rules.h"
#include "diagnosis/live/explain.h"
#include "diagnosis/pending/rules.h"
#include "gpu/live/kernel_log.h"
#include "logs/live/finder.h"

#include <QPointer>

namespace gresdeck {
namespace {

using slurm::Job;
using Xids = Result<QList<gpu::XidEvent>>;

diagnosis::EndFacts factsOf(const Cluster &cluster, const Job &job, const JobLogs &logs)
{
    diagnosis::EndFacts facts{.job = job, .me = cluster.site().user, .now = cluster.now()};
    for (const LogStream stream : {LogStream::Errors, LogStream::Output}) {
        const Result<JobLog> &log = logs.of(stream);
        if (const auto named = logFileOf(job, stream); named && job.files && (!log || log->isShared)) {
            facts.otherLogs << Unchecked{Tr::tr("The log %1").arg(oneLine(named->path)),
                                         log ? log->caveat : log.error().sentence()};
        } else if (log) {
            facts.logs << log->path;
            facts.logDoubt = log->caveat;
        } else if (facts.logs.isEmpty()) {
            facts.logDoubt = log.error().sentence();
        }
        if (hasOneLog(job))
            break;
    }
    return facts;
}

/// One question on its way: each answer decides what is read next. The rules run on the pool, because the
/// excerpt of a large job's log has a thousand lines to match.
struct Question {
    QPointer<Cluster> cluster;
    diagnosis::EndFacts facts;
    QObject *context;
    Explained then;
    Readings readings;

    void advance() const
    {
        const auto lacking = [facts = facts, readings = readings] {
            const Probes probes = diagnosis::probesOfEnd(facts, readings);
            return std::pair(probes,
                             probes.isEmpty() ? diagnosis::xidSuspects(facts, readings) : QStringList());
        };
        compute(lacking, context, [asked = *this](const std::pair<Probes, QStringList> &wanted) {
            if (asked.cluster)
                Question(asked).pursue(wanted.first, wanted.second);
        });
    }

    void pursue(Probes probes, const QStringList &suspects)
    {
        if (probes.isEmpty())
            probes = kernelProbes(suspects);
        if (probes.isEmpty()) {
            recallXids();
            return compute(std::bind_front(diagnosis::judgeEnd, facts, readings), context, then);
        }
        cluster->probes().read(probes, context, [next = *this](const Readings &answers) mutable {
            next.readings.insert(answers);
            next.advance();
        });
    }

    // Many sites close a node to those who have no job on it, and count failed logins against an account. So
    // the other nodes are asked only once the first has answered.
    Probes kernelProbes(const QStringList &suspects)
    {
        Probes probes;
        for (const QString &node : suspects) {
            const QString name = "kernel-" + node;
            const auto query = findXids(cluster->nodeNamed(node));
            if (!readings.contains(name)) {
                probes.insert(name, {query.command});
                if (facts.kernelLogs.isEmpty())
                    break;
                continue;
            }
            const Xids xids = readings[name].and_then(
                [&query](const Reading &log) { return query.parse(log.output.toUtf8()); });
            facts.kernelLogs.insert(node, xids);
            if (!xids && facts.kernelLogs.size() == 1)
                break;
        }
        return probes;
    }

    /// For the nodes that could not be asked, the Xids that were seen while the job was watched.
    void recallXids()
    {
        const Job &job = facts.job;
        const auto isDuring = [&job](const gpu::XidEvent &xid) {
            return xid.at >= job.startsAt && xid.at <= job.endedAt;
        };
        for (const QString &node : facts.kernelLogs.isEmpty() ? QStringList() : job.nodes()) {
            const auto seen = cluster->gpuAlerts().kernelLog(node).events;
            if (!facts.kernelLogs.value(node, failure({})) && std::ranges::any_of(seen, isDuring))
                facts.kernelLogs.insert(node, seen);
        }
    }
};

void explainRow(Cluster &cluster, const Job &job, QObject *context, const Explained &then)
{
    const auto pursue = [=, alive = QPointer(&cluster)](const JobLogs &logs) {
        if (alive)
            Question{alive, factsOf(*alive, job, logs), context, then}.advance();
    };
    if (job.files || job.isForgotten)
        return findLogs(cluster, job, context, pursue);
    const auto unknown = failure(ErrorKind::Refused, Tr::tr("The list does not say where this job writes."));
    pursue({unknown, unknown});
}

/// By the task that failed first, and by those that wait.
void explainArray(Cluster &cluster, const std::vector<Job> &tasks, QObject *context, const Explained &then)
{
    const auto addWait = [=, alive = QPointer(&cluster)](Diagnosis diagnosis) {
        const Job *waiting = diagnosis::mostTellingWait(tasks);
        if (!waiting || !alive)
            return then(diagnosis);
        explainWait(*alive, *waiting, context, [diagnosis, then](const Diagnosis &waits) mutable {
            diagnosis.add(waits);
            then(diagnosis);
        });
    };
    if (const Job *failed = slurm::firstFailure(tasks)) {
        return explainEnd(cluster, *failed, context, [addWait, id = failed->id](Diagnosis diagnosis) {
            for (Finding &finding : diagnosis.findings)
                finding.title = Tr::tr("Task %1, the first to fail: %2").arg(id, finding.title);
            addWait(diagnosis);
        });
    }
    const auto cancelled = std::ranges::find(tasks, QString("CANCELLED"), &Job::state);
    if (cancelled != tasks.end() && std::ranges::all_of(tasks, &Job::hasEnded))
        return explainEnd(cluster, *cancelled, context, then);
    addWait({.passed = {Tr::tr("No task of the array has failed")}});
}

} // namespace

void explainEnd(Cluster &cluster, const Job &job, QObject *context, const Explained &then)
{
    // An array is explained by the task that failed first.
    if (job.isFolded()) {
        const std::vector<Job> tasks = cluster.history().rows({job.id});
        const Job *failed = slurm::firstFailure(tasks);
        return failed ? explainEnd(cluster, *failed, context, then) : later(context, [then] { then({}); });
    }

    // Lists keep the paths of the user's own jobs only. Another's are worth a question if it failed.
    if (job.files || !job.hasFailed())
        return explainRow(cluster, job, context, then);
    cluster.findJob(job.id, context, [=, &cluster](const Result<Job> &found) {
        explainRow(cluster, found && found->hasEnded() ? *found : job, context, then);
    });
}

void explainJobId(Cluster &cluster, const QString &id, QObject *context, const Handler<Diagnosis> &handler)
{
    using Rows = std::vector<Job>;
    const auto explainOne = [=, &cluster](const Result<Job> &job) {
        job ? explainJob(cluster, *job, context, handler) : handler(failure(job.error()));
    };
    if (slurm::familyOf(id) != id)
        return cluster.findJob(id, context, explainOne);

    const auto isArray = [id](const Rows &rows) { return std::ranges::count(rows, id, &Job::arrayId) > 0; };
    const auto explainRows = [=, &cluster](const Rows &rows) {
        isArray(rows) ? explainArray(cluster, rows, context, handler) : explainOne(slurm::pickJob(rows, id));
    };
    cluster.findJobs(id, context, [=, &cluster](const Result<Rows> &queued) {
        if (!queued && queued.error() != slurm::unknownJob(id))
            return handler(failure(queued.error()));
        if (queued && !isArray(*queued))
            return explainRows(*queued);
        // The controller forgets an array's tasks one by one.
        cluster.history().recall(id, context, [=](const Result<Rows> &recalled) {
            if (!queued && !recalled)
                return handler(failure(recalled.error()));
            QMap<qint64, Job> byNumber;
            for (const Rows &rows : {recalled.value_or(Rows()), queued.value_or(Rows())}) {
                for (const Job &row : rows)
                    byNumber.insert(row.number, row);
            }
            explainRows({byNumber.cbegin(), byNumber.cend()});
        });
    });
}

} // namespace gresdeck
