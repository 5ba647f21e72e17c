#include "base/text.h"
#include "base/tr.h"
#include "diagnosis/cluster/context.h"
#include "slurm/errors.h"

using namespace std::chrono_literals;

// The connection, and the daemons that Slurm's commands talk to.
namespace gresdeck::diagnosis::checkup {
namespace {

/// How far apart clocks may be. A reading's time is only good to some seconds.
struct Skews {
    std::chrono::seconds worrying;
    std::chrono::seconds fatal;
};
constexpr Skews mungeSkews{120s, 280s}; // Its credentials are good for five minutes,
constexpr Skews sackSkews{30s, 55s};    // and auth/slurm's for one.

const QString loginTime = "(?:ENCODE_TIME|Time)";

// A busy controller is a few hundred messages ahead of accounting now and then.
constexpr qint64 worryingBacklog = 1000;

/// What a command's complaint means. In the texts, %1 is the login node and %2 the daemon's host.
struct Fault {
    QString id;
    QString pattern;
    QString title;
    QString explanation;
    QString fix;
    Reach leaves = Reach::LoginNode;
};

// The first match wins. Slurm ends each complaint with its vaguest words, so causes stand first.
QList<Fault> controllerFaults()
{
    const QString jobsGoOn = Tr::tr("Running jobs continue, but none can be listed, submitted or started.");
    return {
        {"slurm-missing",
         R"(\b(sinfo|scontrol)\W*: (command )?not found|scontrol\W*: No such file)",
         Tr::tr("Slurm's commands were not found on %1."),
         {},
         slurm::slurmNotFound().advice},
        {"slurm-config", "Unable to process configuration file|Could not establish a configuration source",
         Tr::tr("Slurm's commands cannot read slurm.conf on %1."),
         Tr::tr(
             "Daemons that are running keep their old settings, but would not start again with this file."),
         Tr::tr("Correct or restore slurm.conf before any daemon is restarted.")},
        {"munge-socket", "Munge encode failed",
         Tr::tr("munged does not answer on %1, so Slurm can authenticate nobody there."),
         Tr::tr("Every Slurm command gets its credential through munged's socket. The controller may well be "
                "up."),
         Tr::tr("Start munged on %1. If it does not stay up, its log says why: often the owner or mode of "
                "its key.")},
        {"sackd-socket", "failed to connect to any sack sockets",
         Tr::tr("sackd does not answer on %1, so Slurm can authenticate nobody there."),
         Tr::tr("With auth/slurm, every Slurm command gets its credential from sackd."),
         Tr::tr("Start sackd on %1.")},
        {"munge-clock", "(Rewound|Expired) credential|out of sync clocks",
         Tr::tr("The clocks of %1 and the controller are too far apart for munge."),
         Tr::tr("Munge rejects a credential whose time is more than five minutes off."),
         Tr::tr("Synchronise the clocks of all hosts, with chrony or another NTP client.")},
        {"version-refused", "Incompatible versions of client and server|Protocol version has changed",
         Tr::tr("The controller does not understand the release of Slurm on %1."),
         Tr::tr("Commands must not be newer than the controller, nor more than two or three major releases "
                "older."),
         Tr::tr("Install the controller's release on %1, or load the module that has it.")},
        {"munge-key", "Munge decode failed: Invalid credential",
         Tr::tr("The munge key of %1 is not the controller's."),
         Tr::tr("Every host must have the same key, and munged reads it only when it starts."),
         Tr::tr("Copy the controller's key to %1, and restart munged there.")},
        // Most releases hang up on a credential that they reject, and tell only their own log why.
        {"munge-key",
         "Zero Bytes were transmitted|Protocol authentication error|Invalid authentication credential",
         Tr::tr("The controller is up but turns %1 away, most likely because their munge keys differ."),
         Tr::tr("Only the controller's log tells for certain. “Invalid credential” there means the key, "
                "“Expired” or “Rewound credential” a clock, and “Incompatible versions” that %1 has a Slurm "
                "that is too new or too old."),
         Tr::tr("Compare the keys' checksums. If they differ, copy the controller's key to %1, and restart "
                "munged there.")},
        {"controller-name",
         R"(Unable to resolve "|getaddrinfo\(.*\) failed)",
         Tr::tr("%1 cannot resolve the name of the controller's host."),
         {},
         Tr::tr("Check SlurmctldHost in slurm.conf, and DNS or /etc/hosts on %1."),
         Reach::Slurm},
        {"controller-down", "Unable to contact slurm controller",
         Tr::tr("The Slurm controller on %2 is down, or the network to it is cut."), jobsGoOn,
         Tr::tr("Read the end of slurmctld's log on %2, and then start it. Keep its state folder as it is: "
                "the queue is in there."),
         Reach::Slurm},
        {"controller-hung", "Socket timed out",
         Tr::tr("The Slurm controller on %2 does not answer in time: it is overloaded or stuck."),
         Tr::tr("Running jobs continue. Common causes are a script that calls squeue in a loop, a slow disk "
                "under the state folder, and slow lookups of users."),
         Tr::tr("Look at slurmctld's log and at the load on %2. Once it answers, sdiag shows who calls it "
                "most."),
         Reach::Slurm},
    };
}

QList<Fault> accountingFaults()
{
    const QString effect = Tr::tr("Jobs still run, and the controller keeps their records for later. History "
                                  "cannot be read, and accounts and limits cannot be changed.");
    return {
        {"accounting-database", "Unable to connect to database",
         Tr::tr("Accounting's daemon is up, but cannot reach its database."), effect,
         Tr::tr(
             "Start MySQL or MariaDB. If it is up, check its disk, and the credentials in slurmdbd.conf.")},
        {"accounting-down", "failed to open persistent connection",
         Tr::tr("Accounting's daemon is down, or the network to it is cut."), effect,
         Tr::tr("Read the end of slurmdbd's log, and then start it.")},
        {"accounting-refused",
         "Failed to unpack SLURM_PERSIST_INIT|authentication error|Incompatible versions",
         Tr::tr("Accounting's daemon turns %1 away: their keys, clocks or releases of Slurm differ."), effect,
         Tr::tr("slurmdbd's log says which. Give both hosts the same key and time, and upgrade slurmdbd "
                "first.")},
        {"accounting-hung", "Socket timed out", Tr::tr("Accounting does not answer in time."), effect,
         Tr::tr(
             "Look at slurmdbd's log and at the database's load. After an upgrade, let it finish converting "
             "its tables.")},
    };
}

std::optional<Fault> match(const QList<Fault> &faults, const QString &complaint)
{
    for (const Fault &fault : faults) {
        if (complaint.contains(QRegularExpression(fault.pattern)))
            return fault;
    }
    return {};
}

std::optional<Fault> named(const QList<Fault> &faults, const QString &id)
{
    return *std::ranges::find(faults, id, &Fault::id);
}

/// No daemon is blamed if the clock, which asks no other host, was as silent: the link may have failed.
bool timedOut(const Checkup &context, const QString &name)
{
    const auto reading = context.readings.constFind(name);
    return context.ran("clock") && reading != context.readings.cend() && !*reading
           && reading->error().isPassing();
}

/// How far a host's clock is ahead of this computer's, by the epoch seconds that `pattern` finds. The
/// reading's own time is by the cluster's clock.
std::optional<std::chrono::seconds> clockLead(const Checkup &context, const QString &name,
                                              const QString &pattern)
{
    const QString epoch = context.capture(name, pattern + R"(.*\((\d+)\))");
    if (epoch.isEmpty())
        return {};
    const QDateTime ours = context.ran(name)->at.addMSecs(-context.facts.site.clockOffset.count());
    return std::chrono::seconds(epoch.toLongLong() - ours.toSecsSinceEpoch());
}

std::optional<std::chrono::seconds> loginLead(const Checkup &context)
{
    return clockLead(context, "clock", u'^' + loginTime);
}

bool usesSackd(const Checkup &context)
{
    return !context.capture("clock", "^(.*sack.socket)$").isEmpty();
}

const Skews &skewsOf(const Checkup &context)
{
    return usesSackd(context) ? sackSkews : mungeSkews;
}

QString quoteLine(const Checkup &context, const QString &name, const QString &start)
{
    const QString line = context.capture(name, "^(" + start + ".*)");
    return line.isEmpty() ? QString() : context.ran(name)->quote({line});
}

QString controllerHost(const Checkup &context, const QString &state = "")
{
    return context.capture("ping", R"(^Slurmctld\(\w+\) at (\S+) is )" + state);
}

/// The partitions are the listing: unlike a ping, the question needs the controller's locks, and says why
/// it failed.
bool controllerAnswers(const Checkup &context)
{
    const Reading *listing = context.ran("partitions");
    return listing && (listing->status == 0 || listing->errors.contains(u"Access/permission denied"));
}

QString sackExpiry()
{
    return Tr::tr("auth/slurm rejects a credential that is more than a minute old.");
}

/// The likeliest cause, where the controller turns the login node away and does not say why.
Fault refusalOf(const Checkup &context, const Fault &mungeKey)
{
    const bool isSackd = usesSackd(context);
    const auto lead = loginLead(context);
    // auth/slurm accepts a credential from the future.
    if (lead && (isSackd ? -*lead : abs(*lead)) >= skewsOf(context).fatal) {
        const Fault munge = *named(controllerFaults(), "munge-clock");
        return {.id = isSackd ? QString("sackd-clock") : munge.id,
                .title =
                    Tr::tr("The controller turns %1 away, most likely because its clock is wrong: it is %2 "
                           "off this computer's.")
                        .arg(context.loginNode(), durationText(abs(*lead))),
                .explanation = isSackd ? sackExpiry() : munge.explanation,
                .fix = munge.fix};
    }
    if (!isSackd)
        return mungeKey;
    return {
        .id = "sackd-key",
        .title = Tr::tr(
            "The controller is up but turns %1 away, most likely because their copies of slurm.key differ."),
        .explanation = Tr::tr(
            "Only the controller's log tells for certain. The other causes are a clock that is a minute "
            "behind, and a release of Slurm that is too new or too old."),
        .fix = Tr::tr(
            "Compare the keys' checksums. If they differ, copy the controller's key to %1, and restart "
            "sackd there.")};
}

std::optional<Fault> controllerFault(const Checkup &context)
{
    const QList<Fault> faults = controllerFaults();
    if (const auto &closed = context.facts.closed) {
        return closed->message == slurm::slurmNotFound().message ? named(faults, "slurm-missing")
                                                                 : match(faults, closed->detail);
    }
    // With a long MessageTimeout a command outlasts our patience. A refused ping does not.
    if (timedOut(context, "partitions")) {
        const bool isRefused = !controllerHost(context).isEmpty() && controllerHost(context, "UP").isEmpty();
        return named(faults, isRefused ? "controller-down" : "controller-hung");
    }
    const Reading *listing = context.ran("partitions");
    auto fault = listing ? match(faults, listing->errors) : std::nullopt;
    if (fault && fault->id == u"munge-key" && !listing->errors.contains(u"Invalid credential"))
        return refusalOf(context, *fault);
    return fault;
}

Finding findingOf(const Checkup &context, const Fault &fault, const QStringList &evidence)
{
    const QString host = controllerHost(context);
    const auto fill = [&](QString text) {
        return text.replace("%1", context.loginNode())
            .replace("%2", host.isEmpty() ? context.facts.name : host);
    };
    return {.id = fault.id,
            .severity = Severity::Error,
            .title = fill(fault.title),
            .explanation = fill(fault.explanation),
            .evidence = evidence,
            .fixes = {fill(fault.fix)}};
}

Finding findingOf(const QString &id, const Error &error)
{
    Finding finding{.id = id, .severity = Severity::Error, .title = error.message};
    if (!error.detail.isEmpty())
        finding.evidence << error.detail;
    if (!error.advice.isEmpty())
        finding.fixes << error.advice;
    return finding;
}

void checkStandbys(Checkup &context)
{
    const QString up = controllerHost(context, "UP");
    const QString down = controllerHost(context, "DOWN");
    context.passed << (up.isEmpty() ? Tr::tr("The controller answers.")
                                    : Tr::tr("The controller on %1 answers.").arg(up))
                   << Tr::tr("Slurm accepts the credentials of %1.").arg(context.loginNode());
    if (up.isEmpty() || down.isEmpty())
        return;
    const Reading *ping = context.ran("ping");
    const bool isPrimary = down == controllerHost(context);
    context.report(
        {.id = isPrimary ? QString("controller-failover") : QString("controller-backup"),
         .title =
             (isPrimary ? Tr::tr("The primary controller on %1 is down, and the backup on %2 has taken over.")
                        : Tr::tr("The backup controller on %1 is down, so nothing can take over from %2."))
                 .arg(down, up),
         .evidence = {ping->quote(ping->output.split(u'\n').filter("Slurmctld("))},
         .fixes = {Tr::tr("Read the end of slurmctld's log on %1, and then start it.").arg(down)}});
}

} // namespace

