#include "cli/verb.h"

#include "cli/verbs.h"

namespace gresdeck::cli {
namespace {

const Declaration gpusVerb([]() -> Verb {
    return {.name = "gpus",
            .operands = {"JOB", 0, 1},
            .summary = Tr::tr(
                "Sample each GPU of a running job, or of nodes by SSH: once, or on and on as JSON lines."),
            .options = {{"node", Tr::tr("Nodes instead of a job."), "HOSTLIST"},
                        {"watch", Tr::tr("Keep sampling, and print one line of JSON for each sample.")}},
            .optionForOperand = "node",
            .run = listGpus};
});

} // namespace
} // namespace gresdeck::cli
