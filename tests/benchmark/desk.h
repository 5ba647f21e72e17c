#pragma once

#include "benchmark/workbench.h"
#include "transport/remote_shell.h"
#include "widgets/data_table.h"
#include "window/cluster_view.h"

#include <QMenu>

namespace gresdeck::benchmark {

/// The whole console on its Jobs tab, which reads the lists only when asked.
class Desk
{
public:
    Desk()
    {
        Workbench::show(clusterView);
        clusterView.navigate("jobs", {});
        cluster.setPollRate(PollRate::Manual);
        QObject::connect(&cluster.jobs(), &Feed::answered, &clusterView, [this] { ++m_answers; });
        QObject::connect(&cluster.nodes(), &Feed::answered, &clusterView, [this] { ++m_answers; });
        QObject::connect(&cluster.jobList(), &JobList::changed, &clusterView, [this] {
            m_merged = cluster.jobList().jobs() ? cluster.jobList().jobs()->takenAt : QDateTime();
        });
        QObject::connect(&model, &TableModel::arranged, &clusterView, [this] {
            m_arranged = m_merged;
            ++m_arrangements;
        });
    }

    /// From the request for both lists until the new jobs are painted and the nodes are there.
    double refresh()
    {
        waitFor(std::chrono::milliseconds(1100)); // A feed rests for a second.
        return timed([this, wanted = m_answers + 2] {
            const QDateTime before = m_arranged;
            cluster.watch();
            waitForPaint("the jobs", table.viewport(),
                         [&] { return m_arranged.isValid() && m_arranged != before; });
            waitFor("the nodes", [&] { return m_answers >= wanted; });
        });
    }

    double rearrange(const std::function<void()> &change)
    {
        return timed([&, before = m_arrangements] {
            change();
            waitForPaint("the table", table.viewport(), [&] { return m_arrangements > before; });
        });
    }

    /// The same commands, at the same time, through an open connection of OpenSSH's.
    double refreshWithSsh(const QStringList &shared) const
    {
        QList<QStringList> calls;
        for (const Command &command :
             {slurm::watchJobs(cluster.jobScope(), "alice").command, slurm::listNodes().command})
            calls << sshArguments(QString::fromUtf8(loginShellLine(command, "marker", false).value()),
                                  shared);
        return timeSsh(calls);
    }

    void expect(int jobs, size_t nodes) const
    {
        if (model.totalCount() != jobs || cluster.nodes().snapshot()->rows.size() < nodes)
            qFatal("The table has %d jobs, and not %d.", model.totalCount().value_or(-1), jobs);
    }

    Workbench bench;
    Cluster &cluster = bench.cluster();
    QMenu menu;
    ui::ClusterView clusterView{cluster, &menu};
    ui::DataTable &table = *clusterView.findChild<ui::DataTable *>("jobsTable");
    TableModel &model = *static_cast<TableModel *>(table.model());

private:
    int m_answers = 0;
    int m_arrangements = 0;
    QDateTime m_merged;
    QDateTime m_arranged;
};

inline void compareTimes(const QString &work, const QList<double> &ours, const QList<double> &theirs,
                         std::optional<double> most)
{
    const double ratio = median(ours) / median(theirs);
    report({work, millisecondsText(median(ours)), "`ssh`: " + millisecondsText(median(theirs)),
            ratioText(ratio), most ? QString("≤ %1×").arg(*most) : QString(),
            most ? std::optional(ratio <= *most) : std::nullopt});
}

inline void compareRefreshes(Desk &desk, const QString &work, std::optional<double> most)
{
    const QStringList shared = sharedConnection();
    QList<double> ours, theirs;
    for (int round = 0; round < 5; ++round) {
        ours << desk.refresh();
        waitFor(std::chrono::seconds(1));
        theirs << desk.refreshWithSsh(shared);
    }
    compareTimes(work, ours, theirs, most);
    keep("refresh", median(ours));
}

} // namespace gresdeck::benchmark
