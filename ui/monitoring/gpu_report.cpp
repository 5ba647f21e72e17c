#include "monitoring/gpu_report.h"

#include "base/text.h"
#include "base/tr.h"
#include "diagnosis/findings_panel.h"
#include "gpu/plot.h"
#include "gpu/sample.h"
#include "models/table_model.h"
#include "models/tables.h"
#include "monitoring/gpu_charts.h"
#include "widgets/data_table.h"
#include "widgets/detail_pane.h"
#include "widgets/layout.h"

#include <QScrollArea>
#include <QScrollBar>

namespace gresdeck::ui {
namespace {

using gpu::GpuSample;

constexpr qsizetype processesAtMost = 4;

QString listText(const QStringList &parts)
{
    return parts.isEmpty() ? Tr::tr("None") : parts.join(", ");
}

QString processesText(const QList<gpu::GpuProcess> &processes)
{
    QStringList parts;
    for (const auto &[pid, name, memory] : processes.mid(0, processesAtMost)) {
        parts << Tr::tr("%1 (PID %2, %3)")
                     .arg(name.section(u'/', -1), QString::number(pid),
                          memory ? memoryText(qRound64(*memory)) : unknownText());
    }
    if (processes.size() > processesAtMost)
        parts << Tr::tr("%n more", nullptr, int(processes.size() - processesAtMost));
    return listText(parts);
}

QString remapText(const GpuSample &gpu)
{
    const QString form = gpu.hasRemapFailed.value_or(false)   ? Tr::tr("%1, and a remapping has failed")
                         : gpu.isRemapPending.value_or(false) ? Tr::tr("%1, and a reset is pending")
                                                              : QString("%1");
    return form.arg(countText(gpu.remappedRows));
}

QList<Fact> factsOf(const GpuSample &gpu)
{
    const auto whole = [](std::optional<double> value) {
        return value ? countText(qRound64(*value)) : unknownText();
    };
    const auto errors = [](std::optional<qint64> recent, std::optional<qint64> lifetime) {
        return Tr::tr("%1 since the driver loaded, %2 in all").arg(countText(recent), countText(lifetime));
    };
    return {{Tr::tr("State"), gpu.isLost ? Tr::tr("Lost: the driver cannot reach it") : QString()},
            {Tr::tr("Clock"), Tr::tr("%1 of %2 MHz").arg(whole(gpu.smClockMhz), whole(gpu.smClockMaxMhz))},
            {Tr::tr("Throttled by"), gpu.throttles ? listText(throttleNames(*gpu.throttles)) : unknownText()},
            {Tr::tr("ECC uncorrected"), errors(gpu.eccUncorrected, gpu.eccUncorrectedLifetime)},
            {Tr::tr("ECC corrected"), errors(gpu.eccCorrected, gpu.eccCorrectedLifetime)},
            {Tr::tr("Remapped rows"), remapText(gpu)},
            {Tr::tr("Recovery needed"), gpu.recoveryAction.value_or(QString())},
            {Tr::tr("MIG slices"), gpu.isMig.value_or(false) ? listText(gpu.migSlices) : QString()},
            {Tr::tr("Processes"), gpu.processes ? processesText(*gpu.processes) : unknownText()},
            {Tr::tr("UUID"), gpu.uuid, Type::Caption}};
}

/// In a low window, or above an open dock, a column scrolls rather than shrinks to nothing.
QScrollArea *scrolling(QWidget *column)
{
    auto *scroller = new QScrollArea;
    scroller->setWidget(column);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->verticalScrollBar()->setBackgroundRole(QPalette::Window);
    scroller->verticalScrollBar()->setAutoFillBackground(true);
    return scroller;
}

} // namespace

/// The newest figures of every GPU, above all that is known of the one that is selected.
class GpuList : public Card
{
public:
    GpuList();

    DataTable *table() const { return m_table; }
    void setGpus(const SnapshotPtr<gpu::GpuSample> &gpus);

private:
    void describe();

