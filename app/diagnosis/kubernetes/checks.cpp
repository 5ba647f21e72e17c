#include "diagnosis/kubernetes/context.h"
#include "diagnosis/summary.h"

namespace gresdeck::diagnosis {
namespace {

using namespace pods;

// Causes stand before what they can break.
Diagnosis judged(KubeCheck check)
{
    const QString what = check.worker.isEmpty() ? Tr::tr("Slurm's pods") : Tr::tr("The node's pod");
    if (!check.sees(u"pods", what))
        return Diagnosis(check);
    if (!check.resources.manager) {
        check.skip(what, Tr::tr("The namespace %1 holds nothing of SUNK, Slinky or Soperator.")
                             .arg(check.resources.scope.space));
        return Diagnosis(check);
    }
    checkKeysAndClocks(check);
    if (check.worker.isEmpty()) {
        check.sees(u"nodes", Tr::tr("The Kubernetes Nodes"));
        check.sees(u"events", Tr::tr("Kubernetes' events"));
        checkVolumes(check);
        checkControlPlane(check);
    }
    checkWorkers(check);

    for (qsizetype index = 0; index < check.findings.size(); ++index) {
        Finding &finding = check.findings[index];
        QStringList &subjects = check.subjects[index];
        subjects.removeDuplicates();
        finding.nodes.removeDuplicates();
        finding.title.replace(who, namesText(subjects));
    }
    check.findings = worstFirst(check.findings);
    return Diagnosis(check);
}

} // namespace

Diagnosis judgeKubernetes(const KubeFacts &subject, const RuleContext &known)
{
    Diagnosis diagnosis = judged({known, *subject.resources, subject.nodes ? &*subject.nodes : nullptr,
                                  subject.doesAccountingAnswer, subject.worker});
    // Whole pods can hold passwords, and readings go into support bundles.
    diagnosis.readings.removeIf([](const auto &entry) { return entry.key().startsWith(u"pods-on-"); });
    return diagnosis;
}

QList<Finding> summarizeKubernetes(const kube::Resources &resources, const Snapshot<slurm::Node> *nodes)
{
    QList<Finding> findings = judged({{}, resources, nodes}).findings;
    findings.removeIf([](const Finding &finding) { return finding.severity == Severity::Info; });
    return findings;
}

} // namespace gresdeck::diagnosis
