#include "cluster/ask.h"
#include "models/summaries.h"
#include "slurm/accounting.h"
#include "slurm/hostlist.h"
#include "slurm/partition.h"
#include "slurm/reservation.h"
#include "support/link.h"

#include <QRandomGenerator>
#include <QScopeGuard>

using namespace gresdeck;
using namespace gresdeck::slurm;
using namespace gresdeck::testing;
using namespace std::chrono_literals;

namespace {

/// The last release that brought fields to sacct, of those that the cluster's has.
Version labVersion()
{
    const Version releases[] = {{25, 11}, {24, 11}, {21, 8}, {20, 11}};
    return *std::ranges::find_if(releases,
                                 [](Version each) { return lab::isAtLeast(each.year, each.month); });
}

/// Any bytes but NUL, with a liking for those that mean something to somebody.
QByteArray awkwardBytes(quint32 seed)
{
    QRandomGenerator random(seed);
    QByteArray bytes = awkwardText(seed).toUtf8();
    for (int count = random.bounded(4); count > 0; --count)
        bytes.insert(random.bounded(bytes.size() + 1), char(random.bounded(1, 256)));
    return bytes;
}

/// As bash reads it, without the product's help.
QString bashWord(const QByteArray &bytes)
{
    return "$'\\x" + QString::fromLatin1(bytes.toHex(' ')).replace(u' ', "\\x") + u'\'';
}

QString randomHostlist(QRandomGenerator &random)
{
    const auto range = [&random] {
        const int first = std::array{0, 7, 97, 998}[random.bounded(4)] + random.bounded(3);
        const int width = random.bounded(5);
        const auto padded = [width](int number) {
            return QString::number(number).rightJustified(width, u'0');
        };
        return random.bounded(4) == 0 ? padded(first)
                                      : padded(first) + u'-' + padded(first + random.bounded(5));
    };
    QStringList entries;
    for (int count = random.bounded(1, 4); count > 0; --count) {
        QString entry = QStringList{"n", "r07-", "gpu.a_", "x1"}[random.bounded(4)];
        for (int groups = random.bounded(3); groups > 0; --groups)
            entry += u'[' + range() + (random.bounded(2) == 0 ? u',' + range() : QString()) + u']'
                     + QString(groups - 1, u'b');
        entries << entry;
    }
    return entries.join(u',');
}

QList<QStringList> askScontrolToExpand(const QStringList &hostlists)
{
    QList<QStringList> expansions;
    const QString loop =
        "for list in " + quoted(hostlists) + "; do scontrol show hostnames \"$list\" | xargs; done";
    for (const QString &line : lab::run("alice", loop).split(u'\n'))
        expansions << line.split(u' ');
    return expansions;
}

} // namespace

/// Inputs of the kinds that broke other Slurm tools, staged on real Slurm, and properties that real Slurm and
/// real shells judge. The cases that this Slurm cannot produce are in slurm_test, under their numbers.
class UnusualValuesTest : public QObject
{
    Q_OBJECT

    template <typename T>
    Result<T> tryAsking(const Query<T> &query)
    {
        return await<T>(
            [&](QObject *context, const Handler<T> &done) { ask(m_link->transport, query, context, done); });
    }

    template <typename T>
    T answerTo(const Query<T> &query)
    {
        const Result<T> answer = tryAsking(query);
        if (!answer)
            QTest::qFail(qPrintable(complaint(answer)), __FILE__, __LINE__);
        return answer.value_or(T());
    }

    Job queued(const QString &id) { return answerTo(findJobs(id).value()).at(0); }

    /// Accounting lags a moment behind.
    Snapshot<Job> accountsWith(const QStringList &ids)
    {
        Snapshot<Job> jobs;
        std::ignore = QTest::qWaitFor(
            [&] {
                jobs = answerTo(listEndedJobs("alice", 1h, labVersion()));
                return std::ranges::all_of(ids, [&jobs](const QString &id) { return jobs.find(id); });
            },
            patience);
        return jobs;
    }

    std::unique_ptr<Link> m_link;

private slots:
    void initTestCase()
    {
        isolate();
        m_link = std::make_unique<Link>(lab::target());
        VERIFY_OK(m_link->opened);
    }

