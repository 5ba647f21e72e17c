#include "access/exec_target.h"
#include "slurm/fan_out.h"
#include "support/testing.h"

#include <QRandomGenerator>

using namespace gresdeck;
using namespace gresdeck::slurm;
using namespace gresdeck::testing;

namespace {

Allocation jobOn(int number, const QList<Share> &shares = {{"gpu-01"}, {"gpu-02"}})
{
    return {.job = {.id = QString::number(number), .number = number}, .shares = shares};
}

QString describe(const Result<QList<Container>> &containers)
{
    QStringList found;
    for (const Container &each : containers.value_or(QList<Container>()))
        found << QStringList{each.node, each.name, each.pid ? each.system : QString("stale")}
                     .join(u' ')
                     .trimmed();
    return found.join(", ") + complaint(containers);
}

/// What a transcript shows for the first command that contains `command`.
QStringList printedBy(const QString &file, const QString &command)
{
    const QStringList lines = asText(readFile(file)).split(u'\n');
    auto line = std::ranges::find_if(
        lines, [&](const QString &each) { return each.startsWith(u"$ ") && each.contains(command); });
    QStringList printed;
    if (line == lines.end())
        return printed;
    for (++line; line != lines.end() && !line->startsWith(u"[exit"); ++line)
        printed << QString(*line).remove("[stderr] ");
    return printed;
}

QString captured(const QString &name)
{
    return capturesFolder() + "/lab-22.05/" + name + ".txt";
}

/// Our listing step's output for one node, made of a recorded "enroot list -f" and the job's processes.
QByteArray listing(int rank, const QString &node, const QStringList &rows, const QStringList &ownPids)
{
    QStringList lines{"node " + node};
    for (const QString &row : rows)
        lines << "row " + row;
    for (const QString &pid : ownPids)
        lines << "own " + pid;
    const QString label = QString::number(rank) + ": ";
    return (label + lines.join(u'\n' + label) + u'\n').toUtf8();
}

QString explanation(const QStringList &printed, int status = 1)
{
    const QString asCommand = explainFailure({}, status, printed.join(u'\n').toUtf8()).sentence();
    const QString asShell = explainShellEnd(status, printed).value_or(Error{}).sentence();
    return asCommand == asShell ? asCommand : "A command and a shell differ.";
}

} // namespace

