#include "slurm/job_plans.h"

#include "base/tr.h"
#include "slurm/hostlist.h"

namespace gresdeck::slurm {

QStringList shortened(QStringList lines)
{
    constexpr qsizetype listedAtMost = 8;
    if (const int more = int(lines.size() - listedAtMost); more > 1) {
        lines.resize(listedAtMost);
        lines << Tr::tr("…and %n more.", nullptr, more);
    }
    return lines;
}

Result<std::vector<Node>> selectNodes(const Snapshot<Node> &nodes, const QString &hostlist)
{
    auto names = expandHostlist(hostlist);
    if (!names)
        return failure(names.error());
    names->removeDuplicates();
    std::vector<Node> selected;
    QStringList unknown;
    for (const QString &name : std::as_const(*names)) {
        if (const Node *node = nodes.find(name))
            selected.push_back(*node);
        else
            unknown << name;
    }
    if (!unknown.isEmpty())
        return failure(ErrorKind::Input,
                       Tr::tr("The cluster has no node named %1.").arg(compressHostlist(unknown)));
    return selected;
}

} // namespace gresdeck::slurm
