// Pictures of a large fleet: the GPU charts and the node map.
#include "benchmark/workbench.h"
#include "diagnosis/findings_panel.h"
#include "gpu/live/archive_source.h"
#include "gpu/live/health_checker.h"
#include "gpu/live/sampler_source.h"
#include "monitoring/gpu_charts.h"
#include "monitoring/gpu_report.h"
#include "nodes/node_map.h"
#include "window/cluster_view.h"

#include <QComboBox>
#include <QMenu>
#include <QRandomGenerator>
#include <QScrollBar>

using namespace std::chrono_literals;

namespace gresdeck::benchmark {
namespace {

/// Times each frame of a window, from the request to the flush, and the whole process's use of the CPU.
class FrameMeter : public QObject
{
public:
    explicit FrameMeter(QWidget &window)
    {
        window.installEventFilter(this);
        m_clock.start();
    }

    bool eventFilter(QObject *window, QEvent *event) override
    {
        if (event->type() != QEvent::UpdateRequest)
            return false;
        m_frames << timed([=] { window->event(event); });
        return true;
    }

    void conclude(const QString &work) const
    {
        const double share = 100 * (usage().cpu - m_cpuBefore) / double(m_clock.elapsed());
        const double slow = percentile(m_frames, 100);
        report({work + ": median and worst frame; CPU",
                QString("%1, %2; %3%")
                    .arg(millisecondsText(median(m_frames)), millisecondsText(slow),
                         QString::number(share, 'f', 1)),
                "", "", "≤ 16 ms; ≤ 15% of a core", slow <= 16 && share <= 15});
    }

private:
    QList<double> m_frames;
    double m_cpuBefore = usage().cpu;
    QElapsedTimer m_clock;
};

constexpr int nodeCount = 512;
constexpr int gpuCount = 8 * nodeCount;
constexpr int partsPerSecond = 8;

QString nodeName(int rank)
{
    return QString::asprintf("made-up-%03d", rank);
}

/// What one rank of the sampler step prints for one sample. One GPU in a thousand lags.
QByteArray answerOf(int rank, QRandomGenerator &random)
{
    QString text =
        QString::asprintf("%3d: @with ,clocks.sm,clocks_throttle_reasons.active,pci.bus_id\n", rank);
    for (int gpu = 0; gpu < 8; ++gpu) {
        const int load = ((8 * rank + gpu) % 1000 == 7 ? 40 : 88) + random.bounded(12);
        text += QString::asprintf(
            "%3d: %d, GPU-%08x-1ab0-4000-8000-%012x, %d, %d, 81559, %d, %d.%02d, 700.00, 1980, "
            "0x0000000000000000, 00000000:1%d:00.0, NVIDIA H100 80GB HBM3\n",
            rank, gpu, rank, gpu, load, 68'000 + random.bounded(4000), 20 + load / 2 + random.bounded(4),
            6 * load + random.bounded(50), random.bounded(100), gpu);
    }
    return (text + QString::asprintf("%3d: end 0 ", rank) + nodeName(rank) + u'\n').toLatin1();
}

/// No test cluster has 512 nodes with daemons, so the login node plays back what their step would print. From
/// the channel on, all is the product's own.
class PlayedSampler : public SamplerSource
{
public:
    explicit PlayedSampler(Cluster &cluster) : SamplerSource(cluster)
    {
        QRandomGenerator random(1);
        for (int part = 0; part < 10 * partsPerSecond; ++part) {
            QByteArray text;
            for (int rank = part % partsPerSecond; rank < nodeCount; rank += partsPerSecond)
                text += answerOf(rank, random);
            m_folder.add(QString::number(100 + part), text);
            m_seconds[part / partsPerSecond] += text;
        }
    }

    QString name() const override { return "Playback"; }

