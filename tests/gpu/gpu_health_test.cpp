#include "base/utc_zone.h"
#include "gpu/health.h"
#include "gpu/live/health_checker.h"
#include "gpu/xid.h"
#include "support/finding_ids.h"
#include "support/testing.h"

#include <QRegularExpression>

using namespace gresdeck;
using namespace gresdeck::gpu;
using namespace gresdeck::testing;
using namespace std::chrono_literals;

namespace {

/// Changes a healthy GPU's sample, given its number in the job and the job's age in seconds.
using Scene = std::function<void(GpuSample &, int, int)>;

QDateTime at(int seconds)
{
    return QDateTime({2026, 1, 5}, {12, 0}, utcZone).addSecs(seconds);
}

/// As an H200 under full load: at its power cap, and above its limit.
GpuSample busyGpu(int number)
{
    return {.node = QString("n%1").arg(number / 8),
            .uuid = QString("GPU-%1").arg(number % 8),
            .name = "H200",
            .index = number % 8,
            .utilization = 100,
            .memoryUsedMib = 80'000,
            .memoryTotalMib = 100'000,
            .temperatureC = 70,
            .powerWatts = 709,
            .powerLimitWatts = 700,
            .smClockMhz = 1500,
            .smClockMaxMhz = 1980,
            .throttles = Throttle::PowerCap,
            .eccUncorrected = 0,
            .isRemapPending = false,
            .hasRemapFailed = false,
            .busId = QString("00000000:1%1:00.0").arg(number % 8),
            .recoveryAction = QString()};
}

void spin(GpuSample &gpu)
{
    gpu.powerWatts = 130;
    gpu.throttles = Throttles();
}

Scene onThird(const std::function<void(GpuSample &, int)> &change)
{
    return [change](GpuSample &gpu, int number, int age) {
        if (number == 3)
            change(gpu, age);
    };
}

/// From the job's start, with the default thresholds.
struct Trial {
    int gpus = 16;
    int seconds = 1800;
    int step = 20;
    std::optional<std::chrono::seconds> logSilence = 1h;
    bool isHeld = true;
    int start = 0;

    QSet<QString> everFound; ///< "ID GPU…"
    HealthReport last;
    Faults faults;

    /// A new watch, which has no history, begins at that age.
    void lookAgain(int from, int duration, const Scene &scene)
    {
        start = from;
        seconds = from + duration;
        step = 2;
        everFound.clear();
        play(scene);
    }

    void play(const Scene &scene)
    {
        HealthFacts facts{.logSilence = logSilence};
        for (int age = start; age <= seconds; age += step) {
            for (int number = 0; number < gpus; ++number) {
                GpuSample gpu = busyGpu(number);
                gpu.takenAt = at(age);
                scene(gpu, number, age);
                facts.history.add(gpu, std::chrono::seconds(step));
                if (isHeld)
                    facts.holders.insert(gpu.node, {"7", at(0)});
            }
            facts.gpus = facts.history.latest();
            facts.faults = faults;
            last = examine(facts);
            last.update(faults);
            facts.streaks = last.streaks;
            for (const Finding &finding : std::as_const(last.findings))
                everFound << finding.id + u' ' + finding.gpus.join(u' ');
        }
    }

    QString found() const { return everFound.values().join("; "); }

    QString notChecked() const
    {
        QString text;
        for (const Unchecked &unchecked : last.notChecked)
            text += unchecked.what + ": " + unchecked.why + u'\n';
        return text;
    }
};

Snapshot<GpuSample> someGpus(int count)
{
    Snapshot<GpuSample> gpus;
    for (int number = 0; number < count; ++number)
        gpus.add(busyGpu(number));
    return gpus;
}

} // namespace