Reach reachOf(const Checkup &context)
{
    if (!context.ran("host"))
        return Reach::Nothing;
    if (controllerAnswers(context))
        return Reach::Controller;
    if (context.facts.closed || !context.readings.contains("partitions"))
        return Reach::LoginNode;
    const auto fault = controllerFault(context);
    return fault ? fault->leaves : Reach::Slurm;
}

void checkConnection(Checkup &context)
{
    if (context.ran("host")) {
        context.passed << Tr::tr("Commands run on the login node %1.").arg(context.loginNode());
    } else {
        const auto host =
            context.readings.value("host", failure(ErrorKind::Input, Tr::tr("It was not read.")));
        Finding finding = findingOf("connection", context.facts.closed.value_or(host.error()));
        finding.explanation =
            Tr::tr("This says nothing about the cluster itself, where jobs may well be running.");
        context.findings << finding;
    }
    for (const QString &warning : context.facts.warnings)
        context.findings << Finding{.id = "connection-note", .severity = Severity::Info, .title = warning};
}

void checkController(Checkup &context)
{
    if (controllerAnswers(context))
        return checkStandbys(context);
    const auto fault = controllerFault(context);
    const Reading *listing = context.ran("partitions");
    if (const auto &closed = context.facts.closed) {
        context.report(fault ? findingOf(context, *fault, {closed->detail})
                             : findingOf("slurm-error", *closed));
    } else if (fault) {
        const bool isRefusal = fault->id.startsWith(u"munge") || fault->id.startsWith(u"sackd");
        context.report(findingOf(
            context, *fault,
            {context.complaintOf("partitions"),
             isRefusal ? quoteLine(context, "clock", loginTime) : quoteLine(context, "ping", "Slurmctld")}));
    } else if (listing) {
        const QString words = (listing->errors + listing->output).trimmed().section(u'\n', -1);
        context.report(
            {.id = "slurm-error",
             .severity = Severity::Error,
             .title = words.isEmpty()
                          ? Tr::tr("scontrol fails without a word, with status %1.").arg(listing->status)
                          : Tr::tr("scontrol fails, and says: %1").arg(oneLine(words)),
             .evidence = {context.complaintOf("partitions")}});
    } else {
        context.need("partitions", context.subject);
    }
}

