#include "base/utc_zone.h"
#include "batch/live/drafts.h"
#include "cluster/action_runner.h"
#include "cluster/store_thread.h"
#include "demo/demo_transport.h"
#include "settings/preferences.h"
#include "settings/profile_store.h"
#include "slurm/job_plans.h"
#include "store/records.h"
#include "support/testing.h"

#include <QDirIterator>
#include <QProcess>
#include <QRandomGenerator>
#include <QSettings>
#include <QSignalSpy>

#include <sys/stat.h>

using namespace gresdeck;
using namespace gresdeck::testing;

namespace {

/// The saved clusters and the history in one folder, as one run of the program has them.
struct Stores {
    explicit Stores(const QDir &folder)
        : profiles(folder.filePath("profiles.json")), opened(database.open(folder.filePath("history.sqlite")))
    {
    }

    Result<> saveProfile(const QString &name) const { return profiles.save({name, {"login"}}); }
    Result<> saveChange(const QString &name) const
    {
        return records.save(store::AuditEntry{.title = name, .command = QString(3000, u'x')});
    }

    /// Those that are missing from either.
    QStringList lacks(const QStringList &names)
    {
        QSet<QString> saved;
        QSet<QString> logged;
        for (const Profile &profile : profiles.load().value_or(QList<Profile>()))
            saved << profile.name;
        const Snapshot<store::AuditEntry> changes = records.latestChanges(100'000).value();
        for (const store::AuditEntry &change : changes.rows)
            logged << change.title;
        return (QSet(names.begin(), names.end()) - (saved & logged)).values();
    }

    bool isSound()
    {
        return opened && database.select("PRAGMA integrity_check") == store::Database::Rows{{"ok"}};
    }

    ProfileStore profiles;
    store::Database database;
    store::Records records{database, "me"};
    Result<> opened;
};

/// This program again, which stores one name after the other, and prints each once it is told that it is
/// stored.
class Writer : public QProcess
{
public:
    Writer(const QDir &folder, const QString &prefix, int count)
    {
        start(QCoreApplication::applicationFilePath(),
              {"--write", folder.path(), prefix, QString::number(count)});
    }

    QStringList stored()
    {
        return QString::fromUtf8(readAllStandardOutput()).split(u'\n', Qt::SkipEmptyParts);
    }