class GpuHealthTest : public QObject
{
    Q_OBJECT

private slots:
    void judgesOneOddGpu_data()
    {
        QTest::addColumn<Scene>("scene");
        QTest::addColumn<QString>("id");
        const auto row = [](const char *name, const QString &id, void (*change)(GpuSample &, int)) {
            QTest::newRow(name) << onThird(change) << id;
        };
        using G = GpuSample;
        // clang-format off
        row("healthy", "", [](G &, int) {});
        row("idle", "gpu-idle", [](G &g, int) { g.utilization = 0; g.smClockMhz = 345; g.throttles = Throttle::Idle; });
        row("slow start", "", [](G &g, int age) { g.utilization = age < 880 ? 0 : 100; });
        row("long pause", "", [](G &g, int age) { g.utilization = age > 1000 && age < 1560 ? 0 : 100; });
        row("idle across a gap", "", [](G &g, int age) {
            g.utilization = age > 1000 && age < 1700 ? std::nullopt : std::optional(age < 900 ? 100.0 : 0.0); });
        row("lags", "gpu-straggler", [](G &g, int) { g.utilization = 70; });
        row("mostly powerThrottled", "gpu-straggler", [](G &g, int age) { g.utilization = age % 100 < 70 ? 0 : 100; });
        row("lags a little", "", [](G &g, int) { g.utilization = 81; });
        row("slow clock", "gpu-straggler", [](G &g, int) { g.smClockMhz = 1150; });
        row("slightly slow clock", "", [](G &g, int) { g.smClockMhz = 1250; });
        row("hot", "gpu-thermal", [](G &g, int) { g.throttles = Throttle::SoftwareThermal; });
        row("very hot", "gpu-thermal", [](G &g, int) { g.throttles = Throttle::HardwareThermal | Throttle::HardwareSlowdown; });
        row("hot now and then", "", [](G &g, int age) { if (age % 300 < 50) g.throttles = Throttle::SoftwareThermal; });
        row("braked", "gpu-power", [](G &g, int) { g.throttles = Throttle::PowerBrake | Throttle::HardwareSlowdown; });
        row("capped hard", "gpu-power", [](G &g, int) { g.smClockMaxMhz = 3100; });
        row("capped while waiting", "", [](G &g, int age) { if (age < 600) { g.utilization = 0; g.smClockMhz = 210; } });
        row("full", "gpu-memory", [](G &g, int) { g.memoryUsedMib = 98'000; });
        row("nearly nearly full", "", [](G &g, int) { g.memoryUsedMib = 96'900; });
        row("full for a moment", "", [](G &g, int age) { if (age % 300 < 60) g.memoryUsedMib = 99'000; });
        row("hung", "gpu-hang", [](G &g, int) { spin(g); });
        row("waits for a checkpoint", "", [](G &g, int age) { if (age > 1000 && age < 1560) spin(g); });
        row("light but alive", "", [](G &g, int age) { g.powerWatts = 130 + age % 60; });
        row("ECC", "gpu-ecc", [](G &g, int) { g.eccUncorrected = 1; });
        row("old or corrected ECC", "", [](G &g, int) { g.eccUncorrectedLifetime = g.eccCorrected = g.remappedRows = 2; });
        row("remap pending", "gpu-remap-pending", [](G &g, int) { g.isRemapPending = true; });
        row("remap failed", "gpu-remap-failed", [](G &g, int) { g.hasRemapFailed = true; });
        row("needs a reset", "gpu-recovery", [](G &g, int) { g.recoveryAction = "Drain and Reset"; });
        row("lost", "gpu-lost", [](G &g, int) { g = {g.node, g.uuid, g.name, g.index, g.takenAt}; g.isLost = true; });
        // clang-format on
    }

    void judgesOneOddGpu()
    {
        QFETCH(Scene, scene);
        QFETCH(QString, id);
        Trial trial;
        trial.play(scene);
        QCOMPARE(trial.found(), id.isEmpty() ? id : id + " n0/GPU-3");
        for (const Finding &finding : std::as_const(trial.last.findings)) {
            VERIFY_CONTAINS(finding.title, "n0/3");
            QVERIFY(finding.evidence.value(0).startsWith("n0/3: "));
            QVERIFY(!finding.explanation.isEmpty() && !finding.fixes.isEmpty());
        }
    }

    void aFaultLastsUntilItIsSeenToBeOver_data() { judgesOneOddGpu_data(); }

    void aFaultLastsUntilItIsSeenToBeOver()
    {
        QFETCH(Scene, scene);
        QFETCH(QString, id);
        Trial trial{.gpus = 8};
        trial.play(scene);
        const auto starts = [&trial] {
            QList<QDateTime> times;
            for (const Fault &fault : std::as_const(trial.faults))
                times << fault.since;
            return times;
        };
        const QList<QDateTime> began = starts();
        QCOMPARE(began.size(), id.isEmpty() ? 0 : 1);

        const Scene silence = [](GpuSample &g, int, int) {
            g = {g.node, g.uuid, g.name, g.index, g.takenAt};
        };
        for (int from = 2160; const Scene &next : {scene, silence, scene}) {
            trial.lookAgain(from += 360, 6, next);
            QCOMPARE(idsOf(trial.last.findings), id);
            QCOMPARE(starts(), began);
        }
        trial.lookAgain(4000, id == u"gpu-straggler" ? 310 : 0, [](GpuSample &, int, int) {});
        QCOMPARE(idsOf(trial.last.findings), "");
        QVERIFY(trial.faults.isEmpty());
    }

    void saysWhenAFaultBegan()
    {
        const auto evidenceOf = [](const std::function<void(GpuSample &)> &change) {
            Trial trial;
            trial.play(onThird([&change](GpuSample &gpu, int age) {
                if (age >= 300)
                    change(gpu);
            }));
            return trial.last.findings.value(0).evidence.value(0);
        };
        const auto period = [](int from) {
            return QString("seen from %1 to %2")
                .arg(at(from).toLocalTime().toString("HH:mm:ss"),
                     at(1800).toLocalTime().toString("HH:mm:ss"));
        };
        VERIFY_CONTAINS(evidenceOf([](GpuSample &g) { g.throttles = Throttle::SoftwareThermal; }),
                        period(300));
        VERIFY_CONTAINS(evidenceOf([](GpuSample &g) { g.eccUncorrected = 1; }), period(300));
        // In the history, a sample stands for the step before it.
        VERIFY_CONTAINS(evidenceOf([](GpuSample &g) { g.utilization = 0; }), period(280));
        VERIFY_CONTAINS(evidenceOf([](GpuSample &g) { g.memoryUsedMib = 99'000; }), period(280));
    }

    void aSignThatIsNewIsNotHealth()
    {
        Trial hot{.seconds = 40, .isHeld = false};
        hot.play(onThird([](GpuSample &gpu, int) { gpu.throttles = Throttle::SoftwareThermal; }));
        QVERIFY(hot.last.findings.isEmpty() && hot.last.isTooEarly);
        QCOMPARE(hot.notChecked(), "Throttling: n0/3: the samples do not yet cover enough time.\n");

        Trial starting{.seconds = 600};
        starting.play(onThird([](GpuSample &gpu, int) { gpu.utilization = 0; }));
        VERIFY_CONTAINS(starting.notChecked(), "Idle GPUs: n0/3: the job is not known to have run");

        Trial well{.seconds = 40, .isHeld = false};
        well.play([](GpuSample &, int, int) {});
        QVERIFY(well.last.notChecked.isEmpty() && !well.last.isTooEarly);
    }

    void listsWhatItCannotJudge()
    {
        Trial healthy;
        healthy.play([](GpuSample &, int, int) {});
        QCOMPARE(healthy.notChecked(), "");

        Trial unknown;
        unknown.play(onThird([](GpuSample &g, int) { g = {g.node, g.uuid, g.name, g.index, g.takenAt}; }));
        QCOMPARE(unknown.found(), "");
        for (const QString &topic : QStringList{"Recovery", "ECC", "Row remapping", "Throttling", "Hangs",
                                                "Idle GPUs", "Stragglers", "Memory"})
            VERIFY_CONTAINS(unknown.notChecked(), topic + ": n0/3: the figures are not reported");
    }

    void aHangNeedsASilentLog()
    {
        const Scene scene = [](GpuSample &gpu, int, int) { spin(gpu); };
        Trial talking{.logSilence = 9min};
        talking.play(scene);
        QCOMPARE(talking.found() + talking.notChecked(), "");

        Trial unread{.logSilence = {}};
        unread.play(scene);
        QCOMPARE(unread.found(), "");
        QVERIFY(unread.last.suspectsHang);
        VERIFY_CONTAINS(unread.notChecked(), "Hangs: 16 GPUs: the figures suggest one");
    }

    void freeGpusAreNotIdle()
    {
        Trial trial{.isHeld = false};
        trial.play([](GpuSample &gpu, int, int) { gpu.utilization = 0; });
        QCOMPARE(trial.found(), "");
    }

    void oneCoarseSampleProvesNothing()
    {
        Trial trial{.seconds = 3600, .step = 1800};
        trial.play([](GpuSample &gpu, int, int) { gpu.utilization = 0; });
        QCOMPARE(trial.found(), "");
        VERIFY_CONTAINS(trial.notChecked(), "Idle GPUs: 16 GPUs: the samples do not yet cover enough time");
    }

    void thousandsOfIdleGpusAreOneFinding()
    {
        Trial trial{.gpus = 4096, .seconds = 900, .step = 300};
        trial.play([](GpuSample &gpu, int, int) { gpu.utilization = 0; });
        QCOMPARE(idsOf(trial.last.findings), "gpu-idle");
        const Finding &finding = trial.last.findings.constFirst();
        QCOMPARE(finding.title, "Allocated but idle: 4096 GPUs");
        QCOMPARE(finding.nodes.size(), 512);
        VERIFY_CONTAINS(finding.explanation, "below 5% for at least 10 min");
    }

    void knowsWhoHoldsANode()
    {
        Snapshot<slurm::Node> nodes{.takenAt = at(100)};
        for (const qint64 used : {8, 8, 8, 3, 0})
            nodes.add({.name = QString("n%1").arg(nodes.rows.size()), .gpusTotal = 8, .gpusUsed = used});
        Snapshot<slurm::Job> jobs;
        jobs.add({.id = "1", .state = "RUNNING", .nodeList = "n0", .gpus = 8, .startsAt = at(5)});
        jobs.add({.id = "2", .state = "RUNNING", .nodeList = "n1", .gpus = 4, .startsAt = at(70)});
        const Holders holders = findHolders(someGpus(40), nodes, &jobs, {{"n1", {{}, at(50)}}});
        QCOMPARE(holders.byNode.size(), 3);
        QCOMPARE(holders.byNode["n0"].job, "1");
        QCOMPARE(holders.byNode["n0"].since, at(5));
        QCOMPARE(holders.byNode["n1"].job, "");
        QCOMPARE(holders.byNode["n1"].since, at(70));
        QCOMPARE(holders.byNode["n2"].since, at(100));
        QCOMPARE(holders.partlyHeld, QStringList{"n3"});

        QCOMPARE(findHolders(someGpus(4), jobs.rows[1]).byNode["n1"].job, "2");
        QVERIFY(findHolders(someGpus(8), jobs.rows[1]).byNode.isEmpty());
    }

    void keepsThresholdsAsText()
    {
        const Thresholds chosen{.startUp = 0, .lagBy = 10};
        QCOMPARE(toText(chosen), "startUp=0 lagBy=10");
        QVERIFY(thresholdsFrom(toText(chosen)) == chosen);
        QCOMPARE(toText(thresholdsFrom("idleFor=-1 lagBy=101 hangFor=x startUp= new=3 memoryFor=9")),
                 "memoryFor=9");
    }

    void namesTheThresholdThatIsWrong()
    {
        const Threshold startUp = allThresholds().constFirst();
        QCOMPARE(startUp.read(" 30 ").value(), 30);
        for (const QString &text : QStringList{"", "-1", "1.5", "5 min", "21601"})
            VERIFY_CONTAINS(complaint(startUp.read(text)),
                            "job's first” must be a whole number from 0 to 21600");
    }

    void readsXidsInEveryShape()
    {
        const QList<XidEvent> events = parseXids(
            "2026-01-05T13:00:07,123456+01:00 NVRM: Xid (PCI:0000:3B:00): 79, pid='<unknown>', gone\n"
            "2026-01-05T12:00:07+0000 n0 kernel: NVRM: Xid (PCI:0000:3b:00 GPU-I:05): 94, \x1b[2Jcontained\n"
            "[Mon Jan  5 12:00:07 2026] NVRM: Xid (0000:3b:00): 31, Ch 3\r\n"
            "[  12.5] NVRM: Xid (PCI:0000:3b:00.0): 13, at 2026-01-05T12:00:07\n"
            "nvidia-nvswitch0: SXid (PCI:0000:3b:00.0): 12028, another series\n"
            "NVRM: Xid (PCI:0000:3b:00): \xff");
        QCOMPARE(events.size(), 4);
        for (const XidEvent &event : events) {
            QCOMPARE(event.address, pciAddress("00000000:3B:00.0"));
            QCOMPARE(event.at, event.code == 13 ? QDateTime() : at(7));
            QVERIFY(!event.text.contains(u'\x1b'));
        }
        QCOMPARE(events[0].address, "0000:3b:00");
        QCOMPARE(pciAddress("[N/A]"), "");
    }

    void tellsWhoseXidItIs()
    {
        const QMap<QString, QList<XidEvent>> events{{"n0",
                                                     {{"0000:11:00", 13, at(20), "second"},
                                                      {"0000:11:00", 13, at(10), "first"},
                                                      {"0000:10:00", 31, at(-5)},
                                                      {"0000:10:00", 48, at(-5)},
                                                      {"0000:17:00", 79, at(10)},
                                                      {"0000:10:00", 999, at(90)}}}};
        const QList<Finding> ofJob = explainXids(events, someGpus(2), {at(0), at(60), true});
        QCOMPARE(idsOf(ofJob), "xid-13");
        QCOMPARE(ofJob[0].gpus, QStringList{"n0/GPU-1"});
        VERIFY_CONTAINS(ofJob[0].explanation, "application is probably at fault");
        VERIFY_CONTAINS(ofJob[0].evidence.join(u'\n'),
                        QRegularExpression("^n0/1: a kernel has faulted .2 lines read, from .*: second$"));

        // Without addresses, only a job that has the node to itself is known to be meant.
        QCOMPARE(idsOf(explainXids(events, {}, {at(0), at(60), true})), "xid-13 xid-79");
        QCOMPARE(idsOf(explainXids(events, {}, {at(0), at(60), true, true})), "");

        const QList<Finding> ofNode = explainXids(events, someGpus(2), {at(0)});
        QCOMPARE(idsOf(ofNode), "xid-13 xid-48 xid-79 xid-999");
        QCOMPARE(ofNode[2].title, "Xid 79 on n0 at PCI 0000:17:00: hardware fault");
        VERIFY_CONTAINS(ofNode[2].explanation, "the GPU has fallen off the bus");
        QCOMPARE(ofNode[2].severity, Severity::Error);
        VERIFY_CONTAINS(ofNode[3].explanation, "not known");
    }

    void aLinkFaultIsAsBadAsTheDriverSays()
    {
        const auto severityOf = [](const QString &text) {
            return explainXids({{"n0", {{"0000:10:00", 149, at(0), text}}}}, {}, {}).value(0).severity;
        };
        QCOMPARE(severityOf("NETIR_LINK_EVT Fatal XC0"), Severity::Error);
        QCOMPARE(severityOf("NETIR_LINK_EVT Nonfatal XC0"), Severity::Warning);
    }

    void knowsTheXidsOfNewerGpus()
    {
        const auto findingOf = [](int code, const QString &text = {}) {
            return explainXids({{"n0", {{"0000:10:00", code, at(0), text}}}}, {}, {}).value(0);
        };
        for (const int code : {146, 147, 148}) {
            VERIFY_CONTAINS(findingOf(code).explanation, "NVLink");
            QCOMPARE(findingOf(code, "TLW_RX Fatal XC0").severity, Severity::Error);
        }
        for (const int code : {46, 155}) {
            QCOMPARE(findingOf(code).severity, Severity::Error);
            VERIFY_CONTAINS(findingOf(code).fixes.value(0), "reset the GPU");
        }
    }

    void aRecoveryIsWhatTheDriverLastAskedFor()
    {
        const auto change = [](int time, const QString &from, const QString &to) {
            return XidEvent{"0000:10:00", 154, at(time),
                            "GPU recovery action changed from " + from + " to " + to};
        };
        const auto findingsOf = [](const QList<XidEvent> &events, int from) {
            return explainXids({{"n0", events}}, {}, {at(from)});
        };
        const QString none = "0x0 (None)";
        const QString reset = "0x1 (GPU Reset Required)";
        const Finding old = findingsOf({change(0, none, reset)}, 99).value(0);
        QCOMPARE(old.severity, Severity::Error);
        VERIFY_CONTAINS(old.fixes.value(0), "reset the GPU");
        VERIFY_CONTAINS(
            findingsOf({change(0, reset, "0x2 (Node Reboot Required)")}, 0).value(0).fixes.value(0),
            "Drain and reboot");

        const QList<XidEvent> recovered{change(5, reset, none), change(0, none, reset)};
        QCOMPARE(findingsOf(recovered, 0).value(0).severity, Severity::Info);
        QCOMPARE(idsOf(findingsOf(recovered, 99)), "");
    }

    void readsRealKernelLogs_data()
    {
        QTest::addColumn<int>("lines");
        QTest::addColumn<QString>("ids");
        QTest::newRow("xid-storm-iso.log") << 636 << "xid-13 xid-43";
        QTest::newRow("xid119-ctime.log") << 5 << "xid-119";
        QTest::newRow("xid13-xid43-oom-iso.log") << 17 << "xid-13 xid-43";
    }

    void readsRealKernelLogs()
    {
        if (capturesFolder().isEmpty())
            QSKIP("The recordings are not here.");
        const QList<XidEvent> events =
            parseXids(readFile(capturesFolder() + "/dmesg/" + QLatin1String(QTest::currentDataTag())));
        QTEST(int(events.size()), "lines");
        for (const XidEvent &event : events)
            QCOMPARE(event.at.date().year(), 2025);
        Snapshot<GpuSample> gpus = someGpus(2);
        gpus.rows[1].busId = events.size() == 5 ? "00000000:9B:00.0" : "00000000:38:00.0";
        const QList<Finding> findings = explainXids({{"n0", events}}, gpus, {.isJob = true});
        QTEST(idsOf(findings), "ids");
        for (const Finding &finding : findings)
            QCOMPARE(finding.gpus, QStringList{"n0/GPU-1"});
    }
};

QTEST_GUILESS_MAIN(GpuHealthTest)
#include "gpu_health_test.moc"