    void start(Prompting) override
    {
        begin();
        fillHistory();
        for (int rank = 0; rank < nodeCount; ++rank)
            nodeStates().insert(nodeName(rank), {.share = {.node = nodeName(rank), .gpus = 8}});
        constexpr char play[] = R"(due=${EPOCHREALTIME/[.,]/}
while :; do for part in "$0"/*; do
    cat "$part" || exit
    left=$(((due += 1000000 / $1) - ${EPOCHREALTIME/[.,]/}))
    ((left <= 0)) || sleep "${left}e-6"
done; done)";
        addSampler({"bash", {"-c", play, m_folder.path(), QString::number(partsPerSecond)}},
                   nodeStates().keys(), [](const Result<int> &, const QByteArray &errors) {
                       qFatal("The playback ended: %s", errors.constData());
                   });
    }

private:
    void select(const slurm::Share &, gpu::NodeReport &) override {}

    /// With more than it has room for, so that it is thinning itself as it does for the rest of a job.
    void fillHistory()
    {
        QList<QList<gpu::NodeReport>> reports;
        for (const QByteArray &text : m_seconds)
            reports << gpu::SamplerReader().feed(text, {});
        gpu::GpuHistory history;
        const QDateTime now = QDateTime::currentDateTimeUtc();
        for (int age = 330; age > 0; --age) {
            for (gpu::NodeReport &node : reports[age % reports.size()]) {
                for (gpu::GpuSample &gpu : node.gpus) {
                    gpu.takenAt = now.addSecs(-age);
                    history.add(gpu);
                }
            }
        }
        setHistory(history);
    }

    Folder m_folder;
    std::array<QByteArray, 10> m_seconds;
};

void measureGpus()
{
    const Workbench bench;
    Cluster &cluster = bench.cluster();
    const slurm::Job job{.id = "1",
                         .number = 1,
                         .user = "alice",
                         .state = "RUNNING",
                         .nodeList = QString("made-up-[000-%1]").arg(nodeCount - 1),
                         .gpus = gpuCount,
                         .startsAt = QDateTime::currentDateTimeUtc().addSecs(-3600)};
    PlayedSampler source(cluster);
    new GpuRecorder(cluster, job, source);
    GpuHealthChecker checker(cluster, source, {job});
    ui::GpuReport page;
    page.findings()->setWatch(&checker);
    Workbench::show(page);
    qsizetype samples = 0;
    QObject::connect(&source, &GpuSource::sampled, &page,
                     [&samples](const QList<gpu::GpuSample> &more) { samples += more.size(); });
    QObject::connect(&source, &GpuSource::changed, &page, [&] { page.present(source, 5min); });
    source.start(Prompting::Never);
    waitFor(3s);

    // Long enough for one batch to be stored.
    constexpr auto length = 31s;
    samples = 0;
    const FrameMeter meter(page);
    waitFor(length);
    if (samples < (length.count() - 1) * gpuCount)
        qFatal("Only %lld samples have come.", samples);
    meter.conclude("4,096 GPUs at one sample a second");
    photograph(page.grab().toImage(), "gpus");
}

void measureMap()
{
    const Workbench bench;
    Cluster &cluster = bench.cluster();
    QMenu menu;
    ui::ClusterView clusterView(cluster, &menu);
    Workbench::show(clusterView);
    clusterView.navigate("nodes", {});
    cluster.setPollRate(PollRate::Manual);
    cluster.nodes().refresh();
    const ui::NodeMap *map = clusterView.findChild<ui::NodeMap *>();
    waitForPaint("the map", map->viewport(), [map] { return !map->nodesInView().empty(); });
    if (cluster.nodes().snapshot()->rows.size() < 10'000)
        qFatal("Nodes are missing from the list.");
    waitFor(500ms);

    // Samples recolour it four times a second at most.
    auto *colouring = clusterView.findChild<QComboBox *>("mapColouring");
    const FrameMeter meter(clusterView);
    cluster.nodes().refresh();
    for (int step = 1; step <= 32; ++step) {
        colouring->setCurrentIndex(step % 2);
        map->verticalScrollBar()->setValue(map->verticalScrollBar()->maximum() * step / 32);
        waitFor(250ms);
    }
    meter.conclude("A map of 10,000 nodes, redrawn four times a second");
    photograph(clusterView.grab().toImage(), "map");
}

const Row gpus("gpus", 70, Size::Small, measureGpus);
const Row map("map", 71, Size::Medium, measureMap);

} // namespace
} // namespace gresdeck::benchmark