void checkClocks(Checkup &context)
{
    if (!context.need("clock", context.subject) || !context.need("sdiag", context.subject))
        return;
    const auto login = loginLead(context);
    const auto controller = clockLead(context, "sdiag", "^sdiag output at");
    if (!login || !controller) {
        context.notChecked << Unchecked{context.subject,
                                        Tr::tr("The login node or sdiag did not tell the time.")};
    } else if (const auto skew = abs(*login - *controller); skew < skewsOf(context).worrying) {
        context.passed
            << Tr::tr("The clocks of %1 and the controller are close enough.").arg(context.loginNode());
    } else {
        context.report(
            {.id = "clock-drift",
             .title = Tr::tr("The clocks of %1 and the controller are %2 apart.")
                          .arg(context.loginNode(), durationText(skew)),
             .explanation =
                 usesSackd(context)
                     ? sackExpiry()
                     : Tr::tr("At five minutes munge rejects credentials, and every Slurm command fails."),
             .evidence = {quoteLine(context, "clock", loginTime),
                          quoteLine(context, "sdiag", "sdiag output")},
             .fixes = {Tr::tr("Synchronise the clocks of all hosts, with chrony or another NTP client.")}});
    }
}

void checkAccounting(Checkup &context)
{
    const Reading *reading = context.ran("accounting");
    const QString complaint = reading ? reading->errors : QString();
    const auto fault = timedOut(context, "accounting") ? named(accountingFaults(), "accounting-hung")
                                                       : match(accountingFaults(), complaint);
    if (reading && reading->status == 0) {
        context.passed << Tr::tr("Accounting answers.");
    } else if (complaint.contains(u"not running a supported accounting_storage plugin")) {
        context.notChecked << Unchecked{context.subject, Tr::tr("This cluster does not use slurmdbd.")};
    } else if (fault) {
        context.report(findingOf(context, *fault, {context.complaintOf("accounting")}));
    } else {
        context.need("accounting", context.subject);
    }
}

