#include "base/csv.h"
#include "models/summaries.h"
#include "models/tables.h"
#include "slurm/arrays.h"
#include "support/testing.h"

#include <QAbstractItemModelTester>
#include <QItemSelectionModel>
#include <QRandomGenerator>
#include <QSignalSpy>

using namespace gresdeck;
using namespace gresdeck::testing;
using namespace std::chrono_literals;

class TablesTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { isolate(); }

    void keepsOrderAndSelectionThroughRandomSnapshots()
    {
        constexpr int gpusColumn = 6;
        TableOf<slurm::Job> model(jobColumns([] { return 0s; }), searchableText);
        const QAbstractItemModelTester tester(&model);
        QItemSelectionModel selection(&model);
        QSignalSpy arranged(&model, &TableModel::arranged);
        const QSignalSpy resets(&model, &TableModel::modelReset);
        QRandomGenerator random(3);
        QSet<QString> selected;

        for (int round = 0; round < 150; ++round) {
            const QString filter = random.bounded(4) == 0 ? QString("ODD") : QString();
            const auto order = Qt::SortOrder(random.bounded(2));
            auto jobs = std::make_shared<Snapshot<slurm::Job>>();
            QSet<QString> visible;
            for (int count = random.bounded(40); count > 0; --count) {
                const int id = random.bounded(1, 30);
                const int gpus = random.bounded(-2, 12);
                jobs->add({.id = QString::number(id),
                           .name = id % 2 == 1 ? QString("odd") : QString("even"),
                           .gpus = gpus < 0 ? std::nullopt : std::optional(gpus)});
                if (filter.isEmpty() || id % 2 == 1)
                    visible << QString::number(id);
            }
            model.setFilter(filter);
            model.sort(gpusColumn, order);
            model.setSnapshot(jobs);
            QVERIFY(arranged.wait(patience));

            QCOMPARE(model.rowCount(), visible.size());
            QList<int> ranks; // Rising, with unknown last.
            for (int row = 0; row < model.rowCount(); ++row) {
                const QString text = model.index(row, gpusColumn).data().toString();
                ranks << (text == "unknown"             ? 99
                          : order == Qt::AscendingOrder ? text.toInt()
                                                        : -text.toInt());
            }
            QVERIFY(std::ranges::is_sorted(ranks));

            QSet<QString> stillSelected;
            for (const QModelIndex &index : selection.selectedRows())
                stillSelected << index.data(TableModel::KeyRole).toString();
            selected &= visible;
            QCOMPARE(stillSelected, selected);
            for (int picks = 0; picks < 3 && model.rowCount() > 0; ++picks) {
                const QModelIndex index = model.index(random.bounded(model.rowCount()), 0);
                selection.select(index, QItemSelectionModel::Select | QItemSelectionModel::Rows);
                selected << index.data(TableModel::KeyRole).toString();
            }
        }
        QCOMPARE(resets.size(), 0);
    }

    void filters_data()
    {
        QTest::addColumn<QString>("expected");
        for (const auto &[filter, ids] : std::initializer_list<std::pair<const char *, QString>>{
                 {"user:me state:failed gpus>0 train", "1"},
                 {"STATE:Running,pending", "3 4"},
                 {"state:finished -name:eval*", "1"},
                 {"partition:h100", "1 3"},
                 {"gpus<=0", "2"},
                 {"-gpus>0", "2"},
                 {"gpus=8,2", "1 3"},
                 {"node:n2 user:bob", "3"},
                 {"node:x,N[3,7-9]", "3"},
                 {R"(name:"a:b, c")", "4"},
                 {"a:b", "4"},
                 {"state: gpus>", "1 2 3 4"},
                 {"name:.*", ""},
                 {"gpus>many", "“gpus” needs a whole number, as in gpus>0."},
                 {"state>1", "“state” is not a number, so write state:VALUE."}})
            QTest::newRow(filter) << ids;
    }

    void filters()
    {
        QFETCH(QString, expected);
        const slurm::Job jobs[] = {{.id = "1",
                                    .name = "pretrain",
                                    .user = "ada",
                                    .partition = "h100",
                                    .state = "TIMEOUT",
                                    .gpus = 8},
                                   {.id = "2",
                                    .name = "evaluate",
                                    .user = "ada",
                                    .partition = "h100-long",
                                    .state = "FAILED",
                                    .gpus = 0},
                                   {.id = "3",
                                    .user = "bob",
                                    .partition = "a100,h100",
                                    .state = "RUNNING",
                                    .nodeList = "n[1-3]",
                                    .gpus = 2},
                                   {.id = "4", .name = "a:b, c", .state = "PENDING"}};
        const auto filter = makeFilter<slurm::Job>(QString::fromUtf8(QTest::currentDataTag()),
                                                   jobFacets("ada"), searchableText);
        QStringList ids;
        for (const slurm::Job &job : jobs) {
            if (filter && (*filter)(job))
                ids << job.id;
        }
        QCOMPARE(filter ? ids.join(u' ') : filter.error().message, expected);
    }

    void neverFoldsAwayWhatTheFilterCutsThrough()
    {
        TableOf<slurm::Job> model(jobColumns([] { return 0s; }), searchableText, jobFacets("me"));
        const QAbstractItemModelTester tester(&model);
        QSignalSpy arranged(&model, &TableModel::arranged);
        const auto shown = [&] {
            QStringList keys;
            for (int row = 0; (row > 0 || arranged.wait(patience)) && row < model.rowCount(); ++row)
                keys << model.index(row, 0).data(TableModel::KeyRole).toString();
            return keys.join(u' ');
        };
        auto jobs = std::make_shared<Snapshot<slurm::Job>>();
        for (const QString &id : QStringList{"9", "7_1", "7_2", "7_3", "5"})
            jobs->add({.id = id, .state = id == u"7_2" ? QString("RUNNING") : QString("FAILED")});
        model.setSnapshot(jobs, {std::make_shared<Snapshot<slurm::Job>>(slurm::foldArrays(*jobs, {})),
                                 &slurm::Job::arrayId});
        QCOMPARE(shown(), "9 7 5");
        QCOMPARE(model.matchCount(), 5);
        model.setFilter("state:failed");
        QCOMPARE(shown(), "9 7_1 7_3 5");
        model.setFilter({});
        model.reveal("7_3");
        model.sort(0, Qt::AscendingOrder);
        QCOMPARE(shown(), "5 7 7_1 7_2 7_3 9");
    }

    void keepsCellsFromBecomingFormulas()
    {
        QCOMPARE(
            delimitedText({{"=1+1", " @x", "-2", "+a", "\t=b", "a;=c", "say \"hi\", é", "lr-3", ""}}, u','),
            "'=1+1,' @x,'-2,'+a,\"'\t=b\",\"a;'=c\",\"say \"\"hi\"\", é\",lr-3,\r\n");
    }

    void sortsNamesAsPeopleDo()
    {
        const auto key = [](const QString &id) { return jobColumns({}).front().key({.id = id}); };
        QVERIFY(key("9") < key("10") && key("10") < key("10_2") && key("10_2") < key("10_11"));
    }

    void ticksOnlyRunningJobs()
    {
        QCOMPARE(runTimeText({.state = "RUNNING", .elapsed = 55s}, 10s), "1m 05s");
        QCOMPARE(runTimeText({.state = "SUSPENDED", .elapsed = 55s}, 10s), "55s");
        QCOMPARE(runTimeText({.state = "RUNNING"}, 10s), "unknown");
    }

    void doesNotCountADrainingNodesGpusAsFree()
    {
        std::vector<slurm::Node> nodes{{.state = "draining", .gpusTotal = 8, .gpusUsed = 2},
                                       {.state = "mixed", .gpusTotal = 8, .gpusUsed = 5}};
        QCOMPARE(countGpus(nodes).used, 7);
        QCOMPARE(countGpus(nodes).free, 3);
        QCOMPARE(countGpus(nodes).unavailable, 6);
        nodes.push_back({.state = "idle", .gpusTotal = 8});
        QCOMPARE(countGpus(nodes).free, std::nullopt);
    }
};

QTEST_GUILESS_MAIN(TablesTest)
#include "tables_test.moc"