    SnapshotPtr<gpu::GpuSample> m_gpus;
    TableOf<gpu::GpuSample> *m_model;
    DataTable *m_table;
    ElidedLabel *m_footer;
    FactList *m_facts;
};

GpuList::GpuList()
    : m_model(new TableOf<GpuSample>(gpuColumns(), searchableText)),
      m_table(new DataTable("gpuTable", m_model)),
      m_footer(new ElidedLabel(Type::Caption, QPalette::PlaceholderText)), m_facts(new FactList)
{
    m_model->setParent(this);
    m_table->setAccessibleName(Tr::tr("GPUs"));
    m_table->setMinimumHeight(scaled(metrics::control + 3 * metrics::row));
    m_table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    // Beside the charts there is room for the figures only.
    for (int column = 1 + int(gpu::allMetrics.size()); column < m_model->columnCount(); ++column)
        m_table->hideColumn(column);

    auto *footer =
        makeColumn(nullptr, space::s, {m_footer, m_facts}, {space::s, space::s, space::s, space::xs});
    makeColumn(this, 0, {{m_table, 1}, makeDivider(), footer}, all(space::xs));
    connect(m_table, &DataTable::selectionUpdated, this, &GpuList::describe);
    // The details take room from the table, which must not hide the row that they are about.
    connect(
        m_table->verticalScrollBar(), &QScrollBar::rangeChanged, this,
        [this] {
            if (!m_facts->isHidden())
                m_table->scrollTo(m_table->currentIndex());
        },
        Qt::QueuedConnection);
}

void GpuList::setGpus(const SnapshotPtr<GpuSample> &gpus)
{
    m_gpus = gpus;
    m_model->setSnapshot(gpus);
}

void GpuList::describe()
{
    const QStringList keys = m_table->selectedKeys();
    const GpuSample *only = m_gpus && keys.size() == 1 ? m_gpus->find(keys.constFirst()) : nullptr;
    m_facts->setFacts(only ? factsOf(*only) : QList<Fact>());
    if (only)
        m_footer->setText(only->label() + "  ·  " + only->name);
    else if (keys.isEmpty())
        m_footer->setText(Tr::tr("%Ln GPU(s). Select one for its details, or some to chart them.", nullptr,
                                 m_model->rowCount()));
    else
        m_footer->setText(Tr::tr("Charting %1 of the %L2 selected. Escape clears the selection.")
                              .arg(std::min<qsizetype>(keys.size(), mostGpuLines))
                              .arg(keys.size()));
}

GpuReport::GpuReport()
    : m_charts(new GpuCharts), m_findings(new FindingsPanel), m_list(new GpuList),
      m_origin(new ElidedLabel(Type::Caption, QPalette::PlaceholderText))
{
    m_origin->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    const int sideWidth = m_list->table()->naturalWidth() + space::xl;
    m_origin->setFixedWidth(sideWidth);
    m_origin->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    auto *heading = makeRow(nullptr, space::s, {{m_charts->legend(), 1}, m_origin});

    auto *side = makeColumn(new QWidget, space::s, {m_findings, {m_list, 1}});
    QScrollArea *sideScroller = scrolling(side->parentWidget());
    sideScroller->setFixedWidth(sideWidth);
    auto *row = makeRow(nullptr, space::s, {{scrolling(m_charts), 1}, sideScroller});
    makeColumn(this, space::s, {heading, {row, 1}});

    DataTable *table = m_list->table();
    setFocusProxy(table);
    table->setLegend([this](const QString &key) { return m_charts->penOf(key); });
    connect(table, &DataTable::selectionUpdated, this,
            [this, table] { m_charts->setChosen(table->selectedKeys()); });
    connect(m_charts, &GpuCharts::plotted, table->viewport(), qOverload<>(&QWidget::update));
    const auto select = [table](const QString &key) { table->selectKeys({key}); };
    connect(m_charts, &GpuCharts::gpuChosen, this, select);
    connect(m_findings, &FindingsPanel::gpuChosen, this, select);
}

void GpuReport::present(const GpuSource &source, std::chrono::milliseconds range)
{
    const gpu::GpuHistory &history = source.history();
    const auto latest = std::make_shared<const Snapshot<gpu::GpuSample>>(source.latest());
    m_origin->setText(Tr::tr("Source: %1, since %2").arg(source.name(), timeText(history.start())));
    m_list->setGpus(latest);
    m_charts->present(history, latest, spanOf(history, range, source.isLive() ? source.now() : QDateTime()));
}

void GpuReport::clear()
{
    m_charts->clear();
    m_list->table()->clearSelection();
}

} // namespace gresdeck::ui