    void init() { lab::reset(); }

    void readsLongNamesWhole()
    {
        const QString partition = "west-hall-gpu-large-partition";
        lab::configure(
            "NodeName=west-hall-gpu-large-[07-08] NodeAddr=10.77.2.[21-22] CoresPerSocket=48 State=DOWN\n"
            "PartitionName="
            + partition + " Nodes=west-hall-gpu-large-[07-08]");
        const Snapshot<Node> nodes = answerTo(listNodes());
        QCOMPARE(nodes.rows.size(), 5);
        const Node *node = nodes.find("west-hall-gpu-large-08");
        QVERIFY(node);
        QCOMPARE(node->cpusTotal, 96);
        QVERIFY(node->partitions.contains(partition));
    }

    void readsGpusAndLimitsOfRealJobs()
    {
        const QString perJob = lab::submit("-N2 --gpus=6 -t 2-0", "sleep 600", lab::Wait::No);
        const QString typed =
            lab::submit("-H --gres=gpu:h100:2 -p debug -t UNLIMITED", "true", lab::Wait::No);
        const Snapshot<Job> jobs = answerTo(listJobs(JobScope::Mine));
        QCOMPARE(jobs.rows.size(), 2);
        QCOMPARE(jobs.find(perJob)->gpus, 6);
        QCOMPARE(jobs.find(perJob)->timeLimit, 48h);
        QCOMPARE(jobs.find(typed)->gpus, 2);
        QCOMPARE(jobs.find(typed)->timeLimitText(), "no limit");
    }

    void keepsDelimitersAndRecognisesACancelledJob()
    {
        lab::run("alice", "mkdir -p 'a|b'");
        const QString id = lab::submit("-J 'prep|train' -D '/home/alice/a|b'", lab::untilFinished);
        const Job running = queued(id);
        QCOMPARE(running.name, "prep|train");
        QCOMPARE(running.state, "RUNNING");
        QCOMPARE(running.files->workDir, "/home/alice/a|b");

        lab::run("alice", "scancel " + id);
        const Snapshot<Job> accounts = accountsWith({id});
        QVERIFY(accounts.find(id));
        VERIFY_CONTAINS(lab::run("alice", "sacct -nXP -o state -j " + id), "CANCELLED by");
        QCOMPARE(accounts.find(id)->state, "CANCELLED");
        QCOMPARE(accounts.find(id)->name, "prep|train");
        QCOMPARE(accounts.find(id)->files->workDir, "/home/alice/a|b");
    }

    void countsAnArraysTasksAndFindsTheirLogs()
    {
        const QString array = lab::submit("-a 2-40%1", "echo hello; sleep 600", lab::Wait::No);
        EVENTUALLY(lab::run("alice", "cat slurm-" + array + "_2.out") == "hello");
        const Snapshot<Job> jobs = answerTo(listJobs(JobScope::Mine));
        VERIFY_CONTAINS(summarise(jobs), "Running 1  ·  Pending 38");
        const Job task = queued(array + "_2");
        QVERIFY(task.number != array.toLongLong());
        QCOMPARE(task.files->outputPath, "/home/alice/slurm-" + array + "_2.out");
    }

    void expandsHostListsAsScontrolDoes()
    {
        QRandomGenerator random(8);
        QStringList hostlists{"r07-[08-11]"};
        while (hostlists.size() < 150)
            hostlists << randomHostlist(random);
        const QList<QStringList> expansions = askScontrolToExpand(hostlists);
        QCOMPARE(expansions.size(), hostlists.size());

        QStringList compressed;
        for (qsizetype index = 0; index < hostlists.size(); ++index) {
            QVERIFY2(expandHostlist(hostlists[index]) == expansions[index],
                     qPrintable(hostlists[index] + " is " + expansions[index].join(u' ')));
            compressed << compressHostlist(expansions[index]);
        }
        const auto asSet = [](const QStringList &names) { return QSet(names.begin(), names.end()); };
        const QList<QStringList> again = askScontrolToExpand(compressed);
        for (qsizetype index = 0; index < hostlists.size(); ++index)
            QVERIFY2(asSet(again.value(index)) == asSet(expansions[index]), qPrintable(compressed[index]));
    }