/// What real Pyxis and Enroot print, and what we make of it.
class PyxisTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { isolate(); }

    void readsOurListingStep()
    {
        for (const QString &scope : QStringList{"global", "job"}) {
            const QByteArray recorded = readFile(sourcePath("tests/data/containers-" + scope + "-scope.txt"));
            QCOMPARE(describe(findContainers(jobOn(2), {})->parse(recorded)),
                     "gpu-01 2.1 Tiny 1.0, gpu-01 old stale, gpu-01 train Tiny 1.0");
        }
    }

    void offersAContainerThatEnrootDoesNotRecognise()
    {
        const QByteArray output =
            listing(0, "gpu-01", {"<unknown>  58  sleep", "pyxis_7.0", "pyxis_7_theirs", "mine"}, {"58 'A'"});
        QCOMPARE(describe(findContainers(jobOn(2), "gpu-01")->parse(output)), "gpu-01 pid-58 A");
    }

    void removesNothingThatTheJobMayBeAboutToUse()
    {
        const auto plan = [](const QString &name) {
            return removalPlan(jobOn(2), {{.node = "gpu-01", .enrootName = name}});
        };
        for (const QString &name : QStringList{"pyxis_2.0", "pyxis_2_old", "pyxis_train-2"})
            VERIFY_CONTAINS(complaint(plan(name)), "named after this job");
        QVERIFY(plan("pyxis_train-12"));
    }

    void explainsOurOwnRecordings_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("old-pyxis") << "Pyxis is older than 0.14";
        QTest::newRow("not-running") << "On SUNK before v7";
        QTest::newRow("start-theirs") << "belong to another user";
        QTest::newRow("remove-theirs") << "belong to another user";
        QTest::newRow("absent-image") << "could not make a container from that image";
        QTest::newRow("no-shell") << "The image has no shell";
    }

    void explainsOurOwnRecordings()
    {
        QFETCH(QString, cause);
        const QStringList printed = printedBy(sourcePath("tests/data/pyxis-failures.txt"),
                                              "# " + QString::fromLatin1(QTest::currentDataTag()));
        VERIFY_CONTAINS(explainFailure({}, 1, printed.join(u'\n').toUtf8()).sentence(), cause);
    }

    void findsContainersInOtherRecordings_data()
    {
        QTest::addColumn<int>("job");
        QTest::addColumn<QString>("unnamed");
        QTest::newRow("global") << 80 << "80.1";
        QTest::newRow("job") << 82 << "82.2";
    }

    void findsContainersInOtherRecordings()
    {
        if (capturesFolder().isEmpty())
            QSKIP("The recordings from other clusters are not here.");
        QFETCH(int, job);
        QFETCH(QString, unnamed);
        const QString file = captured("pyxis-scope-" + QString::fromLatin1(QTest::currentDataTag()));
        QStringList pids;
        for (const QString &line : printedBy(file, "scontrol listpids"))
            pids << line.section(u' ', 0, 0);
        const QStringList rows = printedBy(file, "-w gpu-01 enroot list");
        const auto all = findContainers(jobOn(job), {})
                             ->parse(listing(0, "gpu-01", rows, pids)
                                     + listing(1, "gpu-02", printedBy(file, "-w gpu-02 enroot list"), {}));
        const QString train = "train-" + QString::number(job);
        QCOMPARE(describe(all), "gpu-01 " + unnamed + ", gpu-01 old stale, gpu-01 " + train);
        // To the user's next job, none of the running ones belongs.
        QCOMPARE(describe(findContainers(jobOn(job + 1), "gpu-01")->parse(listing(0, "gpu-01", rows, {}))),
                 job == 80 ? QString("gpu-01 old stale") : QString());

        const auto match = [&](const QString &name, const QString &node) {
            return describe(matchContainers(*all, jobOn(job).job, name, node));
        };
        QCOMPARE(match(unnamed, {}), "gpu-01 " + unnamed);
        VERIFY_CONTAINS(match(train, "gpu-02"),
                        "is not running on gpu-02. Each node has its own containers. Attach on gpu-01.");
        VERIFY_CONTAINS(match("old", {}), "On gpu-01, that name is stale");
        VERIFY_CONTAINS(match("nosuch", {}), "It runs: " + unnamed + ", " + train);
    }

    void explainsOtherRecordings()
    {
        if (capturesFolder().isEmpty())
            QSKIP("The recordings from other clusters are not here.");
        const QString file = captured("pyxis-scope-global");
        VERIFY_CONTAINS(explanation(printedBy(captured("pyxis-absent"), ":exec"), 255), "has no Pyxis");
        VERIFY_CONTAINS(explanation(printedBy(file, "-w gpu-02 --container-name")),
                        "may run on another node");
        VERIFY_CONTAINS(explanation(printedBy(file, "old:exec")), "the name may be stale");
        // Inside our wrapper, srun does not add its own line.
        const QString gone = printedBy(file, "enroot exec 999999").constLast();
        QCOMPARE(explainShellEnd(0, {gone}).value().message, "The container has just ended.");
        QVERIFY(!explainShellEnd(0, {gone, "$ exit"}));
    }

    void findsTheOddNodeOf64HoweverTheLinesAreMixed()
    {
        QStringList nodes;
        for (int number = 0; number < 64; ++number)
            nodes << "n" + QString::number(number);
        for (quint32 seed = 0; seed < 20; ++seed) {
            QRandomGenerator random(seed);
            const int odd = random.bounded(64);
            const QByteArray usual = awkwardText(seed).repeated(40).toUtf8();
            QList<QByteArrayList> pending;
            for (int rank = 0; rank < 64; ++rank) {
                const QByteArray label = QByteArray::number(rank).rightJustified(2) + ": ";
                const QByteArray encoded = (usual + (rank == odd ? "!\0360" : "\0360")).toBase64();
                QByteArrayList &lines = pending.emplace_back();
                for (qsizetype at = 0; at < encoded.size(); at += 76)
                    lines << label + encoded.mid(at, 76) + '\n';
                lines << label + "end " + nodes[rank].toUtf8() + '\n';
            }
            QByteArray stream;
            for (; !pending.isEmpty(); pending.removeAll(QByteArrayList()))
                stream += pending[random.bounded(pending.size())].takeFirst();

            FanOutReader reader;
            QHash<QString, NodeOutcome> outcomes;
            for (qsizetype at = 0, size = 0; at < stream.size(); at += size)
                outcomes.insert(reader.feed(stream.mid(at, size = random.bounded(1, 300))));
            const QList<OutcomeGroup> groups = groupOutcomes(nodes, outcomes);
            QCOMPARE(groups.size(), 2);
            QCOMPARE(groups[0].nodes, QStringList{nodes[odd]});
            QCOMPARE(groups[1].outcome, NodeOutcome({NodeOutcome::End::Exited, 0, usual}));
        }
    }
};

QTEST_GUILESS_MAIN(PyxisTest)
#include "pyxis_test.moc"
