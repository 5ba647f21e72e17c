#include "base/async.h"
#include "base/tr.h"
#include "cluster/probe_runner.h"
#include "diagnosis/live/explain.h"
#include "diagnosis/pending/rules.h"

#include <QPointer>

namespace gresdeck {
namespace {

using Judge = std::function<diagnosis::WaitVerdict(const diagnosis::WaitFacts &)>;

diagnosis::WaitFacts factsOf(Cluster &cluster)
{
    // A little more than the rest between two polls at the strictest pace.
    constexpr int recentSeconds = 130;
    const auto &nodes = cluster.nodes();
    const bool isRecent =
        nodes.snapshot() && !nodes.error() && nodes.takenAt().secsTo(cluster.now()) < recentSeconds;
    return {.me = cluster.site().user,
            .version = cluster.site().version,
            .now = cluster.now(),
            .isOperator = cluster.permissions().isOperator(),
            .hidesJobs = cluster.permissions().hides(u"jobs"),
            .nodes = isRecent ? nodes.snapshot() : nullptr};
}

/// Judges, reads what the rules found wanting, and judges again. It ends, since they want each reading once.
void pursue(Cluster &cluster, const Judge &judge, const diagnosis::WaitFacts &facts, QObject *context,
            const Explained &then)
{
    compute([judge, facts] { return judge(facts); }, context,
            [=, alive = QPointer(&cluster)](const diagnosis::WaitVerdict &verdict) {
                if (verdict.wanted.isEmpty() || !alive)
                    return then(verdict.diagnosis);
                alive->probes().read(verdict.wanted, context, [=](const Readings &readings) {
                    diagnosis::WaitFacts more = facts;
                    more.readings.insert(readings);
                    if (alive)
                        pursue(*alive, judge, more, context, then);
                });
            });
}

/// The verdict depends on what the user may see and change, so that is learned first.
void explainWith(Cluster &cluster, const Judge &judge, QObject *context, const Explained &then)
{
    cluster.permissions().learn(context, [=, alive = QPointer(&cluster)](const Result<> &learned) {
        if (!alive)
            return;
        pursue(*alive, judge, factsOf(*alive), context, [learned, then](Diagnosis diagnosis) {
            if (!learned)
                diagnosis.notChecked << Unchecked{Tr::tr("What you may see and change"),
                                                  learned.error().message};
            then(diagnosis);
        });
    });
}

void explainRow(Cluster &cluster, const slurm::Job &job, QObject *context, const Explained &then)
{
    explainWith(cluster, std::bind_front(diagnosis::judgeWait, job), context, then);
}

} // namespace

void explainWait(Cluster &cluster, const slurm::Job &job, QObject *context, const Explained &then)
{
    if (!job.isFolded())
        return explainRow(cluster, job, context, then);

    // The row that sums up an array has no reason of its own.
    const auto explainTasks = [=, &cluster](const Result<std::vector<slurm::Job>> &rows) {
        if (const slurm::Job *row = rows ? diagnosis::mostTellingWait(*rows) : nullptr)
            return explainRow(cluster, *row, context, then);
        Diagnosis nothing;
        if (!rows || job.isPending())
            nothing.notChecked = {{Tr::tr("Why the array's tasks wait"),
                                   rows ? Tr::tr("None of them waits any longer.") : rows.error().message}};
        later(context, [then, nothing] { then(nothing); });
    };
    // To answer, the controller packs every task, so the list's rows serve if it has them.
    if (auto listed = cluster.history().rows({job.id}); !listed.empty())
        return explainTasks(std::move(listed));
    cluster.findJobs(job.id, context, explainTasks);
}

void explainJob(Cluster &cluster, const slurm::Job &job, QObject *context, const Explained &then)
{
    if (job.isPending())
        return explainWait(cluster, job, context, then);
    if (!job.isFolded() || job.hasEnded())
        return explainEnd(cluster, job, context, then);
    explainEnd(cluster, job, context, [=, alive = QPointer(&cluster)](const Diagnosis &ends) {
        if (!alive)
            return then(ends);
        explainWait(*alive, job, context, [ends, then](const Diagnosis &waits) {
            Diagnosis both = ends;
            both.add(waits);
            then(both);
        });
    });
}

void explainRejection(Cluster &cluster, const slurm::Submission &submission, const Error &refusal,
                      QObject *context, const Explained &then)
{
    explainWith(cluster, std::bind_front(diagnosis::judgeRejection, submission, refusal), context, then);
}

} // namespace gresdeck
