#include "gpu/live/health_checker.h"
#include "gpu/live/source_choice.h"
#include "settings/preferences.h"
#include "support/lab.h"
#include "support/window_driver.h"
#include "widgets/code_box.h"

#include <QDBusConnection>
#include <QListWidget>
#include <QSettings>

using namespace gresdeck;
using namespace gresdeck::testing;

namespace {

constexpr char shortTimes[] = "idleFor=4 lagFor=4 throttledFor=4 memoryFor=4 hangFor=4 kernelLogEvery=10";

// One fault for each GPU. The first is healthy, as a real one at full load.
constexpr char faults[] = R"(0 power.draw 709.00
0 clocks_throttle_reasons.active 0x0000000000000004
1 utilization.gpu 0
2 utilization.gpu 55
3 clocks_throttle_reasons.active 0x0000000000000020
3 temperature.gpu 88
4 clocks_throttle_reasons.active 0x0000000000000088
5 memory.used 81000
6 ecc.errors.uncorrected.volatile.total 2
6 remapped_rows.pending Yes
7 remapped_rows.failure Yes)";

constexpr char hangs[] = "* utilization.gpu 100\n* power.draw 128.00";

// The last two belong to no job.
constexpr char nearMisses[] = R"(0 power.draw 709.00
0 clocks_throttle_reasons.active 0x0000000000000004
0 clocks.sm 1650
1 utilization.gpu 80
2 temperature.gpu 84
3 memory.used 78500
4 ecc.errors.uncorrected.aggregate.total 3
4 ecc.errors.corrected.volatile.total 9
5 utilization.gpu 100
5 power.draw 260.00
6 utilization.gpu 0
7 utilization.gpu 0)";

void logToKernel(const QString &node, const QString &when, const QString &text)
{
    lab::run("root", QString("echo \"$(date -d %1 +%FT%T,0%:z)\" %2 >>/run/gpu-overrides/kernel-%3")
                         .arg(quoted(when), quoted(text), node));
}

/// A subject's GPUs, watched as a page would.
struct Monitored {
    Monitored(Cluster &cluster, const GpuSubject &subject)
        : source(makeGpuSource(cluster, subject).value()), checker(cluster, *source, subject)
    {
        QObject::connect(&checker, &GpuHealthChecker::changed, &checker, [this] {
            for (const Finding &finding : checker.findings()) {
                for (const QString &key : finding.gpus)
                    ever[finding.id + u' ' + checker.gpus().find(key)->label()] = finding;
                if (finding.gpus.isEmpty())
                    ever[finding.id] = finding;
            }
        });
        source->start(Prompting::Never);
    }

    QString found() const { return ever.keys().join(", "); }

    QString notChecked() const
    {
        QStringList lines;
        for (const auto &[what, why] : checker.notChecked())
            lines << what + ": " + why;
        return lines.join(u'\n');
    }

    /// Whether it has examined samples that cover the short times twice over.
    bool hasSeenEnough() const
    {
        return !checker.gpus().rows.empty()
               && source->since().secsTo(checker.gpus().rows.front().takenAt)
                      >= 8 + gpu::samplePeriod.count();
    }

    std::unique_ptr<GpuSource> source;
    GpuHealthChecker checker;
    QMap<QString, Finding> ever;
};

QListWidgetItem *rowWith(WindowDriver &app, const QString &text)
{
    return app.find<QListWidget>("findingsList")->findItems(text, Qt::MatchContains).value(0);
}

void openByKeyboard(WindowDriver &app, const QString &text)
{
    auto *list = app.find<QListWidget>("findingsList");
    list->setCurrentItem(rowWith(app, text));
    QTest::keyClick(list, Qt::Key_Return);
}

} // namespace

/// Stands in for the desktop's notification service.
class Desktop : public QObject
{
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.Notifications")

public:
    QStringList titles;

public slots:
    // NOLINTBEGIN(readability-identifier-naming): the specification's names
    static QStringList GetCapabilities() { return {}; }

    uint Notify(const QString &, uint, const QString &, const QString &title, const QString &,
                const QStringList &, const QVariantMap &, int)
    {
        titles << title;
        return uint(titles.size());
    }
    // NOLINTEND(readability-identifier-naming)
};

class GpuAlertsTest : public QObject
{
    Q_OBJECT

    bool m_hasPrivateBus = qgetenv("XDG_RUNTIME_DIR") == qgetenv("HOME"); // See support/with-keychain.
    QString m_faulty;

private slots:
    void initTestCase()
    {
        isolate();
        lab::reset();
        lab::intercept("dmesg",
                       "[ $(hostname) != gpu-01 ] || exec cat /run/gpu-overrides/kernel-gpu-01\n"
                       "echo 'dmesg: read kernel buffer failed: Operation not permitted' >&2; exit 1");
        lab::intercept("journalctl", "exec cat /run/gpu-overrides/kernel-$(hostname)");
        logToKernel("gpu-01", "1 hour ago", "NVRM: Xid (PCI:0000:10:00): 31, pid=7, from an earlier job");
        logToKernel("gpu-02", "1 hour ago", "Linux has booted");
        lab::overrideGpus("gpu-01", faults);
        m_faulty = lab::submit("-w gpu-01 --gres=gpu:8");
        logToKernel("gpu-01", "now", "NVRM: Xid (PCI:0000:16:00): 48, pid=9, <b>double bit</b> error");
    }

