#include "models/attention.h"

#include "base/tr.h"
#include "slurm/hostlist.h"

namespace gresdeck {
namespace {

using slurm::Tone;
using To = Figure::Link::To;

// The IDs must fit into the filter's field.
constexpr qsizetype mostListedJobs = 1000;

Figure placeOfJobs(const QStringList &ids)
{
    if (ids.size() == 1)
        return {Tr::tr("job %1").arg(ids.constFirst()), {To::Job, ids.constFirst()}};
    return {ids.size() > mostListedJobs ? Tr::tr("%L1 of %L2 jobs").arg(mostListedJobs).arg(ids.size())
                                        : Tr::tr("%n job(s)", nullptr, int(ids.size())),
            {To::MyJobs, "id:" + ids.mid(0, mostListedJobs).join(u',')}};
}

Figure placeOfNodes(const QStringList &names)
{
    if (names.size() == 1)
        return {names.constFirst(), {To::Node, names.constFirst()}};
    return {Tr::tr("%n node(s)", nullptr, int(names.size())),
            {To::Nodes, "name:" + slurm::compressHostlist(names)}};
}

} // namespace

Tone toneOf(Severity severity)
{
    return std::array{Tone::Unknown, Tone::Waiting, Tone::Failed}[size_t(severity)];
}

Figure placeOf(const Finding &finding)
{
    return !finding.jobs.isEmpty()    ? placeOfJobs(finding.jobs)
           : !finding.nodes.isEmpty() ? placeOfNodes(finding.nodes)
                                      : Figure();
}

FigureRows attentionRows(const QList<Finding> &findings, const std::function<Figure(const Finding &)> &place,
                         qsizetype most)
{
    FigureRows rows;
    for (const Finding &finding : findings.mid(0, most)) {
        rows << FigureRow{
            {finding.title, {To::Findings, QString::number(rows.size())}, toneOf(finding.severity)},
            place(finding)};
    }
    if (findings.size() > rows.size())
        rows << FigureRow{{Tr::tr("%L1 more…").arg(findings.size() - rows.size()), {To::Findings}}};
    return rows;
}

} // namespace gresdeck