    static int run(const QStringList &arguments)
    {
        const Stores stores(arguments[0]);
        for (int number = 0; stores.opened && number < arguments[2].toInt(); ++number) {
            const QString name = arguments[1] + QString::number(number);
            // Each says so if the other writer has kept it waiting for too long.
            while (!stores.saveProfile(name)) {
            }
            while (!stores.saveChange(name)) {
            }
            QTextStream(stdout) << name + u'\n';
        }
        return stores.opened ? 0 : 1;
    }
};

QDir smallDisk()
{
    const QString folder = qEnvironmentVariable("GRESDECK_SMALL_DISK");
    if (folder.isEmpty())
        qFatal("This test needs a small disk. Start it with tests/run.");
    return folder;
}

/// Leaves only so many pages of the small disk free, for as long as it lives.
class Ballast : public QFile
{
public:
    explicit Ballast(int freePages) : QFile(smallDisk().filePath("ballast"))
    {
        constexpr qint64 page = 4096;
        open(WriteOnly | Unbuffered);
        while (write(QByteArray(page, 'x')) == page) {
        }
        resize(size() - freePages * page);
    }
    ~Ballast() override { remove(); }
};

QList<Drafts::Saved> load(Drafts &drafts)
{
    return await<QList<Drafts::Saved>>(std::bind_front(&Drafts::load, &drafts)).value();
}

} // namespace

/// What users have stored outlives a kill, a full disk, a second copy of the program, and an upgrade.
class DurabilityTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        isolate();
        qputenv("XDG_CONFIG_HOME", QFile::encodeName(smallDisk().filePath("config")));
        qputenv("XDG_DATA_HOME", QFile::encodeName(smallDisk().filePath("data")));
        umask(0);
    }

    void opensTheFirstPreferencesAndDrafts()
    {
        const QString settings = writeFile(smallDisk().filePath("config/gresdeck/gresdeck.conf"),
                                           readFile(sourcePath("tests/data/preferences-v1.conf")));
        QFile::setPermissions(settings, QFile::Permissions(0x6644));
        setPreference("language", "de");
        QCOMPARE(preference("theme"), "dark");
        QCOMPARE(preference("thresholds"), "idleFor=300 lagBy=10");
        QCOMPARE(preference("jobs/columns"), "id name state gpus");
        QVERIFY(!notifies.isOn() && notifiesOfFindings.isOn());

        // The folder of a cluster named Atlas.
        writeFile(smallDisk().filePath("data/gresdeck/gresdeck/drafts/9dee1c0ed39ef4e2/one.json"),
                  readFile(sourcePath("tests/data/draft-v1.json")));
        Drafts drafts("Atlas");
        const Drafts::Saved saved = load(drafts).value(0);
        QCOMPARE(saved.draft, (Draft{"#!/bin/bash\n#SBATCH --gpus=8\npython train.py \"$@\"\n",
                                     "/home/ada/run", "--name 'größe'", "train.sbatch"}));
        QCOMPARE(saved.savedAt, QDateTime(QDate(2026, 3, 4), QTime(5, 6, 7, 890), utcZone));
    }

    void closesItsFilesToOthers()
    {
        VERIFY_OK(ProfileStore().save({"a", {"login"}}));
        store::Database database;
        VERIFY_OK(database.open(store::Database::defaultPath()));
        Drafts("Tern").save("two", {"hostname"});

        QStringList entries{smallDisk().filePath("config/gresdeck"), smallDisk().filePath("data/gresdeck")};
        for (QDirIterator walk(smallDisk().path(), QDir::Files, QDirIterator::Subdirectories);
             walk.hasNext();)
            entries << walk.next();
        QCOMPARE(entries.size(), 7);
        for (const QString &entry : std::as_const(entries))
            QVERIFY2((QFile::permissions(entry).toInt() & 0x77) == 0, qPrintable(entry));
    }

    // With a page or two left, the lock and the journal still fit, and only the data does not.
    void losesNothingOnAFullDisk()
    {
        Stores stores(smallDisk().filePath("full"));
        QStringList names{"first"};
        QVERIFY(stores.saveProfile(names[0]) && stores.saveChange(names[0]));
        Drafts drafts("Full");
        const QSignalSpy complaints(&drafts, &Drafts::failed);
        drafts.save("one", {"kept"});
        QCOMPARE(load(drafts).size(), 1);

        QStringList refusals;
        for (int freePages = 0; freePages < 12; ++freePages) {
            const Ballast ballast(freePages);
            const QString name = QString::number(freePages);
            const Result<> saved = stores.saveProfile(name);
            const Result<> logged = stores.saveChange(name);
            refusals << complaint(saved) << complaint(logged);
            if (saved && logged)
                names << name;
            const QString filler = QString(6000, u'x') + name;
            const Result<> chosen = setPreference("filler", filler);
            QCOMPARE(readFile(QSettings().fileName()).contains(filler.toUtf8()), chosen.has_value());
            refusals << complaint(chosen);
            drafts.save("one", {QString(100'000, u'x')});

            QCOMPARE(load(drafts).value(0).draft.script, "kept");
            VERIFY_CONTAINS(readFile(QSettings().fileName()), "theme=dark");
            QCOMPARE(stores.lacks(names), QStringList());
        }
        VERIFY_CONTAINS(refusals.join(u' '), "profiles.json: No space left on device");
        VERIFY_CONTAINS(refusals.join(u' '), "gresdeck.conf: No space left on device");
        VERIFY_CONTAINS(refusals.join(u' '), "disk is full");
        QVERIFY(complaints.size() == 12);
        VERIFY_CONTAINS(complaints.constLast().constFirst().value<Error>().message,
                        "No space left on device");
        QVERIFY(stores.saveProfile("last") && stores.saveChange("last") && stores.isSound());
    }

    void changesNothingOnAFullDiskUnlessToldTo()
    {
        Cluster cluster("demo", std::make_unique<demo::DemoTransport>(), {}, "demo");
        cluster.watch();
        EVENTUALLY(cluster.jobList().find("4182"));
        const auto cancel = [&cluster](const QString &id, bool needsRecord) {
            Plan plan = slurm::cancelPlan(cluster.jobList().rows({id}), "you").value();
            plan.needsRecord = needsRecord;
            return await<QByteArray>(std::bind_front(ActionRunner::start, std::ref(cluster), plan));
        };
        const auto isRunning = [&cluster](const QString &id) {
            return await<slurm::Job>(std::bind_front(&Cluster::findJob, &cluster, id)).value().isRunning();
        };
        const auto messages = [&cluster] {
            QStringList all;
            const auto changes = await<Snapshot<store::AuditEntry>>(
                std::bind_front(&AuditTrail::findChanges, &cluster.audit()));
            for (const store::AuditEntry &change : changes.value().rows)
                all << change.status + u' ' + change.message;
            return all;
        };
        {
            const Ballast ballast(0);
            const Result<QByteArray> refused = cancel("4182", true);
            VERIFY_CONTAINS(complaint(refused), "disk is full");
            QCOMPARE(refused.error().cause, Cause::NotRecorded);
            QVERIFY(isRunning("4182"));
            QVERIFY(cancel("4182", false) && !isRunning("4182"));
            EVENTUALLY(messages().filter("done Not on disk: ").size() == 1);
        }
        QVERIFY(cancel("4188", true) && !isRunning("4188"));
        EVENTUALLY(messages().filter("done ").size() == 2);
        QVERIFY(!cluster.store().error());
    }

    void losesNothingWhenKilled()
    {
        const QDir folder(QDir::home().filePath("killed"));
        QRandomGenerator random(1);
        QStringList names;
        for (int round = 0; round < 20; ++round) {
            Writer writer(folder, QString("round %1: ").arg(round), 1'000'000);
            QVERIFY(writer.waitForReadyRead(patience));
            QThread::usleep(random.bounded(20'000));
            writer.kill();
            QVERIFY(writer.waitForFinished());
            names << writer.stored();

            Stores stores(folder);
            QVERIFY(stores.isSound());
            QCOMPARE(stores.lacks(names), QStringList());
        }
    }

    void losesNothingBesideAnotherCopy()
    {
        const QDir folder(QDir::home().filePath("shared"));
        Writer one(folder, "one ", 60);
        Writer other(folder, "other ", 60);
        QVERIFY(one.waitForFinished(3 * patience)
                && (other.state() == QProcess::NotRunning || other.waitForFinished(3 * patience)));
        const QStringList names = one.stored() + other.stored();
        QCOMPARE(names.size(), 120);
        Stores stores(folder);
        QVERIFY(stores.isSound());
        QCOMPARE(stores.lacks(names), QStringList());
    }
};

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    if (QCoreApplication::arguments().value(1) == u"--write")
        return Writer::run(QCoreApplication::arguments().mid(2));
    DurabilityTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "durability_test.moc"
