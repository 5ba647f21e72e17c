#include "diagnosis/cluster/checks.h"
#include "slurm/errors.h"
#include "support/rule_rounds.h"
#include "support/testing.h"

using namespace gresdeck;

namespace {

constexpr qint64 now = 1'800'000'000;

Result<Reading> says(const QString &output, const QString &errors = {}, int status = 0)
{
    return Reading{"command", status, output, errors, QDateTime::fromSecsSinceEpoch(now)};
}

Result<Reading> fails(const QString &errors)
{
    return says({}, errors + u'\n', 1);
}

Result<Reading> silence()
{
    return failure(ErrorKind::Unreachable, "No answer.");
}

Result<Reading> munge(int lead)
{
    return says(
        QString("STATUS: Success (0)\nENCODE_TIME:     2027-01-15 08:00:00 +0000 (%1)\n").arg(now + lead));
}

Result<Reading> sackd(int lead)
{
    return says(QString("/run/slurm/sack.socket\nTime: 2027-01-15 08:00:00 +0000 (%1)\n").arg(now + lead));
}

Result<Reading> sdiag(int backlog, int lead = 0)
{
    return says(QString("sdiag output at Fri Jan 15 08:00:00 2027 (%1)\nAgent queue size:     5000\n"
                        "DBD Agent queue size: %2\n")
                    .arg(now + lead)
                    .arg(backlog));
}

Result<Reading> ping(const QString &primary, const QString &backup)
{
    return says(QString("Slurmctld(primary) at ctl-1 is %1\nSlurmctld(backup) at ctl-2 is %2\n")
                    .arg(primary, backup));
}

Result<Reading> partitions(const QString &second, const QString &first = "State=UP TotalNodes=4")
{
    return says("PartitionName=h100 " + first + "\nPartitionName=debug " + second + u'\n');
}

Result<Reading> mounts(const QString &mounted, const QString &expected)
{
    return says("home /home/ada\n/proc/mounts / ext4 -\n/proc/mounts " + mounted + "\n/etc/fstab " + expected
                + u'\n');
}

QString folder(int number, const QString &mount, const QString &space = "1000 100 900 10%",
               const QString &inodes = "1000 100 900 10%", const QString &outcome = "written")
{
    return QString("%1 space fs:/a b %3 %2\n%1 inodes fs:/a b %4 %2\n%1 %5\n%1 done\n")
        .arg(QString::number(number), mount, space, inodes, outcome);
}

Result<Reading> shared(const QString &space, const QString &inodes = "1000 100 900 10%",
                       const QString &outcome = "written")
{
    return says(folder(0, "/") + folder(1, "/pfs", space, inodes, outcome));
}

/// A healthy cluster, but for the changes. It answers only what it is asked.
Diagnosis examine(const Readings &changes, const std::optional<Error> &closed = {})
{
    Readings answers{{"host", says("login-1\n")},
                     {"ping", ping("UP", "UP")},
                     {"partitions", partitions("State=UP TotalNodes=1")},
                     {"clock", munge(0)},
                     {"mounts", mounts("/pfs lustre -", "/pfs/ lustre -")},
                     {"storage", shared("1000 100 900 10%")},
                     {"accounting", says("SLURMDBD_VERSION       = 24.11.5\n")},
                     {"sdiag", sdiag(0)},
                     {"config", says("MaxDBDMsgs              = 20000\nSLURM_VERSION           = 24.11.5\n")},
                     {"versions", says("24.11.3|gpu-[1-4]\nN/A|cloud-1\n")},
                     {"nodes", says("")},
                     {"pyxis", says("Usage: srun\n      --container-image=[USER@]IMAGE\n")}};
    answers.insert(changes);
    const diagnosis::ClusterFacts facts{.name = "west", .site = {.release = "24.11.5"}, .closed = closed};
    return testing::judgeInRounds(diagnosis::judgeCluster, facts,
                                  [&answers](const QString &name, const Probe &) {
                                      return answers.value(name, fails("not expected"));
                                  });
}

QString idsOf(const Diagnosis &diagnosis)
{
    QStringList ids;
    for (const Finding &finding : diagnosis.findings)
        ids << finding.id + QStringList{"?", "", "!"}.at(int(finding.severity));
    return ids.join(u' ');
}

// As a column, the bare map would need readings that can be compared.
struct Changes {
    Readings readings;
};

/// `ids` are all the findings, with ! after an error and ? after a note.
void row(const char *name, const Readings &changes, const QString &ids = {}, const QString &title = {})
{
    QTest::newRow(name) << Changes{changes} << ids << title;
}

void addControllerRows()
{
    const auto said = [](const QString &errors) { return Readings{{"partitions", fails(errors)}}; };
    const auto hungUp = fails("slurm_load_partitions: Zero Bytes were transmitted or received");
    row("silent link", {{"host", silence()}}, "connection!");
    row("no uname", {{"host", says({}, "uname: not found", 127)}});
    row("no Slurm", said("sh: 1: exec: scontrol: not found"), "slurm-missing!", "login-1");
    row("something else not found", said("wrapper: jq: not found"), "slurm-error!", "jq: not found");
    row("bad slurm.conf", said("scontrol: fatal: Unable to process configuration file"), "slurm-config!");
    row("configless", said("scontrol: fatal: Could not establish a configuration source"), "slurm-config!");
    row("defunct option",
        {{"partitions", says("PartitionName=a State=UP\n", "error: Ignoring obsolete option")}});
    row("no munged", said("error: Munge encode failed: Failed to access\nProtocol authentication error"),
        "munge-socket!");
    row("munge on another socket", {{"clock", fails("munge: Error: Failed to access")}});
    row("no sackd", said("error: failed to connect to any sack sockets\nProtocol authentication error"),
        "sackd-socket!");
    row("hung up on", {{"partitions", hungUp}}, "munge-key!", "most likely");
    row("told of the key",
        {{"partitions", fails("Munge decode failed: Invalid credential")}, {"clock", munge(900)}},
        "munge-key!", "is not the controller's");
    row("hung up on, clock wrong", {{"partitions", hungUp}, {"clock", munge(-600)}}, "munge-clock!", "10m");
    row("hung up on, clock nearly right", {{"partitions", hungUp}, {"clock", munge(200)}}, "munge-key!");
    row("told of the clock", said("Munge decode failed: Rewound credential\nProtocol authentication error"),
        "munge-clock!");
    row("drift", {{"clock", munge(180)}}, "clock-drift", "3m 00s");
    row("slight drift", {{"clock", munge(100)}});
    row("this computer's clock is wrong", {{"clock", munge(3600)}, {"sdiag", sdiag(0, 3600)}});
    const auto refused = fails("slurm_load_partitions error: Protocol authentication error");
    row("auth/slurm, refused", {{"partitions", refused}, {"clock", sackd(600)}}, "sackd-key!", "slurm.key");
    row("auth/slurm, clock behind", {{"partitions", refused}, {"clock", sackd(-90)}}, "sackd-clock!",
        "1m 30s");
    row("auth/slurm, drift", {{"clock", sackd(-40)}}, "clock-drift", "40s");
    row("auth/slurm, slight drift", {{"clock", sackd(10)}});
    row("refused version", said("Incompatible versions of client and server code"), "version-refused!");
    row("unknown name",
        said("error: slurm_set_addr: Unable to resolve \"ctl\"\nUnable to contact slurm controller"),
        "controller-name!");
    row("down", said("Unable to contact slurm controller (connect failure)"), "controller-down!", "ctl-1");
    row("down, and commands keep trying", {{"partitions", silence()}, {"ping", ping("DOWN", "DOWN")}},
        "controller-down!");
    row("stuck", said("Socket timed out on send/recv operation"), "controller-hung!");
    row("answers only pings", {{"partitions", silence()}}, "controller-hung!");
    row("link fails on the way",
        {{"partitions", silence()}, {"clock", silence()}, {"accounting", silence()}});
    row("private partitions", said("slurm_load_partitions error: Access/permission denied"));
    row("failed over", {{"ping", ping("DOWN", "UP")}}, "controller-failover", "ctl-2 has taken over");
    row("no backup", {{"ping", ping("UP", "DOWN")}}, "controller-backup", "ctl-2 is down");
}

void addAccountingRows()
{
    const auto down =
        fails("error: failed to open persistent connection to host:dbd:6819: Connection refused");
    row("slurmdbd down", {{"accounting", down}}, "accounting-down!");
    row("slurmdbd down, with its backlog", {{"accounting", down}, {"sdiag", sdiag(15'000)}},
        "accounting-down!");
    row("slurmdbd and controller down",
        {{"accounting", down}, {"partitions", fails("Unable to contact slurm controller")}},
        "controller-down! accounting-down!");
    row("slurmdbd out of reach for want of munge",
        {{"accounting", down}, {"partitions", fails("Munge encode failed")}}, "munge-socket!");
    row("database down", {{"accounting", fails("Sending PersistInit msg: Unable to connect to database")}},
        "accounting-database!");
    row("slurmdbd refuses", {{"accounting", fails("Failed to unpack SLURM_PERSIST_INIT message")}},
        "accounting-refused!");
    row("slurmdbd silent", {{"accounting", silence()}}, "accounting-hung!");
    row("backup slurmdbd answers", {{"accounting", says("SLURMDBD_VERSION = 24.11.5\n", down->errors)}});
    row("no accounting",
        {{"accounting", fails("You are not running a supported accounting_storage plugin")}});
    row("backlog", {{"sdiag", sdiag(1000)}}, "accounting-backlog", "1000");
    row("backlog half full", {{"sdiag", sdiag(10'000)}}, "accounting-backlog!");
    row("a burst", {{"sdiag", sdiag(999)}});
}

void addStorageRows()
{
    const QString roomy = "1000 100 900 10%";
    const QString full = "1000 1000 0 100%";
    const auto homeSays = [&](const QString &outcome) {
        return Readings{{"storage", says(folder(0, "/", roomy, roomy, outcome) + folder(1, "/pfs"))}};
    };
    row("full", {{"storage", shared(full, roomy, "dd: No space left on device")}}, "storage-full!", "/pfs");
    row("nearly full", {{"storage", shared("41943040 39845888 2097152 95%")}}, "storage-nearly-full",
        "95% full, with 2 GiB");
    row("well filled", {{"storage", shared("1000 940 60 94%")}});
    row("no inodes", {{"storage", shared(roomy, full, "mktemp: No space left on device")}},
        "storage-inodes!");
    row("few inodes", {{"storage", shared(roomy, "1000 970 30 97%")}}, "storage-nearly-full",
        "97% of its inodes");
    row("inodes not counted", {{"storage", shared(roomy, "0 0 0 -")}});
    row("quota", homeSays("dd: Disk quota exceeded"), "storage-quota!", "/home/ada");
    row("home read-only", homeSays("mktemp: Read-only file system"), "storage-read-only!");
    row("home forbidden", homeSays("mktemp: Permission denied"), "storage-error!");
    row("stale", {{"storage", says(folder(0, "/") + "1 df: /pfs: Stale file handle\n1 done\n")}},
        "storage-error!", "Stale file handle");
    row("another group's", {{"storage", says(folder(0, "/") + "1 df: /pfs: Permission denied\n1 done\n")}});
    row("hung", {{"storage", says(folder(0, "/"))}}, "storage-hung!", "/pfs");
    row("slow", {{"storage", says(folder(0, "/") + "1 space fs 1000 100 900 10% /pfs\n")}}, "storage-slow");
    row("turned read-only", {{"mounts", mounts("/pfs lustre -,ro", "/pfs lustre -")}}, "storage-read-only!");
    row("read-only and full by design",
        {{"mounts", mounts("/pfs lustre -,ro", "/pfs lustre -,ro")}, {"storage", shared(full)}});
    row("not mounted", {{"mounts", mounts("/proc proc -", "/my\\040data nfs -")}}, "storage-unmounted!",
        "/my data");
    row("mounted on demand", {{"mounts", mounts("/proc proc -", "/pfs nfs -,noauto")}});
    row("local disk not mounted", {{"mounts", mounts("/proc proc -", "/scratch xfs -")}});
    row("home not mounted",
        {{"mounts", mounts("/proc proc -", "/home nfs -")},
         {"storage", says("0 df: No such file\n0 done\n")}},
        "storage-unmounted!");
    row("home on the full one",
        {{"mounts", mounts("/home nfs4 -", "/home nfs -")},
         {"storage", says(folder(0, "/home", full) + folder(1, "/home", full))}},
        "storage-full!");
    row("somebody else's home",
        {{"mounts", mounts("/home/bob nfs4 -", "/ ext4 -")}, {"storage", says(folder(0, "/"))}});
}

void addOtherRows()
{
    row("partition down", {{"partitions", partitions("State=DOWN")}}, "partition-down", "debug");
    row("partition draining", {{"partitions", partitions("State=DRAIN")}}, "partition-drain");
    row("hidden partition inactive", {{"partitions", partitions("State=INACTIVE Hidden=YES")}},
        "partition-inactive?");
    row("no partition up", {{"partitions", partitions("State=DRAIN", "State=DOWN")}},
        "partition-down! partition-drain!");
    row("default partition empty", {{"partitions", partitions("State=UP Default=YES TotalNodes=0")}},
        "partition-empty");
    row("spare partition empty", {{"partitions", partitions("State=UP TotalNodes=0")}}, "partition-empty?");
    row("nodes three releases behind", {{"versions", says("23.02.7|gpu-1\n")}}, "version-mixed?", "gpu-1");
    row("nodes four behind", {{"versions", says("22.05.8|gpu-1\n22.05.8|gpu-7\n")}}, "version-skew!",
        "gpu-1,gpu-7");
    row("nodes ahead", {{"versions", says("25.05.1|gpu-1\n")}}, "version-skew!");
    row("accounting ahead", {{"accounting", says("SLURMDBD_VERSION = 25.11.0\n")}}, "version-mixed?");
    row("accounting behind", {{"accounting", says("SLURMDBD_VERSION = 24.05.4\n")}}, "version-skew!");
    row("three behind an old controller",
        {{"config", says("SLURM_VERSION = 24.05.1\n")}, {"versions", says("22.05.8|gpu-1\n")}},
        "version-skew! version-skew! version-mixed?", "login node");
    const QString dlopen = "srun: error: spank: /usr/lib/spank_pyxis.so: Dlopen of plugin file failed\n";
    row("no Pyxis", {{"pyxis", says("Usage: srun\n")}}, "pyxis-absent?");
    row("Pyxis does not load", {{"pyxis", says("Usage: srun\n", dlopen)}}, "pyxis-broken");
    row("required plug-in", {{"pyxis", fails(dlopen + "srun: error: Plug-in initialization failed")}},
        "plugin-broken!");
    row("another optional plug-in",
        {{"pyxis", says("--container-image=\n", "spank: x11.so: Dlopen of plugin file failed")}});
    row("no srun", {{"pyxis", fails("srun: not found")}});
}

} // namespace

class ClusterRulesTest : public QObject
{
    Q_OBJECT

private slots:
    void findsTheCauseAndNothingElse_data()
    {
        QTest::addColumn<Changes>("changes");
        QTest::addColumn<QString>("ids");
        QTest::addColumn<QString>("title");
        row("healthy", {});
        addControllerRows();
        addAccountingRows();
        addStorageRows();
        addOtherRows();
    }

    void findsTheCauseAndNothingElse()
    {
        QFETCH(Changes, changes);
        QFETCH(QString, ids);
        QFETCH(QString, title);
        const Diagnosis diagnosis = examine(changes.readings);
        QCOMPARE(idsOf(diagnosis), ids);
        const Finding first = diagnosis.findings.value(0);
        VERIFY_CONTAINS(first.title, title);
        QVERIFY(
            !(first.title + first.explanation + first.fixes.join(u' ')).contains(QRegularExpression("%\\d")));
    }

    void asksAControllerThatIsDownNothingMore()
    {
        const Diagnosis diagnosis = examine({{"partitions", fails("Unable to contact slurm controller")}});
        QCOMPARE(diagnosis.readings.keys().join(u' '),
                 "accounting clock host mounts partitions ping pyxis storage");
        QVERIFY(diagnosis.notChecked.contains(Unchecked{"Nodes", "The controller does not answer."}));
        VERIFY_CONTAINS(diagnosis.passed.join(u' '), "Accounting answers");
    }

    void saysWhyTheClusterIsClosed()
    {
        const Error lost{.kind = ErrorKind::Unreachable, .message = "No route.", .advice = "Use the VPN."};
        const Diagnosis unreachable = examine({{"host", silence()}}, lost);
        QCOMPARE(unreachable.findings.value(0).title, lost.message);
        QCOMPARE(unreachable.findings.value(0).fixes, QStringList{lost.advice});
        QCOMPARE(unreachable.readings.keys(), QStringList{"host"});

        const Diagnosis missing = examine({}, slurm::slurmNotFound());
        QCOMPARE(idsOf(missing), "slurm-missing!");
        QCOMPARE(missing.readings.keys().join(u' '), "host mounts storage");
    }

    void notesWhatTheTransportWarnedOf()
    {
        const Diagnosis diagnosis = diagnosis::judgeCluster(
            {{.readings = {{"host", says("login-1")}}}, {.warnings = {"An option is ignored."}}});
        QCOMPARE(idsOf(diagnosis), "connection-note?");
    }

    void passesNothingThatItCouldNotRead()
    {
        const Diagnosis healthy = examine({});
        for (const QString &name :
             QStringList{"clock", "mounts", "storage", "accounting", "sdiag", "config", "pyxis"}) {
            const Diagnosis diagnosis = examine({{name, fails("broken")}});
            QCOMPARE(idsOf(diagnosis), "");
            QVERIFY2(diagnosis.passed.size() < healthy.passed.size(), qPrintable(name));
            QVERIFY2(diagnosis.notChecked.size() > healthy.notChecked.size(), qPrintable(name));
        }
    }
};

QTEST_GUILESS_MAIN(ClusterRulesTest)
#include "cluster_rules_test.moc"
