#pragma once

#include "diagnosis/rule_context.h"
#include "kubernetes/resources.h"

// Is the Kubernetes side of a cluster healthy?
namespace gresdeck::diagnosis {

struct KubeFacts {
    kube::ResourcesPtr resources;
    std::optional<Snapshot<slurm::Node>> nodes; ///< Slurm's, if it has answered.
    bool doesAccountingAnswer = false;
    QString worker; ///< Narrows the question to the Slurm node or the pod of this name.
};

Diagnosis judgeKubernetes(const KubeFacts &subject, const RuleContext &known);

} // namespace gresdeck::diagnosis
