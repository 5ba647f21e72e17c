#pragma once

#include "cluster/queries.h"
#include "widgets/settle_timer.h"

#include <QWidget>

class QLabel;

namespace gresdeck::ui {

class Banner;
class FactList;
class FigureTable;
class NodeGpuPanel;
class NodeTools;
class Segments;
class WhyPanel;

/// The lower part of the node pane: summary, GPUs, jobs or earlier drains. Only the one in view asks the
/// cluster.
class NodeSections : public QWidget
{
    Q_OBJECT

public:
    explicit NodeSections(Cluster &cluster);

    /// Several have a summary only.
    void setNodes(const std::vector<slurm::Node> &nodes);

signals:
    void jobChosen(const gresdeck::slurm::Job &job);

protected:
    void showEvent(QShowEvent *event) override;

private:
    enum Section { Summary, Gpus, Jobs, Drains };

    template <typename T>
    using Read = void (*)(Cluster &, const QString &node, QObject *, const Handler<T> &);

    Section section() const;
    void explain();
    void reset();
    void load();
    void showJobs(const Snapshot<slurm::Job> &jobs);
    void showDrains(const QList<slurm::NodeEvent> &events);
    void showNote(const QString &note);

    /// Shows a failure in the banner.
    template <typename T>
    void fetch(Read<T> read, void (NodeSections::*show)(const T &));

    Cluster &m_cluster;
    std::optional<slurm::Node> m_node;
    Snapshot<slurm::Job> m_listedJobs;
    std::unique_ptr<QObject> m_requests;
    SettleTimer m_settle;
    Segments *m_choice;
    Banner *m_banner;
    QLabel *m_note;
    WhyPanel *m_why;
    FactList *m_facts;
    FigureTable *m_jobs;
    NodeGpuPanel *m_gpus;
    NodeTools *m_tools;
};

} // namespace gresdeck::ui
