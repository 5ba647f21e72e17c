#include "monitoring/monitoring_page.h"

#include "base/text.h"
#include "base/tr.h"
#include "diagnosis/bundle_sheet.h"
#include "diagnosis/findings_panel.h"
#include "gpu/live/health_checker.h"
#include "gpu/live/source_choice.h"
#include "jobs/job_facts.h"
#include "monitoring/gpu_charts.h"
#include "monitoring/gpu_export.h"
#include "monitoring/gpu_report.h"
#include "slurm/hostlist.h"
#include "widgets/banner.h"
#include "widgets/fact_strip.h"
#include "widgets/placeholder.h"

#include <QComboBox>
#include <QMenu>

using namespace std::chrono_literals;

namespace gresdeck::ui {
namespace {

constexpr std::array<std::chrono::milliseconds, 6> ranges{5min, 15min, 1h, 6h, 24h, std::chrono::days(7)};

bool hasHeldGpus(const slurm::Job &job)
{
    return job.gpus != 0 && !job.isPending() && !job.nodeList.isEmpty();
}

/// The shortest that holds the whole of a finished job, or else the longest.
int rangeFor(const slurm::Job &job)
{
    return int(std::lower_bound(ranges.begin(), ranges.end() - 1, job.elapsed.value_or(0s)) - ranges.begin());
}

QString titleOf(const GpuSubject &subject)
{
    return subject.job               ? Tr::tr("Job %1").arg(subject.job->id)
           : subject.nodes.isEmpty() ? Tr::tr("The fleet")
                                     : slurm::compressHostlist(subject.nodes);
}

} // namespace

MonitoringPage::MonitoringPage(Cluster &cluster)
    : JobPickerPage(cluster, "monitoring", hasHeldGpus),
      m_kind(new Segments("gpusOf", {Tr::tr("Job"), Tr::tr("Nodes"), Tr::tr("Fleet")})),
      m_nodes(makeField("monitoredNodes", Tr::tr("Nodes, such as gpu-[01-04]"))),
      m_range(new Segments("range", {Tr::tr("5 min"), Tr::tr("15 min"), Tr::tr("1 h"), Tr::tr("6 h"),
                                     Tr::tr("1 d"), Tr::tr("7 d")})),
      m_unzoom(makeButton("resetZoom", Tr::tr("Reset zoom"))),
      m_export(makeButton("exportGpus", {}, "save", Look::Quiet)),
      m_toggle(makeButton("toggleSampling", Tr::tr("Stop"))), m_banner(new Banner("monitoringBanner")),
      m_usage(new FactStrip), m_empty(new Card), m_placeholder(new Placeholder(m_empty)),
      m_report(new GpuReport), m_charts(m_report->charts())
{
    content()->setSpacing(space::s);
    content()->addWidget(m_banner);
    content()->addWidget(m_usage);
    content()->addWidget(m_report, 1);
    content()->addWidget(m_empty, 1);
    setFocusProxy(m_report);
    addTools();
    addExports();
    setKind(OfJob);
    showNothing({}, {});
    connect(m_report->findings(), &FindingsPanel::nodeChosen, this,
            [this](const QString &node) { emit navigationRequested({.tab = Tab::Nodes, .node = node}); });
    connect(&cluster.history(), &History::changed, this, &MonitoringPage::noticeEnd);
}

void MonitoringPage::addTools()
{
    picker()->setMinimumWidth(scaled(150));
    picker()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_nodes->setMaximumWidth(picker()->maximumWidth());
    m_nodes->setAccessibleName(Tr::tr("Nodes to chart"));
    tools()->setStretchFactor(picker(), 100);
    tools()->insertWidget(0, m_kind);
    tools()->addWidget(m_nodes, 100);
    tools()->addStretch(1);
    for (QWidget *widget : QWidgetList{m_unzoom, m_range, m_export, m_toggle})
        tools()->addWidget(widget);

    connect(m_kind, &Segments::chosen, this, [this](int kind) {
        // Each opening of a job adds a step to it.
        if (kind == OfJob && m_subject.job)
            return;
        setKind(Kind(kind));
        showKind();
    });
    connect(m_nodes, &QLineEdit::returnPressed, this, &MonitoringPage::openNodes);
    connect(m_range, &Segments::chosen, m_charts, &GpuCharts::resetZoom);
    connect(m_unzoom, &QPushButton::clicked, m_charts, &GpuCharts::resetZoom);
    connect(m_toggle, &QPushButton::clicked, this, [this] {
        if (m_source->error())
            resume();
        else
            m_source->stop({.message = Tr::tr("You have stopped sampling.")});
    });
    connect(m_banner, &Banner::actionRequested, this, &MonitoringPage::resume);

    // Each notch of the wheel must not become a query.
    m_settle.callOnTimeout(this, &MonitoringPage::askForRange);
    connect(m_charts, &GpuCharts::zoomed, this, [this] {
        m_settle.start();
        if (m_charts->isZoomed())
            m_unzoom->show();
        else
            takeSamples();
    });
}

void MonitoringPage::addExports()
{
    const auto name = [this] { return m_subject.job ? "gpus-" + m_subject.job->id : QString("gpus"); };
    addAction(icon("save"), Tr::tr("Export the charts as PNG…"), this, [this, name] {
        const QString site = cluster().isSimulated() ? Tr::tr("Simulated") : cluster().name();
        exportCharts(
            *m_charts, name(),
            QStringList{site, titleOf(m_subject), timeText(m_charts->span().end()), m_source->name()}.join(
                "  ·  "));
    });
    addAction(icon("save"), Tr::tr("Export the samples as CSV…"), this,
              [this, name] { exportSamples(this, name(), m_source->history(), m_charts->span()); });
    addAction(icon("bundle"), Tr::tr("Support bundle with these charts…"), this,
              [this] { offerBundle(cluster(), m_subject, this, m_source->history()); });
    m_export->setAccessibleName(Tr::tr("Export"));
    m_export->setToolTip(asToolTip(m_export->accessibleName()));
    m_export->setFixedWidth(scaled(56));
    m_export->setMenu(new QMenu(this));
    m_export->menu()->addActions(actions());
}

bool MonitoringPage::suits(const slurm::Job &job) const
{
    return m_kind->current() == OfJob && JobPickerPage::suits(job);
}

void MonitoringPage::open(const Destination &destination)
{
    if (destination.job) {
        setKind(OfJob);
        JobPickerPage::open(destination);
        if (!m_subject.job)
            openJob();
    } else if (!destination.nodes.isEmpty()) {
        setKind(OfNodes);
        m_nodes->setText(slurm::compressHostlist(destination.nodes));
        chart({.nodes = destination.nodes});
    }
}

void MonitoringPage::setKind(Kind kind)
{
    m_kind->setCurrent(kind);
    picker()->setVisible(kind == OfJob);
    m_nodes->setVisible(kind == OfNodes);
}

void MonitoringPage::showKind()
{
    if (m_kind->current() == OfFleet)
        return chart({});
    if (m_kind->current() == OfNodes)
        return openNodes();
    followQueue();
    if (job() && !m_subject.job)
        openJob();
}

void MonitoringPage::openJob()
{
    if (m_kind->current() == OfJob)
        chart({job()});
}

void MonitoringPage::openNodes()
{
    const Result<QStringList> nodes = slurm::expandHostlist(m_nodes->text().simplified().replace(u' ', u','));
    if (!nodes)
        return showNothing(Tr::tr("That is not a list of nodes"), nodes.error().sentence());
    if (nodes->isEmpty())
        return showNothing(Tr::tr("Which nodes?"), Tr::tr("Type their names above, and press Enter."));
    // A name that Slurm does not know would have us log in to some other machine.
    const auto &known = cluster().nodes().snapshot();
    if (!known)
        return showNothing(Tr::tr("The nodes are not known yet"),
                           Tr::tr("Press Enter again once Slurm has listed them."));
    for (const QString &node : *nodes) {
        if (!known->find(node))
            return showNothing(Tr::tr("No such node"),
                               Tr::tr("Slurm has not listed a node named %1.").arg(oneLine(node)));
    }
    chart({.nodes = *nodes});
}

void MonitoringPage::showNoJob(bool isKnown)
{
    if (m_kind->current() != OfJob)
        return;
    showNothing(Tr::tr("None of your jobs is running on a GPU"),
                Tr::tr("Charts appear here as soon as one starts. Above, you can choose a finished job, "
                       "nodes or the fleet."));
    if (!isKnown)
        m_placeholder->presentLoading();
}

void MonitoringPage::showNothing(const QString &title, const QString &explanation)
{
    m_report->clear();
    m_source.reset();
    m_subject = {};
    m_usage->setFacts({});
    takeSamples();
    m_placeholder->present(title, explanation);
}

void MonitoringPage::chart(const GpuSubject &subject)
{
    showNothing({}, {});
    m_subject = subject;
    auto source = makeGpuSource(cluster(), subject);
    if (!source)
        return m_placeholder->present(source.error().message, source.error().advice);
    m_source = std::move(*source);
    connect(m_source.get(), &GpuSource::changed, this, &MonitoringPage::takeSamples);
    auto *watch = new GpuHealthChecker(cluster(), *m_source, subject);
    watch->setParent(m_source.get());
    m_report->findings()->setWatch(watch);
    if (isPast()) {
        m_range->setCurrent(rangeFor(*subject.job));
        findGpuUsage(cluster(), *subject.job, m_source.get(), [this](const Result<gpu::GpuUsage> &usage) {
            m_usage->setFacts(usage ? factsOf(*usage) : QList<Fact>());
        });
    }
    askForRange();
    m_startsWhenSeen = !isVisible();
    if (isVisible())
        m_source->start(Prompting::Never);
    takeSamples();
}

void MonitoringPage::noticeEnd()
{
    if (m_subject.job && !isPast() && job()->hasEnded())
        openJob();
}

void MonitoringPage::resume()
{
    if (cluster().state() != Cluster::State::Ready)
        return cluster().open();
    m_source->start(Prompting::Allowed);
    takeSamples();
}

void MonitoringPage::showEvent(QShowEvent *event)
{
    JobPickerPage::showEvent(event);
    noticeEnd();
    if (std::exchange(m_startsWhenSeen, false) && m_source) {
        askForRange();
        m_source->start(Prompting::Never);
    }
    takeSamples();
}

void MonitoringPage::hideEvent(QHideEvent *)
{
    if (!m_source || isPast() || (m_subject.job && m_subject.job->user == cluster().site().user))
        return;
    // One that was cut off would otherwise start again by itself, unseen.
    if (!m_source->error() || m_source->error()->isPassing()) {
        m_source->stop({.message = Tr::tr("Sampling pauses while the page is out of view.")});
        m_startsWhenSeen = true;
    }
}

void MonitoringPage::askForRange()
{
    if (!m_source)
        return;
    if (m_charts->isZoomed())
        return m_source->setRange(m_charts->span().start(), m_charts->span().end());
    const QDateTime end = isPast() ? m_subject.job->endedAt : QDateTime();
    m_source->setRange((end.isValid() ? end : cluster().now()) - ranges[m_range->current()], end);
}

void MonitoringPage::takeSamples()
{
    if (m_source && !isVisible())
        return;
    const bool hasSamples = m_source && !m_source->history().isEmpty();
    m_report->setVisible(hasSamples);
    m_empty->setVisible(!hasSamples);
    m_export->setEnabled(hasSamples);
    for (QAction *action : actions())
        action->setEnabled(hasSamples);
    m_unzoom->setVisible(m_charts->isZoomed());
    m_toggle->setVisible(m_source && !isPast());
    if (!m_source)
        return m_banner->hide();

    m_toggle->setText(m_source->error() ? Tr::tr("Start") : Tr::tr("Stop"));
    showProblem();
    if (hasSamples)
        m_report->present(*m_source, ranges[m_range->current()]);
}

void MonitoringPage::showProblem()
{
    std::optional<Error> problem = m_source->error() ? m_source->error() : m_source->nodeProblems();
    const bool hasSamples = !m_source->history().isEmpty();
    const QString origin = Tr::tr("Source: %1").arg(m_source->name());
    if (!problem) {
        m_placeholder->present(Tr::tr("Waiting for the first samples…"), origin);
        return m_banner->hide();
    }
    if (m_source->error() && hasSamples && !isPast())
        problem->message = Tr::tr("These figures are stale.") + u' ' + problem->message;
    m_banner->present(Tone::Waiting, *problem,
                      problem->kind == ErrorKind::Unreachable ? retryText(*problem) : QString());
    m_placeholder->present(Tr::tr("No samples"), origin);
}

} // namespace gresdeck::ui
