#include "base/tr.h"
#include "diagnosis/kubernetes/context.h"
#include "diagnosis/kubernetes/summary.h"

namespace gresdeck::diagnosis {
namespace {

using namespace pods;

// Causes stand before what they can break.
Case judged(Case inquest)
{
    const QString what = inquest.worker.isEmpty() ? Tr::tr("Slurm's pods") : Tr::tr("The node's pod");
    if (!inquest.sees(u"pods", what))
        return inquest;
    if (!inquest.resources.manager) {
        inquest.skip(what, Tr::tr("The namespace %1 holds nothing of SUNK, Slinky or Soperator.")
                               .arg(inquest.resources.scope.space));
        return inquest;
    }
    checkKeysAndClocks(inquest);
    if (inquest.worker.isEmpty()) {
        inquest.sees(u"nodes", Tr::tr("The Kubernetes Nodes"));
        inquest.sees(u"events", Tr::tr("Kubernetes' events"));
        checkVolumes(inquest);
        checkControlPlane(inquest);
    }
    checkWorkers(inquest);

    for (qsizetype index = 0; index < inquest.findings.size(); ++index) {
        Finding &finding = inquest.findings[index];
        QStringList &subjects = inquest.subjects[index];
        subjects.removeDuplicates();
        finding.nodes.removeDuplicates();
        finding.title.replace(who, namesText(subjects));
    }
    inquest.findings = worstFirst(inquest.findings);
    return inquest;
}

Case judged(const KubeFacts &facts, const Readings &readings)
{
    return judged({{.readings = readings},
                   *facts.resources,
                   facts.nodes ? &*facts.nodes : nullptr,
                   facts.doesAccountingAnswer,
                   facts.worker});
}

} // namespace

Probes nextKubeProbes(const KubeFacts &facts, const Readings &readings)
{
    return judged(facts, readings).wanted;
}

Diagnosis judgeKubernetes(const KubeFacts &facts, const Readings &readings)
{
    Case inquest = judged(facts, readings);
    // Whole pods can hold passwords, and readings go into support bundles.
    inquest.readings.removeIf([](const auto &entry) { return entry.key().startsWith(u"pods-on-"); });
    return {inquest.findings, inquest.notChecked, inquest.passed, inquest.readings};
}

QList<Finding> summarizeKubernetes(const kube::Resources &resources, const Snapshot<slurm::Node> *nodes)
{
    QList<Finding> findings = judged({{}, resources, nodes}).findings;
    findings.removeIf([](const Finding &finding) { return finding.severity == Severity::Info; });
    return findings;
}

} // namespace gresdeck::diagnosis
