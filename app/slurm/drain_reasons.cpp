#include "slurm/drain_reasons.h"

#include "base/tr.h"

#include <QRegularExpression>

namespace gresdeck::slurm {

QString doubtAboutResuming(const Node &node)
{
    const auto when = [](const QString &pattern, const QString &doubt) {
        return std::pair(QRegularExpression(pattern), doubt);
    };
    // The first match wins.
    static const std::array doubts{
        when(
            "^k8s:",
            Tr::tr(
                "SUNK's Syncer owns this drain and will apply it again. Deal with the cause in Kubernetes.")),
        when("^slurm-operator:", Tr::tr("Slinky's operator owns this drain and will apply it again. Deal "
                                        "with the cause in Kubernetes.")),
        when(R"(^\[(node_problem|hardware_problem|user_problem|compute_maintenance)\])",
             Tr::tr("Soperator made this drain, and may apply it again while the cause remains.")),
        when(R"(Low (RealMemory|CPUs|TmpDisk|socket)|count (reported lower than configured|too low))",
             Tr::tr("Slurm found less hardware than is configured. The drain will come straight back until "
                    "the two agree.")),
        when("sunk:verify-undrain",
             Tr::tr("SUNK lifts this drain itself after a passed health test. Resuming skips that test.")),
        when("^NHC:",
             Tr::tr("A health check failed, and will drain the node again unless it has been repaired.")),
    };
    for (const auto &[pattern, doubt] : doubts) {
        if (node.reason.contains(pattern))
            return doubt;
    }
    if (node.state == u"inval")
        return Tr::tr("Slurm rejects the node's registration, and keeps it out until slurmd reports what is "
                      "configured.");
    if (node.marks.contains(u'*'))
        return Tr::tr("slurmd does not respond. Unless it is back, Slurm will set the node down again.");
    return {};
}

} // namespace gresdeck::slurm
