#include "monitoring/gpu_report.h"

#include "base/text.h"
#include "base/tr.h"
#include "diagnosis/findings_panel.h"
#include "monitoring/gpu_charts.h"
#include "monitoring/gpu_list.h"
#include "widgets/data_table.h"

#include <QScrollArea>
#include <QScrollBar>

namespace gresdeck::ui {

GpuReport::GpuReport()
    : m_charts(new GpuCharts), m_findings(new FindingsPanel), m_list(new GpuList),
      m_origin(new ElidedLabel(Type::Caption, QPalette::PlaceholderText))
{
    m_origin->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    for (QWidget *widget : QWidgetList{m_origin, m_findings})
        widget->setFixedWidth(m_list->minimumWidth());
    m_origin->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    auto *heading = makeLayout<QHBoxLayout>(nullptr, space::s);
    heading->addWidget(m_charts->legend(), 1);
    heading->addWidget(m_origin, 0, Qt::AlignTop);

    auto *side = makeLayout<QVBoxLayout>(nullptr, space::s);
    side->addWidget(m_findings);
    side->addWidget(m_list, 1);
    auto *columns = new QWidget;
    auto *row = makeLayout<QHBoxLayout>(columns, space::s);
    row->addWidget(m_charts, 1);
    row->addLayout(side);

    // Above an open dock, the charts scroll rather than shrink to nothing.
    auto *scroller = new QScrollArea;
    scroller->setWidget(columns);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->verticalScrollBar()->setBackgroundRole(QPalette::Window);
    scroller->verticalScrollBar()->setAutoFillBackground(true);
    auto *layout = makeLayout<QVBoxLayout>(this, space::s);
    layout->addLayout(heading);
    layout->addWidget(scroller, 1);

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
