#include "diagnosis/kubernetes/context.h"

// What the daemons' logs say when they cannot work.
namespace gresdeck::diagnosis::pods {
namespace {

struct Sign {
    QString id;
    QList<Role> roles; ///< Empty for all.
    Health upTo;       ///< In a healthier daemon, these words are about something that has passed.
    QString pattern;   ///< Its group, if it has one, is %2 of the title.
    QString sequel;    ///< The lines that go with it. A fatal line that is not among them has another cause.
    QString title;     ///< %1 is the pods.
    QString explanation;
    QStringList fixes;
};

// The first match wins. A controller without munge also blames accounting, so munge stands before that.
QList<Sign> catalogue()
{
    using enum Health;
    const QString unparsed = "Parsing error|Unable to process configuration file|Could not open/read/parse";
    const QString noAccounting = "slurmdbd and/or database must be up|You are running with a database but|"
                                 "Retrying initial connection to slurmdbd";
    const QString noSockets = "Munge (en|de)code failed|munged is up|out of sync clocks|" + noAccounting;
    const QString atSource = Tr::tr("Correct it in the Helm values or the operator's object. An edit of the "
                                    "ConfigMap is overwritten.");
    const QString keepState =
        Tr::tr("Keep the state as it is, and never start slurmctld with -c: that erases "
               "every job.");
    const QString noHistory = Tr::tr("Jobs still run, and the controller keeps their records for later.");
    const QString converts =
        Tr::tr("slurmdbd converts the database of two or three earlier releases, and of no later one.");
    const QString goBack = Tr::tr("Go back to the release that wrote the database, or restore its snapshot.");
    const QString mustBeUp = "database must be up|Connection failed to host";
    // clang-format off
    return {
        {"kube-config-line", {}, Failing, R"(Parse error in file (\S+ line \d+))", unparsed,
         Tr::tr("An error in %2 keeps Slurm from starting in %1."),
         Tr::tr("Daemons that are running keep their old settings, but would not start again with this file."),
         {atSource}},
        {"kube-partition-nodes", {Role::Controller}, Failing, R"(Invalid node names in partition (\S+))",
         "invalid node name",
         Tr::tr("The partition %2 names nodes that do not exist, so the controller exits in %1."),
         Tr::tr("That happens when a NodeSet is removed or renamed and a partition still lists it."),
         {Tr::tr("Take those names out of the partition, or bring their NodeSet back."), atSource}},
        {"kube-config", {}, Failing,
         R"((?|error at (unrecognized key: \w+)|fatal: ([^.]* has been removed)|(cannot find \w+ plugin for \S+)|(Unable to process configuration file|Could not open/read/parse \S+)))",
         "error: |fatal: .*(?i:initiali[sz]|plugin)",
         Tr::tr("Slurm rejects its configuration in %1: “%2”."),
         Tr::tr("Daemons that are running keep their old settings, but would not start again with this file."), {atSource}},
        {"kube-state-unwritable", {Role::Controller}, Answering,
         R"((Incorrect permissions on|Unable to stat) state save loc|fatal: mkdir\(|Can't save state|fatal: .*failed to create file)",
         "state save", Tr::tr("The controller cannot write its state in %1."),
         Tr::tr("StateSaveLocation holds the queue. Its volume is read-only, full or stale, or does not belong "
                "to SlurmUser."),
         {Tr::tr("Check the volume's mount and free space, and its owner against the pod's fsGroup."), keepState}},
        {"kube-state-foreign", {Role::Controller}, Failing,
         "fatal: (Can not recover .*incompatible|CLUSTER (NAME|ID) MISMATCH)", "Can not recover",
         Tr::tr("The controller in %1 finds the state of another cluster, or of a release that it cannot read."),
         Tr::tr("Slurm reads the state of two or three earlier releases, and of no later one."),
         {Tr::tr("Go back to the image and the ClusterName that wrote the state."), keepState}},
        {"kube-munged", {}, Failing, R"(munged: Error: +(.*))", "munged: ",
         Tr::tr("munged does not start in %1: “%2”."),
         Tr::tr("Without it, Slurm in the same pod can authenticate nothing."),
         {Tr::tr("Check the key's Secret and its mount. munged wants a key that only its own user can read.")}},
        {"kube-munge-socket", {}, Failing, "Munge (en|de)code failed: Failed to (access|connect)", noSockets,
         Tr::tr("Slurm cannot reach munged in %1."),
         Tr::tr("munged runs in a container of its own, and the two must share the folder of its socket."),
         {Tr::tr("Check that the munged container runs, and that both containers mount the same volume at "
                 "/run/munge.")}},
        {"kube-munge-refused", {}, Failing, "Munge decode failed: ((?:Invalid|Expired|Rewound) credential)", noSockets,
         Tr::tr("munge rejects the messages that reach %1: “%2”."),
         Tr::tr("“Invalid” means that the keys differ. “Expired” and “Rewound” mean the clocks."),
         {Tr::tr("Give every pod the same key and every Node the same time, and restart the pods that had another.")}},
        {"kube-accounting-unreachable", {Role::Controller}, Silent, noAccounting,
         "failed to open persistent connection|PersistInit|Association database appears down",
         Tr::tr("The controller in %1 cannot start, because it cannot reach accounting."),
         Tr::tr("It has no saved copy of the accounts to start from, so it needs slurmdbd."),
         {Tr::tr("Bring accounting up first. If it is up, check its Service against AccountingStorageHost.")}},
        {"kube-database-credentials", {Role::Accounting}, Silent,
         R"(mysql_real_connect failed: (1044|1045|1698) )", mustBeUp,
         Tr::tr("The database rejects the credentials of accounting in %1."),
         Tr::tr("slurmdbd reads its password only when it starts, and a database keeps its own when the Secret "
                "changes.") + u' ' + noHistory,
         {Tr::tr("If the Secret has changed since this pod started, restart accounting."),
          Tr::tr("Otherwise give the database's user the password that is in the Secret.")}},
        {"kube-database-full", {Role::Accounting, Role::Database}, Answering,
         R"(table '[^']*' is full|Disk (is )?full|No space left on device|(?i:errcode|error|errno):? 28\b)",
         "mysql_query failed|(?i:table|InnoDB)",
         Tr::tr("The database has no room left, says the log of %1."), noHistory,
         {Tr::tr("Enlarge the database's volume claim. Then let slurmdbd purge or archive old records.")}},
        {"kube-database-refused", {Role::Accounting}, Silent,
         R"(mysql_real_connect failed: (1040|1129|1130|200[2356]|2013) )", mustBeUp,
         Tr::tr("Accounting in %1 gets no connection to its database."), noHistory,
         {Tr::tr("Bring the database up. If it is up, check its Service against StorageHost and StoragePort.")}},
        {"kube-database-schema", {Role::Accounting}, Failing,
         "fatal: Database schema is too old", "schema",
         Tr::tr("Accounting in %1 cannot use the database's schema, which is too old."), converts, {goBack}},
        {"kube-database-schema", {Role::Accounting}, Failing,
         "fatal: Database schema is from a newer version", "schema",
         Tr::tr("Accounting in %1 cannot use the database's schema, which is from a newer version."), converts,
         {goBack}},
    };
    // clang-format on
}

} // namespace

QString sinceStart(const Reading &log)
{
    static const QRegularExpression started(
        R"(.*(Running as primary controller|slurmdbd version \S+ started|ready for connections).*)");
    return log.lines().mid(log.lines().lastIndexOf(started) + 1).join(u'\n');
}

std::optional<Finding> causeIn(const Reading &log, Role role, Health health)
{
    static const QList<Sign> signs = catalogue();
    Reading rest = log;
    rest.output = sinceStart(log);
    const QStringList fatals = rest.lines().filter(u"fatal: ");
    for (const Sign &sign : signs) {
        if (health > sign.upTo || !(sign.roles.isEmpty() || sign.roles.contains(role)))
            continue;
        const QString related = sign.pattern + u'|' + sign.sequel;
        const auto match = QRegularExpression(sign.pattern).match(rest.output);
        if (!match.hasMatch() || (!fatals.isEmpty() && !has(fatals.constLast(), related)))
            continue;
        // Retries can push the line that matters out of the last few.
        const QString evidence = rest.quoteLast(related, 5);
        return Finding{.id = sign.id,
                       .severity = Severity::Error,
                       .title = QString(sign.title).replace("%1", who).replace("%2", match.captured(1)),
                       .explanation = sign.explanation,
                       .evidence = {has(evidence, sign.pattern) ? evidence : rest.quoteLast(sign.pattern, 2)},
                       .fixes = sign.fixes};
    }
    return {};
}

} // namespace gresdeck::diagnosis::pods
