#include "base/plan.h"
#include "diagnosis/nodes/rules.h"
#include "diagnosis/summary.h"
#include "slurm/drain_reasons.h"
#include "slurm/node_events.h"
#include "support/rule_rounds.h"
#include "support/testing.h"

#include <QElapsedTimer>

using namespace gresdeck;
using namespace gresdeck::diagnosis;
using slurm::Node;

namespace {

const QDateTime now = QDateTime::currentDateTimeUtc();

/// `state` is as sinfo prints it, with its mark.
Node nodeThatIs(const QString &state, const QString &reason = {}, const QString &name = "gpu-01")
{
    const qsizetype word = state.size() - (state.back().isLetter() ? 0 : 1);
    return {.name = name,
            .state = state.first(word),
            .marks = state.sliced(word),
            .gpusTotal = 8,
            .gpusUsed = 0,
            .reason = reason,
            .reasonUser = "opal",
            .reasonAt = now};
}

Diagnosis judge(const Node &node, QMap<QString, QString> outputs = {},
                slurm::AdminLevel level = slurm::AdminLevel::Administrator)
{
    outputs["config"] = "RebootProgram  = /sbin/reboot\nSlurmdPort = 6818\n";
    const auto answer = [&outputs](const QString &name, const Probe &) {
        return Reading{.command = name,
                       .status = outputs.contains(name) ? 0 : 1,
                       .output = outputs.value(name),
                       .at = now};
    };
    const auto withLogs = [&](RuleContext known) {
        known.run("xids", {});
        known.run("slurmd-log", {});
        return judgeNode(node, known);
    };
    return testing::judgeInRounds(withLogs, {.level = level}, answer);
}

/// As listNodeEvents() prints them: once without their reasons, and once with.
QString listingOf(const QList<slurm::NodeEvent> &events)
{
    QString heads;
    QString rows;
    for (const slurm::NodeEvent &event : events) {
        const QString end =
            event.endedAt.isValid() ? QString::number(event.endedAt.toSecsSinceEpoch()) : "Unknown";
        const QString head = QString("%1|%2|%3|root")
                                 .arg(QString::number(event.startedAt.toSecsSinceEpoch()), end, event.state);
        heads += head + u'\n';
        rows += head + u'|' + event.reason + u'\n';
    }
    return heads + slurm::listNodeEvents("gpu-01").command.arguments.value(4) + u'\n' + rows;
}

QString idsOf(const QList<Finding> &findings)
{
    QStringList ids;
    for (const Finding &finding : findings)
        ids << QString(finding.id).remove("node-");
    return ids.join(u' ');
}

QString planOf(const Finding &finding)
{
    return finding.plan ? finding.plan->title.section(u' ', 0, 0) : QString();
}

QString xid(int code, int daysAgo = 0)
{
    return now.addDays(-daysAgo).toString(Qt::ISODate).chopped(1)
           + QString(",0+00:00 NVRM: Xid (PCI:0000:17:00): %1, pid=7\n").arg(code);
}

} // namespace

class NodeRulesTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { testing::isolate(); }

    void namesTheCause_data()
    {
        QTest::addColumn<QString>("state");
        QTest::addColumn<QString>("reason");
        QTest::addColumn<QString>("ids");
        QTest::addColumn<QString>("title");
        QTest::addColumn<QString>("plan");
        // Each example is followed by its near miss.
        // clang-format off
        const QList<QStringList> rows{
            {"inval", "gres/gpu count reported lower than configured (7 < 8)", "few-gpus", "7 of the 8 GPUs on gpu-01 (8 GPUs lost).", ""},
            {"drained", "gres/gpu:h100 count too low (0 < 8)", "few-gpus", "0 of the 8", "Resume"},
            {"drained", "gres/shard count too low (0 < 8)", "drained", "“gres/shard count too low (0 < 8)”", "Resume"},
            {"inval", "Low RealMemory (reported:262144 < 100.00% of configured:524288)", "low-memory", "256 GiB of memory on gpu-01, but expects 512 GiB", ""},
            {"inval", "Low RealMemory (reported:515000 < 100.00% of configured:515010)", "low-memory", "515000 MiB", ""},
            {"drained", "Low RealMemory", "low-memory", "too little memory", "Resume"},
            {"drained", "had Low RealMemory once", "drained", "opal took gpu-01 out of service", "Resume"},
            {"inval", "Low socket*core*thread count, Low CPUs, Low TmpDisk", "few-cpus low-disk", "too few CPUs", ""},
            {"drained", "Low airflow", "drained", "Low airflow", "Resume"},
            {"drained", "Prolog error", "prolog", "The prolog failed", "Resume"},
            {"draining", "Epilog error", "epilog", "The epilog failed", "Resume"},
            {"drained", "testing after Prolog error and Epilog error", "drained", "testing", "Resume"},
            {"drained", "Kill task failed (JobId=7 StepId=0)", "unkillable", "could not kill", "Resume"},
            {"drained", "Kill task", "drained", "Kill task", "Resume"},
            {"drained", "SlurmdSpoolDir is full", "spool-full", "spool folder", "Resume"},
            {"drained", "moving SlurmdSpoolDir", "drained", "moving", "Resume"},
            {"drained", "batch job complete failure", "launch", "could not start a job", "Resume"},
            {"drained", "batch job tests", "drained", "batch job tests", "Resume"},
            {"down", "Node unexpectedly rebooted", "rebooted", "without Slurm having asked", "Resume"},
            {"draining@", "Reboot ASAP", "rebooting", "on request", ""},
            {"down^", "driver : reboot issued", "rebooting", "on request", ""},
            {"mixed@", "", "", "", ""},
            {"down*", "driver : reboot timed out", "boot-timeout not-responding", "did not boot", "Resume"},
            {"down", "driver : reboot complete", "drained", "reboot complete", "Resume"},
            {"drained", "NHC: Xid 79 on GPU 3", "xid", "Xid 79 took gpu-01", ""},
            {"drained", "oxide 79 on the contacts", "drained", "oxide", "Resume"},
            {"drained", "NHC: /data not mounted", "health-check", "“NHC: /data not mounted”", "Resume"},
            {"drained", "[hardware_problem] link down", "health-check", "link down", "Resume"},
            {"drained", "writing a new health check", "drained", "writing", "Resume"},
            {"drained", "k8s: cordon: Xid 79", "kubernetes", "“k8s: cordon: Xid 79”", ""},
            {"drained", "moving to k8s: soon", "drained", "moving", "Resume"},
            {"unknown*", "", "unknown", "has not heard from", ""},
            {"future", "", "", "", ""},
            {"down*", "Not responding", "not-responding", "no answer from gpu-01", ""},
            {"idle*", "", "not-responding", "no answer", ""},
            {"idle~", "", "", "", ""},
            {"down", "Not responding", "was-silent", "keeps gpu-01 down", "Resume"},
            {"drained*", "fan %1\nswap", "drained not-responding", "“fan %1 swap”", "Resume"},
            {"inval", "fan swap", "drained invalid", "fan swap", ""},
            {"down", "", "no-reason", "no reason", "Resume"},
            {"maint", "", "reserved", "A reservation holds", ""},
            {"planned", "", "", "", ""},
            {"idle", "Prolog error", "", "", ""},
        };
        // clang-format on
        for (const QStringList &row : rows)
            QTest::newRow(qPrintable(row[0] + u' ' + row[1].simplified()))
                << row[0] << row[1] << row[2] << row[3] << row[4];
    }

    void namesTheCause()
    {
        QFETCH(QString, state);
        QFETCH(QString, reason);
        QFETCH(QString, title);
        const Node node = nodeThatIs(state, reason);
        const QList<Finding> findings = judge(node).findings;
        QTEST(idsOf(findings), "ids");
        VERIFY_CONTAINS(findings.value(0).title, title);
        QTEST(planOf(findings.value(0)), "plan");
        QCOMPARE(briefOf(node).isEmpty(), findings.isEmpty());
    }

    void looksCloser_data()
    {
        QTest::addColumn<QStringList>("row");
        const QString listening = "LISTEN 0 4096 0.0.0.0:6818 0.0.0.0:*\n";
        const QString munge = "[t] error: Munge decode failed: Rewound credential\n";
        // State, reason, IDs, part of the title, plan, and then the readings as names and outputs.
        // clang-format off
        const QList<QStringList> rows{
            {"drained", "Prolog error", "prolog", "job 9 exited with status 1", "Resume", "slurmd-log", "error: [job 4] prolog failed status=3:0\nerror: JobId=9 prolog failed status=1:0\n"},
            {"drained", "Prolog error", "prolog", "job 4 was killed by signal 9", "Resume", "slurmd-log", "error: [job 4] prolog failed status=0:9\n"},
            {"drained", "Prolog error", "prolog", "The prolog failed on", "Resume", "slurmd-log", "error: [job 4] epilog failed status=3:0\n"},
            {"drained", "Kill task failed", "unkillable", "could not kill", "Reboot", "processes", "Dl   4711 alice 10:00 nfs_wait python\n"},
            {"draining", "Kill task failed", "unkillable", "could not kill", "", "processes", "Dl   4711 alice 10:00 nfs_wait python\n"},
            {"drained", "Kill task failed", "unkillable", "could not kill", "Resume", "processes", "D     12 root 10:00 - kworker\nS 4711 alice 1:00 - sh\n"},
            {"down*", "Not responding", "slurmd-stopped", "not running", "", "ports", "LISTEN 0 128 0.0.0.0:16818 0.0.0.0:*\n"},
            {"down*", "Not responding", "cut-off", "listens", "", "ports", "LISTEN 0 128 0.0.0.0:16818 0.0.0.0:*\n", "state", "   NodeAddr=a NodeHostName=a Port=16818 Version=24.11.5\n"},
            {"down*", "Not responding", "munge", "munge on gpu-01", "", "ports", listening, "slurmd-log", munge},
            {"down*", "Not responding", "cut-off", "listens", "", "ports", listening, "slurmd-log", munge + QString("[t] done with job\n").repeated(20)},
            {"idle*", "", "not-responding", "no answer", "", "ports", listening},
            {"idle*", "", "not-responding", "no answer", "", "state", "   State=IDLE+NOT_RESPONDING ThreadsPerCore=1\n"},
            {"idle*", "", "not-responding", "no answer", "", "state", "   State=IDLE* ThreadsPerCore=1\n"},
            {"idle*", "", "answers", "gpu-01 answers again", "", "state", "   State=IDLE ThreadsPerCore=1\n"},
            {"drained", "NHC: 7 GPUs", "xid-79 health-check", "Xid 79", "Reboot", "xids", xid(79)},
            {"drained", "NHC: /data", "health-check xid-79", "health check", "Resume", "xids", xid(79, 20)},
            {"drained", "NHC: 7 GPUs", "xid-54 health-check", "Xid 54", "", "xids", xid(54)},
            {"drained", "NHC: 7 GPUs", "health-check", "health check", "Resume", "xids", xid(13)},
            {"drained", "Xid 79", "xid-79", "Xid 79 took gpu-01 out of service", "Reboot", "xids", xid(79)},
            {"down", "Xid 79 : reboot complete", "xid", "Xid 79 took", "Resume", "xids", "open\n"},
            {"drained", "fan swap", "drained xid-79", "fan swap", "Resume", "xids", xid(79)},
        };
        // clang-format on
        for (qsizetype at = 0; at < rows.size(); ++at)
            QTest::addRow("%d %s", int(at), qPrintable(rows[at][2])) << rows[at];
    }

    void looksCloser()
    {
        QFETCH(QStringList, row);
        QMap<QString, QString> outputs;
        for (qsizetype at = 5; at < row.size(); at += 2)
            outputs[row[at]] = row[at + 1];
        const QList<Finding> findings = judge(nodeThatIs(row[0], row[1]), outputs).findings;
        QCOMPARE(idsOf(findings), row[2]);
        VERIFY_CONTAINS(findings[0].title, row[3]);
        QCOMPARE(planOf(findings[0]), row[4]);
    }

    void advisesOneRebootForAnXid()
    {
        const Diagnosis why = judge(nodeThatIs("drained", "Xid 79"), {{"xids", xid(79)}});
        QCOMPARE(planOf(why.findings[0]), "Reboot");
        QCOMPARE(why.findings[0].fixes.filter(u"reboot", Qt::CaseInsensitive).size(), 1);
    }

    void warnsAgainstResumingAFaultyGpu()
    {
        const Diagnosis why = judge(nodeThatIs("drained", "fan swap"), {{"xids", xid(48)}});
        VERIFY_CONTAINS(why.findings[0].plan->warnings.join(u' '), "Xid 48");
        QVERIFY(why.passed.isEmpty());
    }

    void countsOnlySeparateRecentUnplannedOutages()
    {
        const auto idsAfter = [](const slurm::NodeEvent &oldest) {
            const QString outages =
                listingOf({{now, {}, "drained"}, {now.addDays(-5), now.addDays(-4), "down"}, oldest});
            return idsOf(judge(nodeThatIs("drained", "fan"), {{"outages", outages}}).findings);
        };
        QCOMPARE(idsAfter({now.addDays(-9), now.addDays(-8), "drained"}), "drained repeated");
        QCOMPARE(idsAfter({now.addDays(-9), now.addDays(-5), "drained"}), "drained");
        QCOMPARE(idsAfter({now.addDays(-40), now.addDays(-39), "drained"}), "drained");
        QCOMPARE(idsAfter({now.addDays(-9), now.addDays(-8), "down", "", "Powered down"}), "drained");
    }

    void anOrdinaryUserGetsARequest()
    {
        const Diagnosis why = judge(nodeThatIs("drained", "Epilog error"), {}, slurm::AdminLevel::None);
        QVERIFY(!why.findings[0].plan);
        VERIFY_CONTAINS(why.findings[0].request, "The epilog failed on gpu-01");
        QVERIFY(why.notChecked.contains(
            Unchecked{"slurmd's log", "Only an administrator can look inside gpu-01."}));
        QVERIFY(why.passed.isEmpty());
    }

    void doubtsThatResumingLasts_data()
    {
        QTest::addColumn<QString>("state");
        QTest::addColumn<QString>("doubt");
        QTest::newRow("k8s: cordon") << "drained"
                                     << "SUNK's Syncer";
        QTest::newRow("slurm-operator: cordon") << "drained"
                                                << "Slinky";
        QTest::newRow("[node_problem] link") << "drained"
                                             << "Soperator";
        QTest::newRow("Low RealMemory") << "inval"
                                        << "less hardware";
        QTest::newRow("NHC: Xid 79") << "drained*"
                                     << "health check";
        QTest::newRow("fan") << "drained*"
                             << "does not respond";
        QTest::newRow("cable") << "inval"
                               << "registration";
        QTest::newRow("Prolog error") << "drained"
                                      << "";
    }

    void doubtsThatResumingLasts()
    {
        QFETCH(QString, state);
        QFETCH(QString, doubt);
        const QString told =
            slurm::doubtAboutResuming(nodeThatIs(state, QString::fromUtf8(QTest::currentDataTag())));
        VERIFY_CONTAINS(told, doubt);
        QCOMPARE(told.isEmpty(), doubt.isEmpty());
    }

    void groupsByCause()
    {
        std::vector nodes{nodeThatIs("drained", "fan", "a1"),
                          nodeThatIs("drained", "Kill task failed (JobId=1)", "a2"),
                          nodeThatIs("draining", "Kill task failed (JobId=2)", "a3"),
                          nodeThatIs("drained", "cable", "a4"),
                          nodeThatIs("maint", "", "a5"),
                          nodeThatIs("idle", "", "a6")};
        nodes[2].gpusUsed = 6;
        nodes[3].gpusUsed.reset();
        const QList<Finding> findings = summarizeNodes(nodes);
        QCOMPARE(idsOf(findings), "unkillable drained drained");
        QCOMPARE(findings[0].title, "Slurm could not kill a job's step on a[2-3] (10 GPUs lost).");
        QCOMPARE(findings[0].evidence.size(), 2);
        VERIFY_CONTAINS(findings[1].title, "“cable” (the number of GPUs lost is unknown).");
    }

    void foldsTenThousandReasons()
    {
        std::vector<Node> nodes;
        nodes.reserve(10'000);
        for (int index = 0; index < 10'000; ++index)
            nodes.push_back(
                nodeThatIs("drained", QString("ticket %1").arg(index), QString("n%1").arg(index)));
        QElapsedTimer timer;
        timer.start();
        const QList<Finding> findings = summarizeNodes(nodes);
        qInfo() << timer.elapsed() << "ms";
        QCOMPARE(findings.size(), 1);
        QCOMPARE(findings[0].title, "Somebody took n[0-9999] out of service (80000 GPUs lost).");
        QCOMPARE(findings[0].evidence.size(), 9);
    }
};

QTEST_GUILESS_MAIN(NodeRulesTest)
#include "node_rules_test.moc"