    void cleanupTestCase() { lab::run("root", "rm /usr/local/bin/{dmesg,journalctl}"); }

    void reportsEachFaultOnItsGpuAndNoNearMiss()
    {
        lab::overrideGpus("gpu-02", hangs);
        lab::overrideGpus("gpu-03", nearMisses);
        const QString share = " -c1 --mem=1G --gres=gpu:";
        const QStringList ids{m_faulty, lab::submit("-w gpu-02" + share + "2"),
                              lab::submit("-w gpu-02" + share + "2", "while sleep 0.5; do echo step; done"),
                              lab::submit("-w gpu-03" + share + "6")};
        ScriptedUser user;
        const auto cluster = makeCluster({.name = "lab", .ssh = lab::target()}, user);
        cluster->watch();
        cluster->open();
        EVENTUALLY(cluster->jobs().find(ids[3]) && cluster->nodes().snapshot());
        GpuAlerts &alerts = cluster->gpuAlerts();
        QStringList raised;
        connect(&alerts, &GpuAlerts::raised, this, [&raised](const Finding &finding, const QString &job) {
            if (!job.isEmpty())
                raised << finding.id + job;
        });

        alerts.setThresholds(gpu::thresholdsFrom(shortTimes));
        const auto watchJob = [&](int index) {
            return Monitored(*cluster, {*cluster->jobs().find(ids[index])});
        };
        const Monitored faulty = watchJob(0);
        const Monitored silent = watchJob(1);
        const Monitored talking = watchJob(2);
        const Monitored healthy = watchJob(3);
        const Monitored fullNode(*cluster, {.nodes = {"gpu-01"}});
        const Monitored node(*cluster, {.nodes = {"gpu-03"}});

        // The jobs are still starting up, which excuses all but the hardware and the memory.
        const QString always = "gpu-ecc gpu-01/6, gpu-memory gpu-01/5, gpu-power gpu-01/4, gpu-remap-failed "
                               "gpu-01/7, gpu-remap-pending gpu-01/6, gpu-thermal gpu-01/3, xid-48 gpu-01/6";
        QTRY_COMPARE_WITH_TIMEOUT(faulty.found(), always, patience);
        EVENTUALLY(faulty.hasSeenEnough() && silent.hasSeenEnough());
        QCOMPARE(faulty.found() + silent.found(), always);

        alerts.setThresholds(gpu::thresholdsFrom(shortTimes + QString(" startUp=0")));
        EVENTUALLY(faulty.ever.contains("gpu-idle gpu-01/1")
                   && faulty.ever.contains("gpu-straggler gpu-01/2"));
        QTRY_COMPARE_WITH_TIMEOUT(silent.found(), "gpu-hang gpu-02/0, gpu-hang gpu-02/1", patience);
        QCOMPARE(silent.checker.findings().size(), 1);
        VERIFY_CONTAINS(faulty.ever["gpu-thermal gpu-01/3"].evidence[0], "88 °C");

        // Two jobs share this node, where only the journal can be read. A storm must not hide what came
        // before it.
        lab::overrideGpus("gpu-02", hangs + QByteArray("\n1 lost"));
        logToKernel("gpu-02", "now", "NVRM: Xid (PCI:0000:11:00): 79, GPU has fallen off the bus.");
        lab::run("root", "yes \"$(date +%FT%T,0%:z) NVRM: Xid (PCI:0000:10:00): 13, Exception\" | head -5000 "
                         ">>/run/gpu-overrides/kernel-gpu-02");
        QTRY_COMPARE_WITH_TIMEOUT(
            silent.found(),
            "gpu-hang gpu-02/0, gpu-hang gpu-02/1, gpu-lost gpu-02/1, xid-13 gpu-02/0, xid-79 gpu-02/1",
            patience);

        EVENTUALLY(talking.hasSeenEnough() && healthy.hasSeenEnough() && node.hasSeenEnough());
        QTRY_COMPARE_WITH_TIMEOUT(faulty.notChecked(), "", patience);
        QTRY_COMPARE_WITH_TIMEOUT(
            healthy.notChecked(),
            "Kernel log: gpu-03: Neither dmesg nor the journal can be read. dmesg: read "
            "kernel buffer failed: Operation not permitted",
            patience);
        EVENTUALLY(!talking.notChecked().contains("Hangs"));
        VERIFY_CONTAINS(node.notChecked(), "Idle GPUs: gpu-03: it is not known which GPUs");
        QCOMPARE(talking.found() + healthy.found() + node.found(), "");
        QCOMPARE(faulty.ever.size(), 9);
        QTRY_COMPARE_WITH_TIMEOUT(fullNode.found().remove("xid-31 gpu-01/0, "), faulty.found(), patience);
        QVERIFY(fullNode.ever.contains("xid-31 gpu-01/0"));
        QCOMPARE(raised.size(), 9 + 4);
        QCOMPARE(lab::ourSteps(m_faulty), "gresdeck-monitor");
        QVERIFY(user.asked.isEmpty());
    }

