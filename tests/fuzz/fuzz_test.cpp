#include "fuzz/targets.h"
#include "support/testing.h"

#include <QDir>

using namespace gresdeck;
using namespace gresdeck::testing;

/// Replays the fuzzers' inputs: their seeds, and all that once broke a parser.
class FuzzTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { isolate(); }

    void breaksNoPromise_data()
    {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("path");
        for (const QString &target : fuzz::targets().keys()) {
            const QFileInfoList inputs =
                QDir(sourcePath("tests/fuzz/inputs/" + target)).entryInfoList(QDir::Files);
            QVERIFY2(!inputs.isEmpty(), qPrintable(target));
            for (const QFileInfo &input : inputs)
                QTest::newRow(qPrintable(target + u'/' + input.fileName())) << target << input.filePath();
        }
    }

    void breaksNoPromise()
    {
        QFETCH(QString, target);
        QFETCH(QString, path);
        QCOMPARE(fuzz::targets().value(target)(readFile(path)), QString());
    }
};

QTEST_GUILESS_MAIN(FuzzTest)
#include "fuzz_test.moc"
