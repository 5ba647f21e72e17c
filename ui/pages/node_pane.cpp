#include "pages/node_pane.h"

#include "actions/node_tools.h"
#include "actions/plan_sheet.h"
#include "base/text.h"
#include "base/tr.h"
#include "models/summaries.h"
#include "slurm/hostlist.h"
#include "slurm/plans.h"

namespace gresdeck::ui {

NodePane::NodePane(Cluster &cluster)
    : m_cluster(cluster), m_ssh(makeButton("ssh", Tr::tr("SSH"), "terminal", Look::Primary)),
      m_resume(makeButton("resume", Tr::tr("Resume…"), "busy")),
      m_logs(makeButton("nodeLogs", Tr::tr("Logs"), "log")), m_tools(new NodeTools(cluster)),
      m_facts(new FactList)
{
    QPushButton *drain = makeButton("drain", Tr::tr("Drain…"), "drained");
    m_ssh->setToolTip(asToolTip(Tr::tr("For inspection: SSH bypasses Slurm's accounting.")));
    auto *row = makeLayout<QHBoxLayout>(nullptr, space::s);
    for (QPushButton *button : {m_ssh, m_logs, drain, m_resume})
        row->addWidget(button, 1);
    buttons()->addLayout(row);
    buttons()->addWidget(m_tools);
    body()->addWidget(makeDivider());
    body()->addWidget(m_facts);
    body()->addStretch();
    offer(m_ssh, Tr::tr("SSH to the node"));
    offer(m_logs, Tr::tr("Show the node's logs"));
    offer(drain, drain->text());
    offer(m_resume, m_resume->text());
    setObstacle(drain, cluster.checkWritable());

    connect(m_ssh, &QPushButton::clicked, this,
            [this] { emit shellRequested({.node = m_names.constFirst()}); });
    connect(m_logs, &QPushButton::clicked, this, [this] { emit logsRequested(m_names.constFirst()); });
    connect(drain, &QPushButton::clicked, this, [this, &cluster] { proposeDrain(cluster, m_names, this); });
    connect(m_resume, &QPushButton::clicked, this,
            [this, &cluster] { proposeResume(cluster, m_names, this); });
}

void NodePane::setNodes(const std::vector<slurm::Node> &nodes)
{
    m_names.clear();
    for (const slurm::Node &node : nodes)
        m_names << node.name;
    setObstacle(m_resume, m_cluster.checkWritable().and_then([&nodes] { return slurm::resumePlan(nodes); }));
    m_tools->setWhereabouts({m_names});
    m_tools->setVisible(nodes.size() == 1);
    m_ssh->setVisible(nodes.size() == 1);
    m_logs->setVisible(nodes.size() == 1);
    badge()->setVisible(nodes.size() == 1);
    if (nodes.size() == 1)
        showOne(nodes.front());
    else
        showMany(nodes);
}

void NodePane::showOne(const slurm::Node &node)
{
    setHeading(node.name, node.partitions.join(", "));
    badge()->setState(node.tone(), node.stateText());
    m_facts->setFacts(
        {{Tr::tr("Reason"), node.reason},
         {Tr::tr("Set by"), node.reasonUser},
         {Tr::tr("Since"), node.reason.isEmpty() ? QString() : timeText(node.reasonAt)},
         {Tr::tr("GPUs in use"), fractionText(countText(node.gpusUsed), countText(node.gpusTotal))},
         {Tr::tr("GPU type"), node.gpuTypes.join(", ")},
         {Tr::tr("CPUs in use"), fractionText(countText(node.cpusUsed), countText(node.cpusTotal))},
         {Tr::tr("Memory"), fractionText(memoryText(node.memoryUsedMib), memoryText(node.memoryMib))},
         {Tr::tr("Features"), node.features}});
}

void NodePane::showMany(const std::vector<slurm::Node> &nodes)
{
    setHeading(Tr::tr("%n node(s)", nullptr, int(nodes.size())), slurm::compressHostlist(m_names));
    QMap<QString, QStringList> namesByState;
    for (const slurm::Node &node : nodes)
        namesByState[node.state] << node.name;
    QList<Fact> facts;
    for (auto it = namesByState.cbegin(); it != namesByState.cend(); ++it)
        facts << Fact{slurm::stateLabel(it.key()), slurm::compressHostlist(it.value())};
    const GpuCounts gpus = countGpus(nodes);
    m_facts->setFacts(facts << Fact{Tr::tr("GPUs in use"), countText(gpus.used)}
                            << Fact{Tr::tr("GPUs free"), countText(gpus.free)});
}

} // namespace gresdeck::ui
