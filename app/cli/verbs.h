#pragma once

#include "cli/invocation.h"

namespace gresdeck::cli {

// Listings
void listJobs(Invocation &call);
void listHistory(Invocation &call);
void listNodes(Invocation &call);
void listGpus(Invocation &call);
void listContainers(Invocation &call);
void showKubernetes(Invocation &call);

// Diagnoses
void explain(Invocation &call);
void doctor(Invocation &call);

// Helm values
int previewValues(const QCommandLineParser &options);
void compareValues(Invocation &call);

// Changes
void submitScript(Invocation &call);
void cancelJobs(Invocation &call);
void drainNodes(Invocation &call);
void resumeNodes(Invocation &call);
void scaleNodeSet(Invocation &call);
void restartWorkload(Invocation &call);
void restartWorker(Invocation &call);
void reconfigureSlurm(Invocation &call);

// Streams
void showLog(Invocation &call);
void execute(Invocation &call);

} // namespace gresdeck::cli
