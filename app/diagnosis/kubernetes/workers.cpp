#include "diagnosis/kubernetes/context.h"
#include "slurm/node_plans.h"

// Where Kubernetes' view of the workers and Slurm's disagree.
namespace gresdeck::diagnosis::pods {
namespace {

constexpr qsizetype mostSearches = 2; // Pods, for a tool that a script misses.

QString slurmLine(const slurm::Node &node)
{
    const QString state = Tr::tr("sinfo lists %1 as %2").arg(node.name, node.state + node.marks);
    return node.reason.isEmpty() ? state : state + ": " + oneLine(node.reason.left(200));
}

void reportMissingTool(KubeCheck &check, const Pod &pod, const QString &script, const QString &tool,
                       const QString &evidence)
{
    const auto search =
        !tool.isEmpty() && check.isAmongFirst("tools", pod.name, mostSearches)
            ? check.runIn(pod, pod.mainContainer, "which",
                          gresdeck::script("gresdeck-which", R"(command -v -- "$1" || true)", {tool}),
                          Tr::tr("Whether %1 has %2").arg(pod.name, tool))
            : std::nullopt;
    const QString path = search ? oneLine(search->output.trimmed()) : QString();
    check.reportError(
        pod,
        {.id = "kube-prolog-tool",
         .title = tool.isEmpty() ? Tr::tr("The %1 does not find a command in %2.").arg(script, who)
                                 : Tr::tr("The %1 does not find %2 in %3.").arg(script, tool, who),
         .explanation =
             path.isEmpty()
                 ? Tr::tr("It runs inside the slurmd container, where the Node's own tools are out of reach.")
                 : Tr::tr("The container has it, as %1, but Slurm gives the script no PATH.").arg(path),
         .evidence = {evidence},
         .fixes = {path.isEmpty() ? Tr::tr("Add the tool to the worker's image, and then resume the node.")
                                  : Tr::tr("Call it by its full path, and then resume the node.")}});
}

void checkScript(KubeCheck &check, const Pod &pod, const slurm::Node &node)
{
    const QString script = node.reason.startsWith(u"Epilog") ? QString("epilog") : QString("prolog");
    const auto log = check.logOf(pod, pod.mainContainer, Run::Current);
    if (!log)
        return;
    // slurmd logs a failure twice: with the script's output, which can span lines, and then with its job.
    const auto last = [&](const QString &words) {
        return log->lines().lastIndexOf(QRegularExpression(".*" + script + words + ".*"));
    };
    const qsizetype end = last(" failed");
    if (end < 0) {
        return check.skip(Tr::tr("Why the %1 failed in %2").arg(script, pod.name),
                          Tr::tr("The end of the pod's log does not have the failure."));
    }
    constexpr qsizetype longestOutput = 20;
    const qsizetype told = last(" failed: rc:");
    const qsizetype start = told >= 0 && end - told <= longestOutput ? told : end;
    Reading failure = *log;
    failure.output =
        log->lines().mid(start, start == end && told == end ? longestOutput : end - start + 1).join(u'\n');
    const QString &text = failure.output;

    static const QRegularExpression missing(R"(([\w./][\w./+-]*): (?:command )?not found)");
    const QString tool = missing.match(text).captured(1);
    if (!tool.isEmpty() || has(text, R"(failed(: rc:| status=)127\b)"))
        return reportMissingTool(check, pod, script, tool,
                                 failure.quoteLast("failed|not found|No such file"));

    const QString refusal = "Operation not permitted|/(sys|proc)/.*(Read-only file system|Permission denied)";
    const Container *slurmd = pod.container(pod.mainContainer);
    const QJsonValue permissions = slurmd ? slurmd->spec[u"securityContext"] : QJsonValue();
    if (!has(text, refusal) || permissions[u"privileged"].toBool())
        return;
    const QStringList added = permissions[u"capabilities"][u"add"].toVariant().toStringList();
    check.reportError(pod,
                      {.id = "kube-prolog-privilege",
                       .title = Tr::tr("The %1 lacks a privilege in %2.").arg(script, who),
                       .explanation = Tr::tr("Root in a container that is not privileged cannot write to "
                                             "/sys or /proc/sys, nor set up devices."),
                       .evidence = {failure.quoteLast("failed|" + refusal),
                                    Tr::tr("The container is not privileged. Added capabilities: %1.")
                                        .arg(added.isEmpty() ? Tr::tr("none") : added.join(", "))},
                       .fixes = {Tr::tr("Grant the container what the step needs in its securityContext, or "
                                        "do that step on the Node instead. Then resume the node.")}});
}

void compareWithSlurm(KubeCheck &check, const Pod &pod)
{
    const slurm::Node *node = check.nodeOf(pod);
    if (node && !node->reason.isEmpty() && has(node->reason, "(?i)^(prolog|epilog)"))
        checkScript(check, pod, *node);
    if ((node && !isLost(*node)) || (!node && check.nodes->unreadable > 0))
        return;
    if (check.isSettling(pod)) {
        return check.report(
            pod,
            {.id = "kube-registering",
             .severity = Severity::Info,
             .title =
                 Tr::tr("%1 became ready a moment ago, and has not registered with Slurm yet.").arg(who)});
    }
    if (node && node->state == u"down" && !node->marks.contains(u'*')) {
        return check.report(
            pod, {.id = "kube-worker-kept-down",
                  .title = Tr::tr("Kubernetes has %1 ready, but Slurm keeps the node down.").arg(who),
                  .explanation = Tr::tr("slurmd answers, so a new pod would change nothing."),
                  .evidence = {slurmLine(*node)},
                  .fixes = {Tr::tr("Resume the node once Slurm's reason no longer holds.")},
                  .plan = offer(slurm::resumePlan({*node}))});
    }
    const auto log = check.logOf(pod, pod.mainContainer, Run::Recent);
    const QString errors = log ? log->quoteLast("(error|fatal): ") : QString();
    if (!node) {
        return check.reportError(
            pod, {.id = "kube-worker-unlisted",
                  .title = Tr::tr("Kubernetes has %1 ready, but Slurm lists no such node.").arg(who),
                  .explanation = Tr::tr("slurmd has not registered, the operator has not told Slurm of the "
                                        "node, or it is in no partition."),
                  .evidence = {Tr::tr("sinfo has no node %1.").arg(pod.slurmNode), errors},
                  .fixes = {Tr::tr("Read the logs of slurmd and of the operator, and check that a partition "
                                   "includes the NodeSet.")}});
    }
    check.reportError(
        pod,
        {.id = "kube-worker-silent",
         .title = Tr::tr("Kubernetes has %1 ready, but the controller gets no answer from there.").arg(who),
         .explanation =
             Tr::tr("slurmd hangs, munge refuses its messages, or the network between the pods is cut."),
         .evidence = {slurmLine(*node), errors},
         .fixes = {Tr::tr("Restart the worker."),
                   Tr::tr("If that does not last, check the network policies, and the node's NodeAddr "
                          "against the pod's address.")}});
}

/// Slurm's nodes that have no pod. One that answers may well run outside Kubernetes.
QList<const slurm::Node *> nodesWithoutPod(const KubeCheck &check, const QList<const Pod *> &workers)
{
    QList<const slurm::Node *> bare;
    if (!check.nodes)
        return bare;
    QSet<QString> names;
    for (const Pod *pod : workers)
        names << pod->slurmNode;
    for (const slurm::Node &node : check.nodes->rows) {
        if (!names.contains(node.name) && (check.worker.isEmpty() || check.worker == node.name)
            && node.state != u"future" && !node.marks.contains(u'~'))
            bare << &node;
    }
    return bare;
}

void checkCounts(KubeCheck &check, const QList<const Pod *> &workers)
{
    const QList<const slurm::Node *> bare = nodesWithoutPod(check, workers);
    const bool isAboutAll = check.worker.isEmpty();
    if (!isAboutAll && bare.isEmpty())
        return;
    const bool seesSets = check.sees(u"nodesets", Tr::tr("The NodeSets"));
    QStringList shortages;
    QStringList evidence;
    for (const kube::NodeSet &set : check.resources.nodeSets.rows) {
        const qint64 count = std::ranges::count(workers, set.name, &Pod::nodeSet);
        const qint64 desired = set.desired.value_or(0);
        if (count < std::min(desired, set.feasible.value_or(desired))) {
            shortages << set.name;
            evidence << Tr::tr("The NodeSet %1 has %2 of %3 pods.").arg(set.name).arg(count).arg(desired)
                     << check.warningsAbout(set);
        } else if (isAboutAll && (count < desired || (!set.replicas && set.feasible))) {
            explainShortage(check, set, count == 0);
        }
    }
    const QString fix = Tr::tr("Read the NodeSet's events and the operator's log, and check that the "
                               "Kubernetes Node is still there.");
    bool isNamed = false;
    for (const slurm::Node *node : bare) {
        if (shortages.isEmpty() && !isLost(*node))
            continue;
        isNamed = true;
        const bool isLeftOver = shortages.isEmpty() && seesSets;
        check.report(
            node->name,
            {.id = isLeftOver ? QString("kube-node-left-over") : QString("kube-pod-missing"),
             .severity = isLeftOver ? Severity::Warning : Severity::Error,
             .title = Tr::tr("There is no pod for %1, which Slurm still lists.").arg(who),
             .explanation = isLeftOver ? Tr::tr("No NodeSet lacks a pod that it could place. It was scaled "
                                                "down, or its Kubernetes Node is gone or closed.")
                                       : QString(),
             .evidence = QStringList{slurmLine(*node)} + evidence,
             .fixes = {isLeftOver ? Tr::tr("If it is gone for good, delete the node from Slurm.") : fix},
             .nodes = {node->name}});
    }
    if (!isNamed && !shortages.isEmpty()) {
        check.report(QString(), {.id = "kube-pod-missing",
                                 .title = Tr::tr("Pods are missing from %1.").arg(shortages.join(", ")),
                                 .evidence = evidence,
                                 .fixes = {fix}});
    }
}

} // namespace

void checkWorkers(KubeCheck &check)
{
    const QList<const Pod *> workers = check.resources.podsOf(Role::Worker);
    const qsizetype before = check.findings.size();
    qsizetype ready = 0;
    for (const Pod *pod : workers) {
        if (!check.worker.isEmpty() && check.worker != pod->slurmNode && check.worker != pod->name)
            continue;
        if (reportFault(check, *pod))
            continue;
        ++ready;
        checkGpus(check, *pod);
        if (check.nodes)
            compareWithSlurm(check, *pod);
    }
    checkCounts(check, workers);
    if (!check.nodes)
        check.skip(Tr::tr("Whether Slurm agrees about the workers"),
                   Tr::tr("Slurm has not listed its nodes."));
    if (check.worker.isEmpty() && check.findings.size() == before && ready > 0)
        check.passed << Tr::tr("Worker pods that are ready: %1 of %2.").arg(ready).arg(workers.size());
}

} // namespace gresdeck::diagnosis::pods