    void readsTheSameWhateverTheProfileExports()
    {
        const QString ended = lab::submit("", "true", lab::Wait::No);
        lab::submit("-H", "true", lab::Wait::No);
        QVERIFY(accountsWith({ended}).find(ended));
        const auto readAll = [&] {
            QStringList rows;
            for (const Job &job : answerTo(listJobs(JobScope::Mine)).rows)
                rows << job.id + job.state + job.submittedAt.toString();
            for (const Job &job : answerTo(findEndedJobs({ended}, labVersion())).rows)
                rows << job.id + job.state + job.endedAt.toString();
            for (const Node &node : answerTo(listNodes()).rows)
                rows << node.name + node.state + node.partitions.join(u',');
            return rows + answerTo(listPartitions()).index.keys();
        };
        EVENTUALLY(lab::run("alice", "squeue -h | wc -l") == "1");
        const QStringList clean = readAll();
        QCOMPARE(clean.size(), 1 + 1 + 3 + 2);

        const auto tidy = qScopeGuard([] { lab::run("alice", "rm .bashrc"); });
        lab::run("alice",
                 "echo 'export SQUEUE_FORMAT=\"%u %j\" SQUEUE_FORMAT2=name SQUEUE_STATES=CD SQUEUE_USERS=bob "
                 "SACCT_FORMAT=jobname,elapsed SINFO_FORMAT=%a SINFO_PARTITION=debug SLURM_JSON=pretty "
                 "SLURM_TIME_FORMAT=relative SLURM_CLUSTERS=elsewhere; echo Welcome' >.bashrc");
        QCOMPARE(m_link->output({"printenv", {"SACCT_FORMAT"}}), "jobname,elapsed\n");
        QStringList disturbed = readAll();
        QCOMPARE(QSet(disturbed.begin(), disturbed.end()), QSet(clean.begin(), clean.end()));
    }

    void readsADrainingNodeWhateverItsReason()
    {
        lab::submit("-w gpu-02 --gres=gpu:2");
        QStringList reasons{"fan check ticket=881 slot=3: awaiting part",
                            "x State=IDLE\nNodeName=evil [bob@1]"};
        for (quint32 seed = 0; seed < 6; ++seed)
            reasons << "x" + awkwardText(seed) + "x";
        for (const QString &reason : reasons) {
            lab::run("root",
                     "scontrol update NodeName=gpu-02 State=DRAIN Reason=" + bashWord(reason.toUtf8()));
            const Snapshot<Node> nodes = answerTo(listNodes());
            QCOMPARE(nodes.rows.size(), 3);
            const Node &node = *nodes.find("gpu-02");
            QCOMPARE(node.reason, reason);
            QCOMPARE(node.reasonUser, "root");
            QVERIFY(std::abs(node.reasonAt.secsTo(nodes.takenAt)) < 600);
            QCOMPARE(node.state, "draining");
            const GpuCounts gpus = countGpus({node});
            QCOMPARE((QList{*gpus.used, *gpus.free, *gpus.unavailable}), (QList<qint64>{2, 0, 6}));
        }
    }

