#include "base/text.h"
#include "slurm/duration.h"
#include "support/testing.h"

#include <QRandomGenerator>
#include <QTranslator>

using namespace gresdeck;
using namespace gresdeck::slurm;
using namespace std::chrono_literals;
using std::chrono::seconds;

class DurationTest : public QObject
{
    Q_OBJECT

private slots:
    void readsATimeLimit_data()
    {
        QTest::addColumn<QString>("limit"); // Empty if it is refused. The current limit is an hour.
        const std::pair<QString, QStringList> spellings[] = {
            {"00:10:00",
             {"10m", "10M", "10 min", "10m 00s", "600s", "10", "10:00", "0:10:0", " 10m ", "-50m"}},
            {"02:05:00", {"2h 5m", "2h05m", "2 hours 5 minutes", "125", "2:05:00", "0-2:05", "+65"}},
            {"03:00:00", {"+2h", "+ 2h", "+2:00:00", "0-3"}},
            {"1-03:00:00", {"1d 3h", "27h", "1.125d", "1-3", "1-03:00", "1-03:00:00", "27:00:00"}},
            {"14-00:00:00", {"2w"}},
            {"UNLIMITED", {"0", "0:00", "-1", "infinite", "UNLIMITED", "no limit"}},
            {"",
             {"", "h", "0m", "2x", "2h 5", "5m 2h", "2h 2h", "1:2:3:4", "1-2-3", "++2h", "-1h", "-2h", "1,5h",
              "2h; id", "999999999d"}}};
        for (const auto &[limit, texts] : spellings) {
            for (const QString &text : texts)
                QTest::newRow(qPrintable(u'<' + text + u'>')) << limit;
        }
    }

    void readsATimeLimit()
    {
        QFETCH(QString, limit);
        const auto read = readTimeLimit(QString::fromUtf8(QTest::currentDataTag()).sliced(1).chopped(1), 1h);
        QCOMPARE(read ? slurmDuration(*read) : QString(), limit);
    }

    void changesOnlyALimitThatIsThere()
    {
        QVERIFY(!readTimeLimit("+2h"));
        QVERIFY(!readTimeLimit("+2h", unlimited));
    }

    void readsBackWhatIsPrinted_data()
    {
        QTest::addColumn<QString>("hour");
        QTest::newRow("en") << "1h 00m";
        QTest::newRow("de") << "1h 00m";
        QTest::newRow("zh_CN") << QString::fromUtf8("1时00分");
    }

    void readsBackWhatIsPrinted()
    {
        QFETCH(QString, hour);
        QTranslator language;
        QVERIFY(
            language.load(QString(":/translations/gresdeck_%1").arg(QLatin1String(QTest::currentDataTag()))));
        QCoreApplication::installTranslator(&language);
        QCOMPARE(durationText(1h), hour);

        QRandomGenerator random(16);
        for (int round = 0; round < 1000; ++round) {
            const seconds duration(random.bounded(2 << random.bounded(26)));
            // Two units are printed.
            const seconds precision = duration >= 24h ? 1h : duration >= 1h ? 60s : 1s;
            QVERIFY2(readDuration(durationText(duration)) == duration - duration % precision,
                     qPrintable(durationText(duration)));
            QVERIFY2(readDuration(slurmDuration(duration)) == duration, qPrintable(slurmDuration(duration)));
        }
    }
};

QTEST_GUILESS_MAIN(DurationTest)
#include "duration_test.moc"
