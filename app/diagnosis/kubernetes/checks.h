#pragma once

#include "diagnosis/diagnosis.h"
#include "kubernetes/resources.h"
#include "slurm/node.h"

// Is the Kubernetes side of a cluster well?
namespace gresdeck::diagnosis {

struct KubeFacts {
    kube::ResourcesPtr resources;
    std::optional<Snapshot<slurm::Node>> nodes; ///< Slurm's, if it has answered.
    bool doesAccountingAnswer = false;
    QString worker; ///< Narrows the question to the Slurm node or the pod of this name.
};

/// What is still to be read, which depends on the readings so far. Empty once all is there.
Probes nextKubeProbes(const KubeFacts &facts, const Readings &readings);

Diagnosis judgeKubernetes(const KubeFacts &facts, const Readings &readings);

} // namespace gresdeck::diagnosis