    void listsAnyJobNameInTheQueueAndInAccounting()
    {
        QByteArrayList names{"r\xe9sum\xe9", "a\n12|x\n13", "ends\n", "\nstarts", QByteArray(200, 'n')};
        for (quint32 seed = 0; seed < 40; ++seed)
            names << awkwardBytes(seed);
        QStringList words;
        for (const QByteArray &name : names)
            words << bashWord(name);
        // They are eligible, or accounting would not list them, but can never start.
        const QStringList ids = lab::run("alice", "for name in " + words.join(u' ')
                                                      + "; do sbatch --parsable -t 3-0 "
                                                        "--job-name=\"$name\" --wrap true 2>/dev/null; done")
                                    .split(u'\n');
        QCOMPARE(ids.size(), names.size());

        const Snapshot<Job> queue = answerTo(listJobs(JobScope::Mine));
        QCOMPARE(queue.rows.size(), names.size());
        QCOMPARE(queue.unreadable, 0);
        for (qsizetype index = 0; index < ids.size(); ++index)
            QCOMPARE(queue.find(ids[index])->name, QString::fromUtf8(names[index]));

        lab::run("alice", "scancel -u alice");
        const Snapshot<Job> accounts = accountsWith(ids);
        QCOMPARE(accounts.unreadable, 0);
        for (qsizetype index = 0; index < ids.size(); ++index) {
            const Job *job = accounts.find(ids[index]);
            QVERIFY2(job, names[index].toPercentEncoding().constData());
            QCOMPARE(job->state, "CANCELLED");
            QCOMPARE(job->partition, "h100");
            // What becomes of other characters depends on the database's character set.
            if (std::ranges::all_of(names[index], [](char byte) { return uchar(byte) < 0x80; }))
                QCOMPARE(job->name,
                         QString::fromLatin1(names[index]).replace(u'"', u'`')); // As slurmdbd does.
        }
    }

    void readsPartitionsAndReservations()
    {
        QVERIFY(answerTo(listReservations()).rows.empty());
        const auto tidy = qScopeGuard([] {
            lab::run("root",
                     "scontrol delete ReservationName='fan swap'; scontrol delete PartitionName=short");
        });
        lab::run("root",
                 "scontrol create PartitionName=short Nodes=gpu-[02-03] MaxTime=90 MaxNodes=1 State=DRAIN "
                 "Hidden=YES AllowAccounts=research DenyQos=normal\n"
                 "scontrol create ReservationName='fan swap' StartTime=now+1days Duration=120 Users=root "
                 "Flags=MAINT,IGNORE_JOBS Nodes=gpu-[02-03]");
        const Snapshot<Partition> partitions = answerTo(listPartitions());
        QVERIFY(partitions.find("h100")->isDefault && partitions.find("debug")->isUnlimited);
        const Partition &made = *partitions.find("short");
        QCOMPARE(made.limitsText(), "Up to 1h 30m, 1 node");
        QVERIFY(made.isHidden && made.state == u"DRAIN" && !made.isDefault);
        QVERIFY(made.accounts.admits("research") && !made.accounts.admits("other"));
        QVERIFY(made.qos.admits("high") && !made.qos.admits("normal"));

        const Reservation reservation = answerTo(listReservations()).rows.at(0);
        QCOMPARE(reservation.name, "fan swap");
        QCOMPARE(reservation.nodeList, "gpu-[02-03]");
        QCOMPARE(reservation.startsAt.secsTo(reservation.endsAt), 7200);
        QVERIFY(reservation.isMaintenance);
    }

    void passesAnyTextThroughEveryLoginShell_data()
    {
        QTest::addColumn<QString>("user");
        QTest::newRow("bash") << "alice";
        QTest::newRow("tcsh") << "tess";
        QTest::newRow("zsh") << "zoe";
        QTest::newRow("fish") << "finn";
    }

    void passesAnyTextThroughEveryLoginShell()
    {
        QFETCH(QString, user);
        Link link(lab::target(user));
        QStringList words{""};
        for (quint32 seed = 0; seed < 300; ++seed)
            words << QString::fromUtf8(awkwardBytes(seed));
        const Command print{"printf", QStringList{"%s\\0"} + words};
        const QByteArray expected = words.join(QChar()).toUtf8() + '\0';
        QCOMPARE(link.output(print), expected);

        // What a plan shows, and the user may copy, means the same.
        const QString shell = user == u"zoe"     ? QString("zsh")
                              : user == u"alice" ? QString("bash")
                                                 : QString("sh");
        QCOMPARE(link.output({shell, {"-c", print.text()}}), expected);

        Command variable{"printenv", {"WORDS"}, {{"WORDS", words.join(u' ')}}};
        QCOMPARE(link.output(variable), words.join(u' ').toUtf8() + '\n');
    }

    void cleanupTestCase()
    {
        m_link.reset();
        lab::reset();
    }
};

QTEST_GUILESS_MAIN(UnusualValuesTest)
#include "unusual_values_test.moc"
