#include "cli/usage.h"

#include "base/tr.h"
#include "cli/verbs.h"
#include "diagnosis/kubernetes/upgrade.h"
#include "settings/target_options.h"

namespace gresdeck::cli {
namespace {

constexpr int many = std::numeric_limits<int>::max();

QList<Verb> verbs()
{
    return {
        {"jobs", "[--all]", Tr::tr("List my jobs, or everyone's."), 0, 0, listJobs},
        {"history", "", Tr::tr("List my finished jobs of the last week."), 0, 0, listHistory},
        {"nodes", "", Tr::tr("List the nodes."), 0, 0, listNodes},
        {"kubernetes", "", Tr::tr("List the NodeSets, pods and events, even when Slurm is down."), 0, 0,
         showKubernetes, false},
        {"gpus", "(JOB | --node HOSTLIST) [--watch]",
         Tr::tr("Sample each GPU of a running job, or of nodes by SSH: once, or on and on as JSON lines."), 0,
         1, listGpus},
        {"containers", "JOB", Tr::tr("List a running job's containers."), 1, 1, listContainers},
        {"logs", "JOB [--stderr] [--tail N] [--follow]", Tr::tr("Print a job's log."), 1, 1, showLog},
        {"exec", "JOB [--node N] [--container NAME] [--image IMAGE] [--via ssh|pod] [-- CMD…]",
         Tr::tr("Open a shell, or run a command, inside a running job."), 1, 1, execute},
        {"submit", "SCRIPT [--workdir DIR] [--mkdir] [--force] [--yes] [--dry-run] [--no-record] [-- ARG…]",
         Tr::tr("Test and submit a script: a file here or on the cluster, or - for standard input."), 1, 1,
         submitScript},
        {"cancel", "ID… [--yes] [--dry-run] [--no-record]", Tr::tr("Cancel jobs."), 1, many, cancelJobs},
        {"drain", "HOSTLIST --reason TEXT [--all] [--yes] [--dry-run] [--no-record]",
         Tr::tr("Keep new jobs off nodes."), 1, many, drainNodes},
        {"resume", "HOSTLIST [--reason TEXT] [--all] [--yes] [--dry-run] [--no-record]",
         Tr::tr("Return nodes to service."), 1, many, resumeNodes},
        {"reconfigure", "[--yes] [--dry-run] [--no-record]",
         Tr::tr("Have Slurm read its configuration again."), 0, 0, reconfigureSlurm},
        {"scale", "NODESET COUNT [--drain] [--yes] [--dry-run] [--no-record]",
         Tr::tr("On Kubernetes: change how many nodes a NodeSet has."), 2, 2, scaleNodeSet, false},
        {"restart", "WORKLOAD [--yes] [--dry-run] [--no-record]",
         Tr::tr("On Kubernetes: restart the controller, accounting, database or login, even when Slurm is "
                "down."),
         1, 1, restartWorkload, false},
        {"restart-worker", "NODE [--no-logs] [--yes] [--dry-run] [--no-record]",
         Tr::tr("On Kubernetes: drain a node, save its pod's logs, and delete the pod if no job is there."),
         1, 1, restartWorker},
        {"explain", "(JOB | --node NAME)", Tr::tr("Say why a job waits or has failed, or why a node is out."),
         0, 1, explain, false},
        {"values", "FILE…",
         Tr::tr("Preview SUNK's Helm values. A target is optional, and adds where it differs."), 1, many,
         compareValues, false, previewValues},
        {"doctor", "[--upgrade-to VERSION]",
         Tr::tr("Check the connection and the cluster, even when Slurm is down, or check for an upgrade."), 0,
         0, doctor, false},
    };
}

QList<QCommandLineOption> generalOptions()
{
    return targetOptions()
           + QList<QCommandLineOption>{{"json", Tr::tr("Print one JSON document instead of a table.")},
                                       {{"h", "help"}, Tr::tr("Show this text.")},
                                       {"version", Tr::tr("Show the version.")}};
}

const QStringList verbFlags{"all",   "stderr",  "follow", "watch",   "mkdir",    "force",
                            "drain", "no-logs", "yes",    "dry-run", "no-record"};
const QStringList verbValues{"tail", "node", "container", "image", "via", "reason", "workdir", "upgrade-to"};

Result<> checkVerbOptions(const QCommandLineParser &parser, const Verb &verb)
{
    const auto wrong = [](const QString &message) { return failure(ErrorKind::Input, message); };
    for (const QString &option : verbFlags + verbValues) {
        if (parser.isSet(option) && !verb.synopsis.contains("--" + option))
            return wrong(Tr::tr("%1 does not take --%2.").arg(verb.name, option));
        if (parser.values(option).contains(QString()))
            return wrong(Tr::tr("--%1 needs a value.").arg(option));
    }
    if (verb.synopsis.contains(u"JOB | --node")
        && parser.isSet("node") == (parser.positionalArguments().size() > 1))
        return wrong(Tr::tr("%1 needs either a job or --node.").arg(verb.name));
    if (verb.name == u"explain" && parser.values("node").size() > 1)
        return wrong(Tr::tr("explain takes one node."));
    if (verb.name == u"drain" && !parser.isSet("reason"))
        return wrong(Tr::tr("drain needs --reason."));
    if (verb.name == u"submit" && parser.positionalArguments().value(1) == u"-" && !parser.isSet("yes")
        && !parser.isSet("dry-run"))
        return wrong(Tr::tr("A script on standard input needs --yes or --dry-run."));
    if (const Result<> release = diagnosis::checkRelease(parser.value("upgrade-to"));
        parser.isSet("upgrade-to") && !release)
        return wrong(release.error().sentence());
    if (parser.isSet("tail") && !slurm::parseCount(parser.value("tail")))
        return wrong(Tr::tr("--tail needs a number of lines."));
    if (parser.isSet("via") && parser.value("via") != u"ssh" && parser.value("via") != u"pod")
        return wrong(Tr::tr("The values of --via are ssh and pod."));
    if (int(parser.isSet("via")) + int(parser.isSet("container")) + int(parser.isSet("image")) > 1)
        return wrong(Tr::tr("Give only one of --container, --image and --via."));
    return {};
}

} // namespace

void declareOptions(QCommandLineParser &parser)
{
    parser.addOptions(generalOptions());
    for (const QString &flag : verbFlags)
        parser.addOption(QCommandLineOption(flag));
    for (const QString &option : verbValues)
        parser.addOption({option, {}, "VALUE"});
}

QString helpText()
{
    QStringList lines{Tr::tr("Usage: gresdeck-cli TARGET [--json] VERB …"), {}, Tr::tr("Verbs:")};
    for (const Verb &verb : verbs())
        lines << "  " + verb.name + u' ' + verb.synopsis << "      " + verb.summary;
    lines << QString() << Tr::tr("Target and options:");
    for (const QCommandLineOption &option : generalOptions()) {
        QStringList names;
        for (const QString &name : option.names())
            names << QString(name.size() > 1 ? 2 : 1, u'-') + name;
        lines << "  " + (names.join(", ") + u' ' + option.valueName()).leftJustified(32)
                     + option.description();
    }
    lines << QString()
          << Tr::tr("Exit status: 0 success, 1 refused or wrong input, 2 wrong usage, 3 no connection.");
    return lines.join(u'\n');
}

Result<Verb> checkUsage(const QCommandLineParser &parser, bool hasWords)
{
    const QStringList operands = parser.positionalArguments();
    if (operands.isEmpty())
        return failure(ErrorKind::Input, Tr::tr("Give a verb."));
    const QList<Verb> all = verbs();
    const auto verb = std::ranges::find(all, operands.constFirst(), &Verb::name);
    if (verb == all.end())
        return failure(ErrorKind::Input, Tr::tr("There is no verb “%1”.").arg(operands.constFirst()));

    const qsizetype count = operands.size() - 1;
    if (count < verb->fewestOperands || count > verb->mostOperands
        || (hasWords && !verb->synopsis.contains(u"-- ")))
        return failure(ErrorKind::Input,
                       Tr::tr("Usage: gresdeck-cli TARGET %1 %2").arg(verb->name, verb->synopsis));
    if (const auto checked = checkTargetOptions(parser); !checked)
        return failure(checked.error());
    if (!namesCluster(parser) && !verb->runAlone)
        return failure(
            ErrorKind::Input,
            Tr::tr("Name a cluster, with --host, --kube-namespace, --profile, --local or --demo."));
    return checkVerbOptions(parser, *verb).map([&] { return *verb; });
}

} // namespace gresdeck::cli
