#include "pages/monitoring_page.h"

#include "base/tr.h"
#include "models/tables.h"
#include "widgets/banner.h"
#include "widgets/data_table.h"
#include "widgets/metric_chart.h"
#include "widgets/placeholder.h"

#include <QEvent>
#include <QGridLayout>

namespace gresdeck::ui {
namespace {

using telemetry::GpuSample;

constexpr std::array rangeMinutes{5, 15, 60};

// Qt Charts stays quick up to about 64 lines of 300 points.
constexpr size_t lineLimit = 64;
constexpr int pointsPerLine = 300;
constexpr size_t distinctPens = 8;

bool hasGpusRunning(const slurm::Job &job)
{
    return job.isRunning() && job.gpus != 0;
}

} // namespace

MonitoringPage::MonitoringPage(Cluster &cluster)
    : JobPage(cluster, "monitoring", hasGpusRunning),
      m_model(new TableOf<GpuSample>(gpuColumns(), searchableText)),
      m_range(new Segments("range", {Tr::tr("5 min"), Tr::tr("15 min"), Tr::tr("1 h")})),
      m_toggle(makeButton("toggleSampling", Tr::tr("Stop"))),
      m_source(new ElidedLabel(Type::Body, QPalette::PlaceholderText)),
      m_banner(new Banner("monitoringBanner")), m_board(new QWidget), m_empty(new Card),
      m_placeholder(new Placeholder(m_empty)), m_table(new DataTable("gpuTable", m_model)),
      m_footer(new ElidedLabel(Type::Caption, QPalette::PlaceholderText))
{
    m_model->setParent(this);
    m_source->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    tools()->addWidget(m_range);
    tools()->addWidget(m_source, 1);
    tools()->addWidget(m_toggle);

    auto *grid = makeLayout<QGridLayout>(m_board, space::m);
    for (const telemetry::Metric metric : telemetry::allMetrics) {
        grid->addWidget(m_charts.emplace_back(new MetricChart(metric)), int(metric) / 2, int(metric) % 2);
        grid->setColumnStretch(int(metric) % 2, 1);
    }
    grid->addWidget(makeLegend(), 0, 2, 2, 1);
    content()->addWidget(m_banner);
    content()->addWidget(m_board, 1);
    content()->addWidget(m_empty, 1);
    setFocusProxy(m_table);

    connect(m_range, &Segments::chosen, this, &MonitoringPage::plot);
    connect(m_table, &DataTable::selectionUpdated, this, &MonitoringPage::plot);
    connect(m_toggle, &QPushButton::clicked, this, [this] {
        if (m_monitor->isStarted())
            m_monitor->stop({.message = Tr::tr("You have stopped sampling.")});
        else
            resume();
    });
    connect(m_banner, &Banner::actionRequested, this, &MonitoringPage::resume);
}

QWidget *MonitoringPage::makeLegend()
{
    m_table->setAccessibleName(Tr::tr("GPUs"));
    // Beside the charts there is room for the figures only.
    for (int column = 1 + int(telemetry::allMetrics.size()); column < m_model->columnCount(); ++column)
        m_table->hideColumn(column);
    m_table->setLegend([this](const QString &key) {
        return m_penIndex.contains(key) ? seriesPen(m_penIndex.value(key)) : QPen(Qt::NoPen);
    });

    auto *card = new Card;
    card->setFixedWidth(m_table->naturalWidth() + space::xl);
    auto *layout = makeLayout<QVBoxLayout>(card, 0, all(space::xs));
    layout->addWidget(m_table);
    layout->addWidget(makeDivider());
    auto *footer = makeLayout<QHBoxLayout>(nullptr, 0, {space::s, space::s, space::s, space::xs});
    footer->addWidget(m_footer);
    layout->addLayout(footer);
    return card;
}

void MonitoringPage::openJob()
{
    m_monitor = std::make_unique<GpuMonitor>(cluster(), *job());
    connect(m_monitor.get(), &GpuMonitor::changed, this, &MonitoringPage::takeSamples);
    m_monitor->start(Asking::Never);
    m_table->clearSelection();
    takeSamples();
}

void MonitoringPage::resume()
{
    if (cluster().state() != Cluster::State::Ready)
        return cluster().open();
    m_monitor->start(Asking::Allowed);
    takeSamples();
}

void MonitoringPage::showNoJob(bool isKnown)
{
    m_board->hide();
    m_toggle->hide();
    if (isKnown) {
        m_placeholder->present(Tr::tr("None of your jobs is running on a GPU"),
                               Tr::tr("Charts appear here as soon as one starts."));
    } else {
        m_placeholder->presentLoading();
    }
}

void MonitoringPage::showEvent(QShowEvent *event)
{
    JobPage::showEvent(event);
    takeSamples();
}

void MonitoringPage::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        plot();
    JobPage::changeEvent(event);
}

