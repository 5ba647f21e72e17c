#include "cli/verbs.h"

#include "base/tr.h"
#include "bundle/report.h"
#include "cli/output.h"
#include "diagnosis/explain.h"

namespace gresdeck::cli {
namespace {

void show(const Invocation &call, const Diagnosis &diagnosis)
{
    if (!call.wantsJson())
        return print(bundle::reportOf(diagnosis));
    QJsonArray array;
    for (const Finding &finding : diagnosis.findings)
        array << toJson(finding);
    for (const auto &[what, why] : diagnosis.notChecked)
        array << toJson({"not-checked", Severity::Info, Tr::tr("Not checked: %1").arg(what), why});
    printJson(array);
}

Explained showAndFinish(const Invocation &call)
{
    return [&call](const Diagnosis &diagnosis) {
        show(call, diagnosis);
        Invocation::finish();
    };
}

void giveUp(const Error &error)
{
    Invocation::fail(error);
    if (error.kind == ErrorKind::Unreachable)
        tell(Tr::tr("The verb doctor looks for the cause."));
}

// Through the feed, which is where the node's address is looked up.
void explainNamedNode(Invocation &call)
{
    FeedOf<slurm::Node> &nodes = call.cluster.nodes();
    const auto pick = [&call, &nodes] {
        const QString name = call.options.value("node");
        if (nodes.error())
            giveUp(*nodes.error());
        else if (const slurm::Node *node = nodes.find(name))
            explainNode(call.cluster, *node, &call, showAndFinish(call));
        else
            giveUp({.kind = ErrorKind::Input, .message = Tr::tr("The cluster has no node “%1”.").arg(name)});
    };
    QObject::connect(&nodes, &Feed::changed, &call, pick, Qt::SingleShotConnection);
    nodes.setInterval({});
    nodes.refresh(Asking::Allowed);
}

} // namespace

void explain(Invocation &call)
{
    if (call.operands.isEmpty())
        return explainNamedNode(call);
    call.cluster.findJob(call.operands.constFirst(), &call, [&call](const Result<slurm::Job> &job) {
        if (job)
            explainJob(call.cluster, *job, &call, showAndFinish(call));
        else
            giveUp(job.error());
    });
}

void doctor(Invocation &call)
{
    checkCluster(call.cluster, &call, [&call](const Diagnosis &diagnosis) {
        show(call, diagnosis);
        Invocation::finish(call.cluster.error() ? report(*call.cluster.error()) : Success);
    });
}

} // namespace gresdeck::cli
