#include "batch/origin.h"
#include "diagnosis/failed/context.h"

#include <QDir>

namespace gresdeck::diagnosis {
namespace {

/// The path that the first real error is about, in full. Empty if it names none.
QString cluePath(const EndedJob &ended)
{
    const QString &path = ended.clue->subject;
    if (path.isEmpty() || path.startsWith(u'/'))
        return path;
    const QString base = ended.job.files ? ended.job.files->workDir : QString();
    return base.isEmpty() ? base : QDir::cleanPath(base + u'/' + path);
}

/// Unknown if neither the log nor the script tells.
std::optional<bool> usesContainer(EndedJob &ended)
{
    const bool isLogged = std::ranges::any_of(
        ended.logs, [](const LogExcerpt &log) { return log.reading.output.contains(u"pyxis: "); });
    if (isLogged || (ended.job.files && ended.job.files->submitLine.contains(u"--container-")))
        return true;
    const QString what = Tr::tr("Whether it ran in a container");
    const bool sparesController = ended.job.isForgotten || !ended.job.hasFailed();
    const auto query = (sparesController ? batch::scriptInAccounting : batch::scriptInController)(ended.job);
    const auto script = ended.read("script", what, ended.probe(query.command));
    if (script && script->output.contains(u"#!")) {
        static const QRegularExpression use(R"((?m)^(?!\s*#(?!SBATCH)).*--container-(image|name))");
        return script->output.contains(use);
    }
    if (script)
        ended.skip(what, Tr::tr("Slurm no longer has its script, or does not show it."));
    return {};
}

void refineMissingFile(EndedJob &ended, Finding &finding)
{
    const QString path = cluePath(ended);
    if (path.isEmpty())
        return;
    const auto look = ended.read("path", Tr::tr("Whether %1 exists").arg(path),
                                 ended.probe(probeScript("failed/path.sh", {path})));
    if (!look)
        return;
    finding.evidence << look->quote({oneLine(look->output.section(u'\n', 0, 0))});
    if (!look->output.startsWith(u"there")) {
        finding.explanation = Tr::tr("The login node does not show it either.");
        return;
    }
    if (usesContainer(ended) != true) {
        finding.explanation = Tr::tr("The login node has it now. It is newer than the job, or lies on "
                                     "storage that %1 or a container does not mount.")
                                  .arg(ended.job.nodeList);
        return;
    }
    const QString folder = path.count(u'/') > 1 ? path.section(u'/', 0, -2) : path;
    finding.id = "end-container-data";
    finding.title = Tr::tr("%1 exists on the cluster, but the container does not see it.").arg(path);
    finding.explanation = Tr::tr("A container sees only the folders that are mounted into it.");
    finding.fixes = {Tr::tr("Give srun --container-mounts=%1:%1.").arg(folder)};
    if (path != ended.clue->subject)
        finding.fixes << Tr::tr("For a relative path, also give it --container-workdir=%1.")
                             .arg(oneLine(ended.job.files->workDir));
}

void refineNoGpus(EndedJob &ended, Finding &finding)
{
    if (ended.job.gpus == 0) {
        finding.id = "end-no-gpus-asked";
        finding.title = Tr::tr("The program found no GPU, because the job asked for none.");
        finding.fixes = {Tr::tr("Resubmit with --gpus-per-node.")};
    } else if (usesContainer(ended) == true) {
        finding.id = "end-container-gpus";
        finding.title = Tr::tr("The job's GPUs are not visible in its container.");
        finding.explanation =
            Tr::tr("Enroot adds the driver only if the image or the job's environment asks for it.");
        finding.fixes.prepend(Tr::tr(
            "Export NVIDIA_VISIBLE_DEVICES=all and NVIDIA_DRIVER_CAPABILITIES=compute,utility before srun."));
    } else {
        finding.request = ended.requestFor(finding);
    }
}

void refineFullDisk(EndedJob &ended, Finding &finding)
{
    const QString path = cluePath(ended);
    const Reading *look =
        path.isEmpty() ? nullptr : ended.run("path", ended.probe(probeScript("failed/path.sh", {path})));
    if (!look || look->status != 0)
        return;
    // "Filesystem Size Used Avail Use% Mounted on". The login node's disk may not be the one that the job
    // saw.
    static const QRegularExpression full(R"((?m)\s(?:99|10\d)% +(/.*)$)");
    if (const auto match = full.match(look->output); match.hasMatch()) {
        finding.title =
            Tr::tr("The job could not write, because %1 is full.").arg(oneLine(match.captured(1)));
        finding.evidence << look->quote(look->output.trimmed().split(u'\n').mid(1));
    }
}

void refinePython(const EndedJob &ended, Finding &finding)
{
    static const QRegularExpression frame(R"re(File "(.*)", line (\d+))re");
    if (const auto match = frame.match(ended.clue->line.frame); match.hasMatch())
        finding.explanation =
            Tr::tr("It was raised in %1, line %2.").arg(match.captured(1), match.captured(2));
    if (ended.clue->subject.startsWith(u"ModuleNotFoundError"))
        finding.fixes = {Tr::tr("Have the script activate the environment that has this module, or install "
                                "it there or in the image.")};
}

} // namespace

std::optional<Finding> judgeClue(EndedJob &ended)
{
    if (!ended.clue)
        return {};
    Finding finding = ended.findingOf(*ended.clue, ended.clueLog.reading, Severity::Error);
    if (finding.id == u"end-file-missing")
        refineMissingFile(ended, finding);
    else if (finding.id == u"end-no-gpus")
        refineNoGpus(ended, finding);
    else if (finding.id == u"end-disk-full")
        refineFullDisk(ended, finding);
    else if (finding.id == u"end-python")
        refinePython(ended, finding);

    if (!ended.clue->isFatal && ended.clue->linesAfter >= incidentGap)
        addExplanation(
            finding,
            Tr::tr(
                "The log goes on after it, so the job may have ended for a reason that it does not show."));
    if (ended.clue->rank && ended.clue->sign->role == Sign::Role::Cause) {
        const QString first = ended.clue->hasEchoes
                                  ? Tr::tr("Rank %1 reported it first, and the other errors came after it.")
                                  : Tr::tr("Rank %1 reported it.");
        finding.explanation = (first.arg(*ended.clue->rank) + u' ' + finding.explanation).trimmed();
    }
    return finding;
}

} // namespace gresdeck::diagnosis
