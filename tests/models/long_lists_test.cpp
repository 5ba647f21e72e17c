#include "cluster/ask.h"
#include "demo/demo_transport.h"
#include "gpu/plot.h"
#include "models/filter.h"
#include "slurm/hostlist.h"
#include "slurm/job.h"
#include "slurm/parsing.h"
#include "support/testing.h"

#include <QRandomGenerator>
#include <QTimer>

using namespace gresdeck;
using namespace gresdeck::slurm;
using namespace gresdeck::testing;

namespace {

/// Prints the prepared pieces, one for each turn of the event loop, and then succeeds.
class Playback : public demo::DemoTransport
{
public:
    std::unique_ptr<Channel> start(const Command &, std::optional<PtySize>) override
    {
        auto channel = std::make_unique<Mute>();
        auto *timer = new QTimer(channel.get());
        timer->callOnTimeout([this, timer, self = channel.get()] {
            if (!pieces.isEmpty())
                return stream(*self, pieces.takeFirst());
            timer->stop();
            emit self->finished(0);
        });
        timer->start();
        return channel;
    }

    QByteArrayList pieces;
    std::function<void(Channel &, const QByteArray &)> stream = &Channel::output;

private:
    struct Mute : Channel {
        void write(const QByteArray &) override {}
        void closeInput() override {}
        void resize(PtySize) override {}
        void setPaused(bool) override {}
    };
};

/// What squeue would print for the command, with a job for each name.
QByteArray listingOf(const Command &command, const QStringList &names)
{
    const QStringList fields = command.arguments.constLast().split(u',');
    QString text;
    for (qsizetype at = 0; at < names.size(); ++at) {
        const QString id = QString::number(at + 1);
        const QHash<QString, QString> values{
            {"JobID", id},       {"JobArrayID", id},           {"UserName", "me"}, {"State", "PENDING"},
            {"Name", names[at]}, {"WorkDir", "/" + names[at]}, {"BatchFlag", "0"}};
        for (const QString &field : fields)
            text += values.value(field.section(u':', 0, 0), "N/A") + field.section(u':', 1);
        text += u'\n';
    }
    return text.toUtf8();
}

QString randomText(QRandomGenerator &random, QStringView letters, int longest)
{
    QString text;
    for (int left = random.bounded(longest + 1); left > 0; --left)
        text += letters[random.bounded(letters.size())];
    return text;
}

} // namespace

