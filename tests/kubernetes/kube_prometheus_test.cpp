#include "gpu/live/health_checker.h"
#include "gpu/live/source_choice.h"
#include "support/kube.h"

#include <QScopeGuard>

using namespace gresdeck;
using namespace gresdeck::testing;
using gpu::GpuSample;

namespace {

/// As exporters on Kubernetes label their series, without a UUID or a PCI address.
QString metrics()
{
    const qint64 now = QDateTime::currentSecsSinceEpoch();
    QString text;
    const auto add = [&](const QString &name, int gpu, const QString &labels, double value) {
        for (int minute = -20; minute < 25; ++minute)
            text += QString("DCGM_FI_%1{gpu=\"%2\",%3} %4 %5\n")
                        .arg(name)
                        .arg(gpu)
                        .arg(labels)
                        .arg(value)
                        .arg(now + 60LL * minute);
    };
    const QString exporter = R"(pod="dcgm-exporter-x7",namespace="gpu-operator",)";
    for (int gpu = 0; gpu < 8; ++gpu) {
        add("DEV_GPU_UTIL", gpu,
            exporter + R"(Hostname="vm-e00x",exported_pod="gpu-01",exported_namespace="tenant-slurm")",
            10 + gpu);
        add("DEV_GPU_UTIL", gpu,
            exporter + R"(Hostname="vm-e00y",exported_pod="gpu-01",exported_namespace="other")", 99);
        add("DEV_GPU_UTIL", gpu, exporter + R"(Hostname="g2a")", 20 + gpu);
    }
    const QString slice =
        R"(Hostname="vm-e00z",pod="gpu-03",namespace="tenant-slurm",GPU_I_ID="%1",GPU_I_PROFILE="%2")";
    for (const auto &[labels, task, memory] : {std::tuple(slice.arg(u"1", u"3g.40gb"), 1.0, 3072),
                                               std::tuple(slice.arg(u"2", u"1g.10gb"), 0.2, 1024)}) {
        add("PROF_GR_ENGINE_ACTIVE", 0, labels, task);
        add("DEV_FB_USED", 0, labels, memory);
    }
    return text;
}

/// A connection that has Kubernetes and Prometheus, and one subject's GPUs on it.
struct View {
    View()
    {
        Profile profile = kubelab::profile();
        profile.settings.prometheus = {"http://login:9090", true};
        cluster = makeCluster(profile, user);
        cluster->watch();
        EVENTUALLY(cluster->nodes().snapshot());
    }

    Snapshot<GpuSample> open(const GpuSubject &subject)
    {
        source = makeGpuSource(*cluster, subject).value();
        source->start(Prompting::Never);
        std::ignore =
            QTest::qWaitFor([this] { return source->error() || !source->history().isEmpty(); }, patience);
        return source->latest();
    }

    /// In the first point of the chart.
    double charted(const QString &key, gpu::Metric metric) const
    {
        return source->history().trace(key, metric, source->since(), 1000).value(0).value(0).y();
    }

    ScriptedUser user;
    std::unique_ptr<Cluster> cluster;
    std::unique_ptr<GpuSource> source;
};

} // namespace

/// The GPUs of nodes that are pods, from a real Prometheus.
class KubePrometheusTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        isolate();
        NEEDS_KUBERNETES();
        QCOMPARE(lab::run("root", "cd /run; cat >metrics <<'END'\n" + metrics()
                                      + "# EOF\nEND\n./start-prometheus 9090 <<<''"),
                 "");
    }

    void findsANodeByItsPodOrItsKubernetesNode()
    {
        View view;
        for (const GpuSubject &subject :
             {GpuSubject(), GpuSubject{.nodes = {"gpu-01", "gpu-02", "gpu-03"}}}) {
            const Snapshot<GpuSample> gpus = view.open(subject);
            QCOMPARE(gpus.rows.size(), 17);
            QCOMPARE(gpus.find("gpu-01/3")->utilization, 13);
            QCOMPARE(gpus.find("gpu-02/3")->utilization, 23);
            QCOMPARE(view.charted("gpu-01/3", gpu::Metric::Utilization), 13);
        }
    }

    void weighsTheActivityOfMigSlicesByTheirSize()
    {
        View view;
        const Snapshot<GpuSample> gpus = view.open({.nodes = {"gpu-03"}});
        QCOMPARE(gpus.rows.size(), 1);
        QCOMPARE(gpus.rows[0].utilization, 80);
        QCOMPARE(gpus.rows[0].memoryUsedMib, 4096);
        QCOMPARE(view.charted("gpu-03/0", gpu::Metric::Utilization), 80);
        QCOMPARE(view.charted("gpu-03/0", gpu::Metric::Memory), 4);
    }

    void tiesAnXidToItsGpuWithoutAnAddress()
    {
        lab::submit("-w gpu-01 --gres=gpu:2");
        const QString id = lab::submit("-w gpu-01 --gres=gpu:2");
        lab::intercept(
            "ls", "[ $1 != /sys/bus/pci/drivers/nvidia ] || exec printf '%s\\n' 0000:18:00.0 0000:2a:00.0 "
                  "0000:3a:00.0 0000:5d:00.0 bind module");
        lab::intercept(
            "dmesg", "exec printf \"$(date +%FT%T,0%:z) NVRM: Xid (PCI:0000:%s:00): %s, x\\n\" 2a 48 5d 79");
        const auto undo = qScopeGuard([] { lab::run("root", "rm /usr/local/bin/{ls,dmesg}"); });

        View view;
        const GpuSubject job{
            await<slurm::Job>(std::bind_front(&Cluster::findJob, view.cluster.get(), id)).value()};
        QCOMPARE(view.open(job).rows.size(), 2);
        const GpuHealthChecker checker(*view.cluster, *view.source, job);
        EVENTUALLY(!checker.findings().isEmpty());
        QCOMPARE(checker.findings().size(), 1);
        QCOMPARE(checker.findings()[0].title, "Xid 79 on gpu-01/3: hardware fault");
    }

    void takesSamplesByTheClustersClock()
    {
        lab::intercept("date", "[ \"$*\" != +%s ] || exec echo $(($(/usr/bin/date +%s) + 600))");
        const auto undo = qScopeGuard([] { lab::run("root", "rm /usr/local/bin/date"); });
        const auto minutesAhead = [](const Snapshot<GpuSample> &gpus) {
            return qRound(double(QDateTime::currentDateTimeUtc().secsTo(gpus.rows.at(0).takenAt)) / 60);
        };
        View view;
        QCOMPARE(minutesAhead(view.open({.nodes = {"gpu-01"}})), 10);

        const QString id = lab::run("opal", "sbatch --parsable -w gpu-02 --gres=gpu:1 --wrap 'sleep 600'");
        EVENTUALLY(lab::run("opal", "squeue -h -o %T -j " + id) == u"RUNNING");
        const Snapshot<GpuSample> sampled = view.open(
            {await<slurm::Job>(std::bind_front(&Cluster::findJob, view.cluster.get(), id)).value()});
        QCOMPARE(view.source->name(), "Sampler step");
        QCOMPARE(minutesAhead(sampled), 10);
        QCOMPARE(sampled.rows[0].utilization, 90);
    }
};

QTEST_GUILESS_MAIN(KubePrometheusTest)
#include "kube_prometheus_test.moc"
