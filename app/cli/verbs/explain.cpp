#include "cli/verb.h"

#include "cli/output.h"
#include "diagnosis/bundle/report.h"
#include "diagnosis/kubernetes/upgrade.h"
#include "diagnosis/live/check_kubernetes.h"
#include "diagnosis/live/upgrade.h"

namespace gresdeck::cli {
namespace {

void show(const Invocation &call, const Diagnosis &diagnosis)
{
    if (!call.wantsJson())
        return print(bundle::reportOf(diagnosis));
    QJsonArray array = arrayOf(diagnosis.findings, toJson);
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
        tell(Tr::tr("To look for the cause, run gresdeck-cli doctor."));
}

// A pod can be explained while Slurm is down, or does not know it. The status still tells of Slurm's failure.
void explainWithoutNode(Invocation &call, const std::optional<Error> &trouble)
{
    const QString name = call.options.value("node");
    const Error unknown{.kind = ErrorKind::Input,
                        .message = Tr::tr("The cluster has no node “%1”.").arg(name)};
    if (!call.cluster.settings().kubernetes)
        return giveUp(trouble.value_or(unknown));
    explainWorker(call.cluster, name, !trouble, &call, [&call, trouble, unknown](const Diagnosis &diagnosis) {
        if (diagnosis.findings.isEmpty())
            return giveUp(trouble.value_or(unknown));
        show(call, diagnosis);
        Invocation::finish(trouble ? report(*trouble) : Success);
    });
}

// Through the feed, which is where the node's address is looked up.
void explainNamedNode(Invocation &call)
{
    FeedOf<slurm::Node> &nodes = call.cluster.nodes();
    const auto pick = [&call, &nodes] {
        if (const slurm::Node *node = nodes.find(call.options.value("node")); node && !nodes.error())
            explainNode(call.cluster, *node, &call, showAndFinish(call));
        else
            explainWithoutNode(call, nodes.error());
    };
    QObject::connect(&nodes, &Feed::changed, &call, pick, Qt::SingleShotConnection);
    nodes.setInterval({});
    nodes.refresh(Prompting::Allowed);
}

void explain(Invocation &call)
{
    if (const std::optional<Error> &closed = call.cluster.error()) {
        const bool mayAskKubernetes = call.operands.isEmpty() && call.cluster.settings().kubernetes;
        return mayAskKubernetes ? explainWithoutNode(call, closed) : Invocation::fail(*closed);
    }
    if (call.operands.isEmpty())
        return explainNamedNode(call);
    explainJobId(call.cluster, call.operands.constFirst(), &call,
                 [&call](const Result<Diagnosis> &diagnosis) {
                     diagnosis ? showAndFinish(call)(*diagnosis) : giveUp(diagnosis.error());
                 });
}

void doctor(Invocation &call)
{
    const Explained conclude = [&call](const Diagnosis &diagnosis) {
        show(call, diagnosis);
        Invocation::finish(call.cluster.error() ? report(*call.cluster.error()) : Success);
    };
    if (call.options.isSet("upgrade-to"))
        checkUpgradeTo(call.cluster, call.options.value("upgrade-to"), &call, conclude);
    else
        checkCluster(call.cluster, &call, conclude);
}

QString checkNode(const QCommandLineParser &parser)
{
    return parser.values("node").size() > 1 ? Tr::tr("explain takes one node.") : QString();
}

QString checkVersion(const QCommandLineParser &parser)
{
    const Result<> release = diagnosis::checkRelease(parser.value("upgrade-to"));
    return parser.isSet("upgrade-to") && !release ? release.error().sentence() : QString();
}

const Declaration explainVerb([]() -> Verb {
    return {.name = "explain",
            .operands = {"JOB", 0, 1},
            .summary = Tr::tr("Say why a job waits or has failed, or why a node is out."),
            .options = {{"node", Tr::tr("A node instead of a job."), "NAME"}},
            .optionForOperand = "node",
            .needsSlurm = false,
            .check = checkNode,
            .run = explain};
});

const Declaration doctorVerb([]() -> Verb {
    return {.name = "doctor",
            .summary = Tr::tr(
                "Check the connection and the cluster, even when Slurm is down, or check for an upgrade."),
            .options = {{"upgrade-to", Tr::tr("Check for an upgrade to this release of Slurm."), "VERSION"}},
            .needsSlurm = false,
            .check = checkVersion,
            .run = doctor};
});

} // namespace
} // namespace gresdeck::cli