/// The short cuts that long lists take give what the plain way gives, and what is too long is refused.
class LongListsTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { isolate(); }

    void readsAListingHoweverItArrives()
    {
        QRandomGenerator random(9);
        SnapshotPtr<Job> previous;
        QStringList names(2000);
        for (const int longestPiece : {3'000'000, 200'000, 50'000, 9000}) {
            for (QString &name : names)
                name = random.bounded(3) == 0 ? name : awkwardText(random.bounded(500));
            const auto query = watchJobs(JobScope::Mine, "me", previous);
            const QByteArray listing = listingOf(query.command, names);
            Playback cluster;
            for (qsizetype at = 0; at < listing.size(); at += cluster.pieces.constLast().size())
                cluster.pieces << listing.mid(at, 1 + random.bounded(longestPiece));

            const auto jobs = await<Snapshot<Job>>(
                [&](QObject *context, const auto &done) { ask(cluster, query, context, done); });
            VERIFY_OK(jobs);
            QCOMPARE(jobs->unreadable, 0);
            QCOMPARE(qsizetype(jobs->rows.size()), names.size());
            for (qsizetype at = 0; at < names.size(); ++at) {
                QCOMPARE(jobs->rows[at].name, names[at]);
                QCOMPARE(jobs->rows[at].files->workDir, "/" + names[at]);
            }
            previous = std::make_shared<Snapshot<Job>>(*jobs);
        }
    }

    void refusesAnAnswerBeyondTheLimit()
    {
        const auto sizeOrComplaint = [](auto stream, int mebibytes) {
            Playback cluster;
            cluster.stream = stream;
            cluster.pieces.fill(QByteArray(1 << 20, 'x'), mebibytes);
            const Result<Reply> reply = runOn(cluster, {"squeue"});
            return reply ? QString::number((reply->output.size() + reply->errors.size()) >> 20)
                         : QString("%1 %2 unread").arg(reply.error().message).arg(cluster.pieces.size());
        };
        QCOMPARE(sizeOrComplaint(&Channel::output, 256), "256");
        QCOMPARE(sizeOrComplaint(&Channel::output, 300),
                 "The cluster's answer is larger than 256 MiB. 43 unread");
        QCOMPARE(sizeOrComplaint(&Channel::errorOutput, 16), "16");
        QCOMPARE(sizeOrComplaint(&Channel::errorOutput, 20),
                 "The cluster's error output is larger than 16 MiB. 3 unread");
    }

    void refusesAHostListBeyondTheLimit()
    {
        QCOMPARE(expandHostlist("n[1-499999],m").value().size(), hostlistLimit);
        VERIFY_CONTAINS(complaint(expandHostlist("n[1-500000],m")), u"more than 500,000 nodes");
        VERIFY_CONTAINS(complaint(expandHostlist(QString("n[1-999999999999999]").repeated(400))),
                        u"more than 500,000 nodes");
        VERIFY_CONTAINS(complaint(expandHostlist(QString(1000, u'n') + "[1-400000]")), u"characters in all");
        VERIFY_CONTAINS(complaint(Term::parse("node:a[1-300000] node:b[1-300000]", {{"node", false}})),
                        u"more than 500,000 nodes");
    }

    void readsDurationsAsTheirPatternSays()
    {
        const QRegularExpression shape(R"(\A(?:(?:(\d{1,6})-)?(\d{1,6}):)?(\d{1,6}):(\d\d)\z)");
        QRandomGenerator random(9);
        int valid = 0;
        for (int round = 0; round < 50'000; ++round) {
            const QString text = randomText(random, u"01599::-", 12);
            const auto match = shape.match(text);
            const auto part = [&match](int index) { return match.capturedView(index).toLongLong(); };
            const qint64 seconds = ((part(1) * 24 + part(2)) * 60 + part(3)) * 60 + part(4);
            QVERIFY2(parseDuration(text).value_or(std::chrono::seconds(-1)).count()
                         == (match.hasMatch() ? seconds : -1),
                     qPrintable(text));
            valid += match.hasMatch();
        }
        QVERIFY(valid > 500);
    }

    void ranksAFleetAsSortingDoes()
    {
        QRandomGenerator random(9);
        const QDateTime now = QDateTime::currentDateTimeUtc();
        for (int round = 0; round < 200; ++round) {
            gpu::GpuHistory history;
            std::vector<float> known;
            const int steps = 1 + random.bounded(round % 2 ? 5 : 5000);
            for (int gpu = 0, count = 2 + random.bounded(300); gpu < count; ++gpu) {
                const bool isSilent = gpu > 0 && random.bounded(10) == 0;
                if (!isSilent)
                    known.push_back(float(random.bounded(steps)) / 64);
                history.add({.node = "n",
                             .index = gpu,
                             .takenAt = now,
                             .utilization = isSilent ? std::nullopt : std::optional<double>(known.back())});
            }
            std::ranges::sort(known);
            const qint64 end = now.toMSecsSinceEpoch();
            const auto spread =
                plotGpus(history, {.span = {end - 2000, end}}).spreadAt(gpu::Metric::Utilization, end);
            const size_t last = known.size() - 1;
            QCOMPARE(spread.value().median, (known[last / 2] + known[last - last / 2]) / 2);
            QVERIFY(spread->low <= known[last / 4] && spread->high >= known[last - last / 4]);
        }
    }

    void findsWordsInAnyCaseAsQtDoes()
    {
        QRandomGenerator random(9);
        for (int round = 0; round < 5000; ++round) {
            // The Kelvin sign folds to an ASCII letter.
            const QString word = u'k' + randomText(random, u"aAzZkK@`éÉ\u212A", 2);
            const QString text = randomText(random, round % 2 ? u"aAzZkK@`" : u"aAkKéÉ\u212A", 12);
            QVERIFY2(Term::parse(word, {})->constFirst().accepts(QStringList{text})
                         == text.contains(word, Qt::CaseInsensitive),
                     qPrintable(word + " in " + text));
        }
    }
};

QTEST_GUILESS_MAIN(LongListsTest)
#include "long_lists_test.moc"