    void keepsAFindingWhileNobodyLooks()
    {
        lab::overrideGpus("gpu-03", "6 clocks_throttle_reasons.active 0x20\n6 temperature.gpu 93\n"
                                    "7 gpu_recovery_action Reset");
        ScriptedUser user;
        const auto cluster = makeCluster({.name = "lab", .ssh = lab::target()}, user);
        cluster->watch();
        EVENTUALLY(cluster->nodes().snapshot());
        GpuAlerts &alerts = cluster->gpuAlerts();
        const auto standing = [&alerts] {
            QStringList lines;
            for (const Finding &finding : alerts.recent())
                lines << finding.id + u' ' + finding.evidence.join(u' ');
            return lines.join(u'\n');
        };
        const GpuSubject node{.nodes = {"gpu-03"}};
        {
            const Monitored first(*cluster, node);
            EVENTUALLY(first.checker.isTooEarly() && first.notChecked().contains("Throttling: gpu-03/6"));
            alerts.setThresholds(gpu::thresholdsFrom(shortTimes));
            EVENTUALLY(first.found() == u"gpu-recovery gpu-03/7, gpu-thermal gpu-03/6");
        }
        const QString start = QRegularExpression("93 °C.*(seen from \\S+)").match(standing()).captured(1);
        QVERIFY2(!start.isEmpty(), qPrintable(standing()));

        const Monitored second(*cluster, node);
        EVENTUALLY(!second.checker.gpus().rows.empty());
        VERIFY_CONTAINS(second.ever["gpu-thermal gpu-03/6"].evidence.value(0), start);
        VERIFY_CONTAINS(standing(), start);

        lab::overrideGpus("gpu-03", "");
        QTRY_COMPARE_WITH_TIMEOUT(standing(), "", patience);
    }

    void showsAFindingAndTellsTheDesktop()
    {
        Desktop desktop;
        if (m_hasPrivateBus) {
            QDBusConnection bus = QDBusConnection::connectToBus(QDBusConnection::SessionBus, "desktop");
            QVERIFY(bus.registerService("org.freedesktop.Notifications"));
            bus.registerObject("/org/freedesktop/Notifications", &desktop,
                               QDBusConnection::ExportAllContents);
        }
        setPreference("thresholds", "idleFor=4");
        lab::overrideGpus("gpu-01", "1 utilization.gpu 0\n2 remapped_rows.pending [N/A]");
        WindowDriver app;
        app.window.start({Profile{.name = "lab", .ssh = lab::target()}, "monitoring", m_faulty});
        EVENTUALLY(rowWith(app, "Xid 48 on gpu-01/6: hardware fault"));

        app.click("thresholds");
        QCOMPARE(app.find<QLineEdit>("idleFor")->text(), "4");
        app.find<QLineEdit>("startUp")->setText("soon");
        app.click("go");
        EVENTUALLY(app.shows("must be a whole number"));
        app.photograph("thresholds");

        const QByteArray sound = readFile(QSettings().fileName());
        writeFile(QSettings().fileName(), "[General\n");
        app.find<QLineEdit>("startUp")->setText("1");
        app.click("go");
        EVENTUALLY(app.shows("no settings are saved"));
        app.photograph("thresholds-unsaved");
        app.click("noticeAction");
        QVERIFY(!app.shows("no settings are saved"));
        writeFile(QSettings().fileName(), sound);

        app.click("thresholds");
        app.find<QLineEdit>("startUp")->setText("0");
        app.click("go");
        QCOMPARE(preference("thresholds"), "startUp=0 idleFor=4");
        EVENTUALLY(rowWith(app, "Allocated but idle: gpu-01/1"));
        app.photograph("findings");
        if (m_hasPrivateBus) {
            EVENTUALLY(desktop.titles.contains("Job " + m_faulty + ": Allocated but idle: gpu-01/1"));
            QCOMPARE(desktop.titles.filter("Xid 48").size(), 1);
        }

        app.togglePreference("findingNotifications");
        lab::overrideGpus("gpu-01", "2 remapped_rows.pending [N/A]\n3 remapped_rows.failure Yes");
        EVENTUALLY(rowWith(app, "Row remapping has failed") && !rowWith(app, "idle"));

        openByKeyboard(app, "Not checked");
        EVENTUALLY(app.shows("gpu-01/2: the figures are not reported."));
        app.photograph("not-checked");
        app.click("back");

        openByKeyboard(app, "Xid 48");
        app.click("findingEvidenceFold");
        VERIFY_CONTAINS(app.find<ui::CodeBox>("findingEvidence")->text(), "<b>double bit</b> error");
        QVERIFY(app.shows("The hardware or its driver is at fault"));
        app.photograph("finding");
        app.click("findingNode");
        app.find<QWidget>("nodesTable");
        QCOMPARE(desktop.titles.filter("remapping"), QStringList());
    }
};

QTEST_MAIN(GpuAlertsTest)
#include "gpu_alerts_test.moc"