void MonitoringPage::takeSamples()
{
    if (!m_monitor || !isVisible())
        return;
    m_latest = std::make_shared<const Snapshot<GpuSample>>(m_monitor->latest());
    const bool hasSamples = !m_latest->rows.empty();
    m_model->setSnapshot(m_latest);
    m_board->setVisible(hasSamples);
    m_empty->setVisible(!hasSamples);
    m_toggle->show();
    m_toggle->setText(m_monitor->isStarted() ? Tr::tr("Stop") : Tr::tr("Start"));
    const QString since = m_monitor->since().toLocalTime().toString("HH:mm:ss");
    m_source->setText(hasSamples ? Tr::tr("From nvidia-smi inside the job, since %1").arg(since) : QString());

    std::optional<Error> problem = m_monitor->error() ? m_monitor->error() : m_monitor->nodeProblems();
    if (m_monitor->error() && hasSamples)
        problem->message = Tr::tr("These figures are stale.") + u' ' + problem->message;
    if (problem) {
        m_banner->present(Tone::Waiting, *problem,
                          problem->kind == ErrorKind::Unreachable ? retryText(*problem) : QString());
        m_placeholder->present(Tr::tr("No samples"), {});
    } else {
        m_banner->hide();
        m_placeholder->present(Tr::tr("Starting the sampler…"),
                               Tr::tr("It runs beside the job and does not disturb it."));
    }
}

void MonitoringPage::plot()
{
    if (!m_monitor || !m_latest || m_latest->rows.empty())
        return;
    std::vector<GpuSample> gpus;
    for (const QString &key : m_table->selectedKeys()) {
        if (const GpuSample *gpu = m_latest->find(key))
            gpus.push_back(*gpu);
    }
    if (gpus.empty())
        gpus = m_latest->rows;
    gpus.resize(std::min(gpus.size(), lineLimit));

    // A few lines each get their own pen; many get their node's.
    m_penIndex.clear();
    QStringList nodes;
    for (const GpuSample &gpu : gpus) {
        if (!nodes.contains(gpu.node))
            nodes << gpu.node;
        m_penIndex.insert(gpu.key(),
                          gpus.size() <= distinctPens ? m_penIndex.size() : nodes.indexOf(gpu.node));
    }
    const int total = int(m_latest->rows.size());
    m_footer->setText(int(gpus.size()) == total
                          ? Tr::tr("%1 × %2. Select rows to chart only those.")
                                .arg(QString::number(total), gpus.front().name)
                          : Tr::tr("Charting %1 of %2. Select rows to choose.").arg(gpus.size()).arg(total));
    m_table->viewport()->update();

    // Until the chosen range has filled, the charts show the part that has, but at least a minute.
    const QDateTime newest = std::ranges::max(m_latest->rows, {}, &GpuSample::takenAt).takenAt;
    const QDateTime now = m_monitor->isStarted() ? QDateTime::currentDateTimeUtc() : newest;
    const QDateTime from = std::max(m_monitor->since(), now.addSecs(-60 * rangeMinutes[m_range->current()]));
    for (const telemetry::Metric metric : telemetry::allMetrics) {
        QList<MetricChart::Trace> traces;
        double ceiling = 0;
        for (const GpuSample &gpu : gpus) {
            traces << MetricChart::Trace{gpu.label(), seriesPen(m_penIndex.value(gpu.key())),
                                         m_monitor->history().trace(gpu.key(), metric, from, pointsPerLine)};
            ceiling = std::max(
                ceiling, gpu.ceiling(metric).value_or(metric == telemetry::Metric::Temperature ? 100 : 0));
        }
        m_charts[int(metric)]->plot(traces, from, std::max(now, from.addSecs(60)), ceiling);
        m_charts[int(metric)]->setMean(telemetry::mean(gpus, metric));
    }
}

} // namespace gresdeck::ui
