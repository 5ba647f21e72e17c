#include "diagnosis/live/explain.h"

#include "base/async.h"
#include "cluster/kubernetes_feed.h"
#include "diagnosis/cluster/checks.h"
#include "diagnosis/kubernetes/checks.h"
#include "kubernetes/live/plan_inputs.h"

#include <QPointer>

namespace gresdeck {
namespace {

using diagnosis::KubeFacts;

// The plan takes a listing of the namespace and one of Slurm's jobs, so only one worker gets it.
void offerRestart(Cluster &cluster, const Diagnosis &diagnosis, QObject *context, const Explained &then)
{
    const auto silent = std::ranges::find_if(diagnosis.findings, [](const Finding &finding) {
        return finding.id == u"kube-worker-silent" && finding.nodes.size() == 1;
    });
    if (silent == diagnosis.findings.end())
        return then(diagnosis);
    const QString worker = silent->nodes.constFirst();
    readPlanInputs(cluster, {.worker = worker}, context,
                   [diagnosis, index = silent - diagnosis.findings.begin(), worker,
                    then](const Result<kube::PlanInputs> &inputs) {
                       Diagnosis offered = diagnosis;
                       if (inputs)
                           offered.findings[index].plan =
                               diagnosis::offer(kube::restartWorkerPlan(*inputs, worker, podLogsFolder()));
                       then(offered);
                   });
}

Diagnosis unseen(const KubeFacts &facts, const Error &error, const Diagnosis &ofSlurm)
{
    const bool isAboutAll = facts.worker.isEmpty();
    Diagnosis diagnosis{
        .notChecked = {{isAboutAll ? Tr::tr("Slurm's pods") : Tr::tr("The node's pod"), error.message}}};
    // Where Slurm is reached through kubectl too, the connection's finding has said it.
    if (isAboutAll && error.kind != ErrorKind::Refused
        && std::ranges::count(ofSlurm.findings, error.message, &Finding::title) == 0) {
        diagnosis.findings << diagnosis::findingOf("kube-connection", Severity::Warning, error);
        diagnosis.findings.last().explanation =
            Tr::tr("This says nothing about the pods, which may well be running.");
    }
    return diagnosis;
}

void checkPods(Cluster &cluster, const KubeFacts &facts, const Diagnosis &ofSlurm, QObject *context,
               const Explained &then)
{
    KubernetesFeed *kubernetes = cluster.kubernetes();
    if (!kubernetes)
        return then(ofSlurm);
    const Explained join = [ofSlurm, then](Diagnosis diagnosis) {
        diagnosis.add(ofSlurm);
        then(diagnosis);
    };
    const auto judge = [=, alive = QPointer(&cluster)](const Result<kube::ResourcesPtr> &resources) {
        if (!resources)
            return join(unseen(facts, resources.error(), ofSlurm));
        KubeFacts known = facts;
        known.resources = *resources;
        if (alive)
            diagnose(*alive, std::bind_front(diagnosis::judgeKubernetes, known), context,
                     [=](const Diagnosis &found) { offerRestart(*alive, found, context, join); });
    };
    if (facts.resources)
        return judge(facts.resources);
    // Selecting a node must not make a login plug-in open a browser.
    if (const auto &error = kubernetes->error(); error && error->needsUser() && !facts.worker.isEmpty())
        return judge(failure(*error));
    kubernetes->read(context, judge);
}

} // namespace

void addKubernetes(Cluster &cluster, const Diagnosis &ofSlurm, QObject *context, const Explained &then)
{
    if (!cluster.kubernetes())
        return then(ofSlurm);
    const auto accounting = ofSlurm.readings.value("accounting", failure({}));
    checkPods(cluster,
              {.nodes = diagnosis::nodesIn(ofSlurm.readings),
               .doesAccountingAnswer = accounting && accounting->status == 0},
              ofSlurm, context, then);
}

void addWorker(Cluster &cluster, const slurm::Node &node, const Diagnosis &ofSlurm, QObject *context,
               const Explained &then)
{
    KubeFacts facts{.worker = node.name};
    facts.nodes.emplace().add(node);
    // Walking down a list of healthy nodes must not list the namespace for each.
    if (const KubernetesFeed *kubernetes = cluster.kubernetes();
        kubernetes && !kubernetes->error() && node.takesJobs())
        facts.resources = kubernetes->resources();
    checkPods(cluster, facts, ofSlurm, context, then);
}

void explainWorker(Cluster &cluster, const QString &name, bool isUnlisted, QObject *context,
                   const Explained &then)
{
    KubeFacts facts{.worker = name};
    // In full, since the name may be that of a pod whose node has another.
    if (const auto nodes = cluster.nodes().snapshot(); nodes && isUnlisted)
        facts.nodes = *nodes;
    later(context, [&cluster, alive = QPointer(&cluster), facts, context, then] {
        if (alive)
            checkPods(cluster, facts, {}, context, then);
    });
}

} // namespace gresdeck