void checkBacklog(Checkup &context)
{
    if (!context.need("sdiag", context.subject))
        return;
    const auto waiting = slurm::parseCount(context.capture("sdiag", R"(^DBD Agent queue size: *(\d+))"));
    if (!waiting) {
        context.notChecked << Unchecked{context.subject, Tr::tr("sdiag did not tell its size.")};
        return;
    }
    const auto room = slurm::parseCount(context.capture("config", R"(^MaxDBDMsgs += (\d+))"));
    const QString size =
        room ? Tr::tr("Messages that wait for accounting: %1, of at most %2.").arg(*waiting).arg(*room)
             : Tr::tr("Messages that wait for accounting: %1.").arg(*waiting);
    const QString evidence = quoteLine(context, "sdiag", "DBD Agent queue size");
    const auto cause = std::ranges::find_if(
        context.findings, [](const Finding &each) { return each.id.startsWith(u"accounting-"); });
    if (cause != context.findings.end()) {
        cause->explanation += u' ' + size;
        cause->evidence << evidence;
    } else if (*waiting < worryingBacklog) {
        context.passed << size;
    } else {
        context.report(
            {.id = "accounting-backlog",
             .severity = room && *waiting * 2 >= *room ? Severity::Error : Severity::Warning,
             .title = Tr::tr("Accounting is %1 messages behind the controller.").arg(*waiting),
             .explanation =
                 size + u' '
                 + Tr::tr("History lags until they are stored. Once the queue is full, the controller "
                          "discards records or exits."),
             .evidence = {evidence},
             .fixes = {Tr::tr(
                 "Check that the controller reaches slurmdbd, and look at the database's load and disk.")}});
    }
}

} // namespace gresdeck::diagnosis::checkup
