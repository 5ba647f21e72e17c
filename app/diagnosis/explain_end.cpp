#include "base/async.h"
#include "base/tr.h"
#include "cluster/gpu_alarms.h"
#include "cluster/kernel_log.h"
#include "cluster/logs.h"
#include "diagnosis/explain.h"
#include "diagnosis/inquiry.h"
#include "rules/end_rules.h"

#include <QPointer>

namespace gresdeck {
namespace {

using slurm::Job;
using Xids = Result<QList<telemetry::XidEvent>>;

rules::EndFacts factsOf(const Cluster &cluster, const Job &job)
{
    rules::EndFacts facts{.job = job, .me = cluster.site().user};
    if (!job.files && !job.isForgotten) {
        facts.logDoubt = Tr::tr("The list does not say where this job writes.");
        return facts;
    }
    for (const LogStream stream : {LogStream::Errors, LogStream::Output}) {
        const Result<JobLog> log = logFileOf(job, stream);
        if (log && !facts.logs.contains(log->path))
            facts.logs << log->path;
        if (log || facts.logs.isEmpty())
            facts.logDoubt = log ? log->caveat : log.error().sentence();
    }
    return facts;
}

/// One question on its way: each answer decides what is read next. The rules run on the pool, because the
/// excerpt of a large job's log has a thousand lines to match.
struct Question {
    QPointer<Cluster> cluster;
    rules::EndFacts facts;
    QObject *context;
    Explained then;
    Readings readings;

    void advance() const
    {
        const auto lacking = [facts = facts, readings = readings] {
            const Probes probes = rules::probesOfEnd(facts, readings);
            return std::pair(probes, probes.isEmpty() ? rules::xidSuspects(facts, readings) : QStringList());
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
            return compute(std::bind_front(rules::judgeEnd, facts, readings), context, then);
        }
        Inquiry::of(*cluster).read(probes, context, [next = *this](const Readings &answers) mutable {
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
        const auto isDuring = [&job](const telemetry::XidEvent &xid) {
            return xid.at >= job.startsAt && xid.at <= job.endedAt;
        };
        for (const QString &node : facts.kernelLogs.isEmpty() ? QStringList() : job.nodes()) {
            const auto seen = GpuAlarms::of(*cluster).kernelLog(node).events;
            if (!facts.kernelLogs.value(node, failure({})) && std::ranges::any_of(seen, isDuring))
                facts.kernelLogs.insert(node, seen);
        }
    }
};

} // namespace

void explainEnd(Cluster &cluster, const Job &job, QObject *context, const Explained &then)
{
    // An array is explained by the task that failed first.
    if (job.isFolded()) {
        std::vector<Job> failed = cluster.history().rows({job.id});
        std::erase_if(failed, [](const Job &task) { return !task.hasFailed() || task.isFolded(); });
        if (failed.empty())
            return later(context, [then] { then({}); });
        return explainEnd(cluster, std::ranges::min(failed, {}, &Job::endedAt), context, then);
    }

    // Lists keep the paths of the user's own jobs only. Another's are worth a question if it failed.
    if (job.files || !job.hasFailed())
        return Question{&cluster, factsOf(cluster, job), context, then}.advance();
    cluster.findJob(job.id, context, [=, &cluster](const Result<Job> &found) {
        Question{&cluster, factsOf(cluster, found && found->hasEnded() ? *found : job), context, then}
            .advance();
    });
}

} // namespace gresdeck
