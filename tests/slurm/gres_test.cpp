#include "slurm/parsing.h"
#include "support/testing.h"

#include <QRandomGenerator>

using namespace gresdeck;
using namespace gresdeck::slurm;

class GresTest : public QObject
{
    Q_OBJECT

private slots:
    void readsPartsOfGpus_data()
    {
        QTest::addColumn<QString>("gres");
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("count");
        QTest::addColumn<QList<int>>("indices");
        using Indices = QList<int>;
        QTest::newRow("whole GPUs") << "gpu:h100:2(IDX:0-1),mps:0"
                                    << "" << 0 << Indices();
        QTest::newRow("another resource") << "shards:2,tmps:1"
                                          << "" << 0 << Indices();
        QTest::newRow("request, 20.11") << "mps:50"
                                        << "mps" << 50 << Indices();
        QTest::newRow("request, 22.05") << "gres:shard:3"
                                        << "shard" << 3 << Indices();
        QTest::newRow("request of one") << "gres/shard"
                                        << "shard" << 1 << Indices();
        QTest::newRow("configured") << "gpu:h100:8(S:0-1),shard:1K(S:0-1)"
                                    << "shard" << 1024 << Indices();
        QTest::newRow("job, 22.05") << "shard:3(IDX:2)"
                                    << "shard" << 3 << Indices{2};
        QTest::newRow("job, 24.11") << "shard:3(0/4,0/4,3/4,0/4)"
                                    << "shard" << 3 << Indices{2};
        QTest::newRow("node, 22.05") << "gpu:h100:1(IDX:1),shard:h100:0(IDX:N/A),mps:h100:1(IDX:0)"
                                     << "mps" << 1 << Indices{0};
        QTest::newRow("node, 26.05") << "gpu:h100:1(IDX:0),shard:h100:5(-/4,4/4,1/4)"
                                     << "shard" << 5 << Indices{1, 2};
        QTest::newRow("two types") << "shard:a100:1(1/4,0/4),shard:h100:2(0/8,2/8)"
                                   << "shard" << 3 << Indices{0, 3};
        QTest::newRow("unreadable") << "shard:h100:many"
                                    << "shard" << -1 << Indices();
    }

    void readsPartsOfGpus()
    {
        QFETCH(QString, gres);
        const SharedGres shared = parseSharedGres(gres);
        QTEST(shared.name, "name");
        QTEST(int(shared.count.value_or(-1)), "count");
        QTEST(shared.indices, "indices");
    }

    void readsPartsOfGpusInTresLists()
    {
        QCOMPARE(tresSharedGres("cpu=1,gres/shard:h100=3,gres/shard=3"),
                 (SharedGres{.name = "shard", .count = 3}));
        QCOMPARE(tresSharedGres("cpu=1,gres/mps:a=20,gres/mps:b=30"),
                 (SharedGres{.name = "mps", .count = 50}));
        QCOMPARE(tresSharedGres("cpu=1,gres/gpu=2,gres/shardless=1"), SharedGres());
    }

    void findsEveryGpuThatHasShardsInUse()
    {
        QRandomGenerator random(26);
        for (int round = 0; round < 200; ++round) {
            SharedGres expected;
            QStringList devices;
            for (int gpu = 0; gpu < 8; ++gpu) {
                const int used = random.bounded(5);
                devices << QString("%1/4").arg(used);
                *expected.count += used;
                expected.unused << 4 - used;
                if (used > 0) {
                    expected.name = "shard";
                    expected.indices << gpu;
                }
            }
            const QString gres =
                QString("gpu:h100:0(IDX:N/A),shard:h100:%1(%2)").arg(*expected.count).arg(devices.join(u','));
            QVERIFY2(parseSharedGres(gres) == expected && parseGpuGres(gres).count == 0, qPrintable(gres));
        }
    }
};

QTEST_GUILESS_MAIN(GresTest)
#include "gres_test.moc"
