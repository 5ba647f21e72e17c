#include "support/testing.h"
#include "telemetry/gpu_history.h"
#include "telemetry/sampler.h"

using namespace gresdeck;
using namespace gresdeck::telemetry;
using namespace gresdeck::testing;

namespace {

QDateTime at(qint64 seconds)
{
    return QDateTime::fromSecsSinceEpoch(1'000'000 + seconds);
}

} // namespace

class TelemetryTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { isolate(); }

    void readsPlaceholdersAsUnknown()
    {
        const GpuSample gpu =
            parseGpuRow("3, GPU-a, [N/A], 0, ERR!, 51, [Not Supported], N/A, Tesla, special").value();
        QCOMPARE(gpu.utilization, std::nullopt);
        QCOMPARE(gpu.memoryUsedMib, 0);
        QCOMPARE(gpu.memoryTotalMib, std::nullopt);
        QCOMPARE(gpu.temperatureC, 51);
        QCOMPARE(gpu.powerWatts, std::nullopt);
        QCOMPARE(gpu.name, "Tesla, special");
        QVERIFY(!parseGpuRow("Unable to determine the device handle for GPU0000:3B:00.0: Unknown Error"));
    }

    void sortsInterleavedLinesByNodeHoweverTheyAreSplit()
    {
        const QByteArray stream =
            " 0: 0, GPU-a, 1, 1, 1, 1, 1, 1, A\n10: 0, GPU-b, 2, 2, 2, 2, 2, 2, B\n 2: \n"
            " 0: 1, GPU-c, 3, 3, 3, 3, 3, 3, C\n10: end 0 n10\n 2: end 124 n2\n 0: end 0 n0\n";
        for (qsizetype cut = 0; cut < stream.size(); ++cut) {
            SamplerReader reader;
            QList<NodeReport> reports = reader.feed(stream.first(cut), at(0));
            reports += reader.feed(stream.sliced(cut), at(0));
            QCOMPARE(reports.size(), 3);
            QCOMPARE(reports[0].gpus.value(0).key(), "n10/GPU-b");
            VERIFY_CONTAINS(reports[1].problem, "does not answer");
            QCOMPARE(reports[2].gpus.value(1).key(), "n0/GPU-c");
        }
    }

    // The sampler's own output on an H200 with driver 580: at rest, and while PyTorch held 20 GiB and
    // multiplied matrices.
    void readsTheSamplerOnARealGpu()
    {
        const auto replay = [](const QString &name) {
            const QByteArray recording = readFile(sourcePath("tests/data/sampler-h200-" + name + ".txt"));
            return SamplerReader().feed("0: " + QByteArray(recording).replace("\n", "\n0: "), at(0));
        };
        const QList<NodeReport> idle = replay("idle");
        const QList<NodeReport> busy = replay("load");
        QCOMPARE(idle.size(), 4);
        QCOMPARE(busy.size(), 6);
        for (const NodeReport &report : idle + busy) {
            QCOMPARE(report.problem, "");
            QCOMPARE(report.gpus.size(), 1);
            QCOMPARE(report.gpus[0].key(), "gpu-01/GPU-5436673a-55e4-c707-1dcc-d3c3f4c73e34");
            QCOMPARE(report.gpus[0].name, "NVIDIA H200");
            QCOMPARE(report.gpus[0].memoryTotalMib, 143771);
            QCOMPARE(report.gpus[0].powerLimitWatts, 700);
        }
        const auto figures = [](const NodeReport &report) {
            QStringList texts;
            for (const Metric metric : allMetrics)
                texts << metricText(metric, report.gpus[0].value(metric));
            return texts.join(u'|');
        };
        QCOMPARE(figures(idle.constLast()), "0%|0.0 GiB|38 °C|82 W");
        QCOMPARE(figures(busy.constLast()), "100%|20.9 GiB|59 °C|692 W");
    }

    void readsRealDriversRecordings_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<bool>("hasUtilization");
        QTest::newRow("H100") << "h100-590" << true;
        QTest::newRow("L40S") << "l40s-595" << true;
        QTest::newRow("H100, MIG") << "h100-mig-590" << false;
        QTest::newRow("H200, MIG") << "h200-mig-590" << false;
    }

    void readsRealDriversRecordings()
    {
        if (capturesFolder().isEmpty())
            QSKIP("The recordings of real GPUs are not here.");
        QFETCH(QString, file);
        const QStringList rows =
            asText(readFile(capturesFolder() + "/nvidia-smi/csv/query-gpu-" + file + ".csv")).split(u'\n');
        const QStringList fields = QString(rows[0]).remove(QRegularExpression(R"( \[[^\]]*\])")).split(", ");
        QStringList cells;
        for (const QString &field : sampledFields()) {
            QVERIFY2(fields.contains(field), qPrintable(field));
            cells << rows[1].section(", ", fields.indexOf(field), fields.indexOf(field));
        }
        const GpuSample gpu = parseGpuRow(cells.join(", ")).value();
        QTEST(gpu.utilization.has_value(), "hasUtilization");
        QVERIFY(gpu.powerWatts > 10 && gpu.temperatureC > 10 && gpu.memoryUsedMib <= gpu.memoryTotalMib);
        VERIFY_CONTAINS(gpu.name, "NVIDIA");
    }

    void leavesGapsAndBlanksWhatHasFallenSilent()
    {
        GpuHistory history;
        for (const int second : {0, 2, 4, 6, 8, 60, 62})
            history.add({.node = "n",
                         .takenAt = at(second),
                         .utilization = second == 4 ? std::nullopt : std::optional(50.0)});
        QCOMPARE(history.trace("n/0", Metric::Utilization, at(0), 300).size(), 3);
        QVERIFY(history.trace("n/0", Metric::Power, at(0), 300).isEmpty());
        QCOMPARE(mean(history.latest(at(62)).rows, Metric::Utilization), 50);
        QCOMPARE(mean(history.latest(at(63)).rows, Metric::Utilization), std::nullopt);
    }

    void thinsWithoutHidingASingleDip()
    {
        GpuHistory history;
        for (int second = 0; second <= 7200; second += 2)
            history.add({.node = "n", .takenAt = at(second), .utilization = second == 5000 ? 3 : 99});
        const QList<QPointF> line = history.trace("n/0", Metric::Utilization, at(0), 300).value(0);
        QVERIFY(line.size() > 200 && line.size() <= 302);
        QCOMPARE(line.constFirst().x(), at(3600).toMSecsSinceEpoch());
        QCOMPARE(std::ranges::min(line, {}, &QPointF::y).y(), 3);
    }
};

QTEST_GUILESS_MAIN(TelemetryTest)
#include "telemetry_test.moc"
