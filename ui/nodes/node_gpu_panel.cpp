#include "nodes/node_gpu_panel.h"

#include "base/text.h"
#include "base/tr.h"
#include "overview/figures.h"
#include "widgets/layout.h"

namespace gresdeck::ui {
namespace {

using gpu::GpuSample;
using enum FigureTable::Column::Kind;

QList<FigureTable::Column> columns()
{
    QList<FigureTable::Column> columns{{Tr::tr("GPU"), Wide}};
    for (const gpu::Metric metric : gpu::allMetrics)
        columns.append({metricName(metric), Number});
    return columns;
}

FigureRow rowOf(const GpuSample &gpu)
{
    FigureRow row{{gpu.isLost ? Tr::tr("%1, lost").arg(gpu.index) : QString::number(gpu.index)}};
    for (const gpu::Metric metric : gpu::allMetrics)
        row << Figure{metricText(metric, gpu.value(metric))};
    return row;
}

/// The GPUs whose counter is above zero, and those that do not say.
QString errorsText(const std::vector<GpuSample> &gpus, std::optional<qint64> GpuSample::*counter)
{
    QStringList found;
    int unknown = 0;
    for (const GpuSample &gpu : gpus) {
        unknown += gpu.*counter ? 0 : 1;
        if (gpu.*counter > 0)
            found << Tr::tr("%1 on GPU %2").arg(countText(gpu.*counter)).arg(gpu.index);
    }
    if (unknown > 0)
        found << Tr::tr("Not reported by %n GPU(s)", nullptr, unknown);
    return found.isEmpty() ? Tr::tr("None") : found.join("; ");
}

} // namespace

NodeGpuPanel::NodeGpuPanel(Cluster &cluster)
    : m_gpus(cluster), m_table(new FigureTable("nodeGpus", columns()))
{
    m_table->setAccessibleName(Tr::tr("The node's GPUs"));
    m_table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_table->viewport()->unsetCursor();
    makeColumn(this, space::m, {m_trouble, m_findings, m_table, m_facts});
    connect(m_trouble, &Banner::actionRequested, &m_gpus, &NodeGpus::retry);
    connect(&m_gpus, &NodeGpus::replaced, this, [this] {
        m_findings->setWatch(m_gpus.checker());
        m_findings->setVisible(m_gpus.source());
    });
    connect(&m_gpus, &NodeGpus::changed, this, &NodeGpuPanel::showFigures);
    m_findings->hide();
    showFigures();
}

void NodeGpuPanel::setNode(const QString &name)
{
    if (name == std::exchange(m_node, name))
        return;
    // The last node's figures must not stand under this one's name.
    m_gpus.follow({});
    if (isVisible() && !name.isEmpty())
        m_gpus.follow({name});
}

void NodeGpuPanel::showFigures()
{
    const std::vector<GpuSample> gpus = m_gpus.latest();
    FigureRows rows;
    QStringList models;
    for (const GpuSample &gpu : gpus) {
        rows << rowOf(gpu);
        models << gpu.name;
    }
    models.removeAll(QString());
    models.removeDuplicates();
    m_table->setRows(rows);

    const auto trouble = m_gpus.trouble();
    m_trouble->offerRetry(trouble);
    QList<Fact> facts{{Tr::tr("Source"), m_gpus.source() ? m_gpus.source()->name() : QString()}};
    if (gpus.empty()) {
        facts << Fact{Tr::tr("Status"), trouble ? QString() : Tr::tr("Waiting for the first sample…")};
    } else {
        facts << Fact{Tr::tr("Model"), models.join(", ")}
              << Fact{Tr::tr("Uncorrected ECC"), errorsText(gpus, &GpuSample::eccUncorrected)}
              << Fact{Tr::tr("Corrected ECC"), errorsText(gpus, &GpuSample::eccCorrected)}
              << Fact{Tr::tr("Remapped rows"), errorsText(gpus, &GpuSample::remappedRows)};
    }
    m_facts->setFacts(facts);
}

} // namespace gresdeck::ui
