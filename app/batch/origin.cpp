#include "batch/origin.h"

#include "base/text.h"
#include "base/tr.h"
#include "batch/checks.h"
#include "batch/header.h"
#include "batch/sbatch.h"

#include <QDir>

namespace gresdeck::batch {
namespace {

using slurm::Job;
using slurm::JobFiles;

JobFiles filesOf(const Job &job)
{
    return job.files ? *job.files : JobFiles();
}

/// Slurm joins words without quotes. This splits them again, keeping whole those that we know otherwise.
QStringList splitWords(QString line, const QStringList &known)
{
    for (const QString &text : known) {
        if (text.contains(u' '))
            line.replace(text, QString(text).replace(u' ', QChar::Null));
    }
    QStringList words = line.split(u' ', Qt::SkipEmptyParts);
    for (QString &word : words)
        word.replace(QChar::Null, u' ');
    return words;
}

/// The script and, where Slurm still lists them, its arguments.
QStringList commandWords(const Job &job)
{
    const JobFiles files = filesOf(job);
    return splitWords(files.command, {files.workDir + u'/', u'/' + job.name});
}

struct SubmitLine {
    QStringList options;
    QStringList operands; ///< The script and its arguments.
};

SubmitLine readSubmitLine(const Job &job, const QString &script)
{
    const JobFiles files = filesOf(job);
    const QString wrapped = script.section("created by sbatch --wrap.\n\n", 1).trimmed();
    const QString fileName = commandWords(job).value(0).section(u'/', -1);
    QStringList words = splitWords(files.submitLine, {wrapped, files.workDir, job.name}).mid(1);

    // These are about that run of sbatch, and not about the job.
    static const QStringList spent{"parsable", "quiet", "verbose", "wait", "wrap"};
    SubmitLine line;
    while (true) {
        const OptionList list = readOptions(words);
        for (const Option &option : list.options) {
            if (!spent.contains(option.name))
                line.options << option.word();
        }
        words = words.mid(list.end);
        const bool isScript = wrapped.isEmpty() && words.value(0).endsWith(fileName);
        if (words.value(0) == u":")
            line.options << words.takeFirst();
        else if (words.value(0) == u"--")
            words.removeFirst();
        else if (!words.isEmpty() && !isScript && !line.options.isEmpty()
                 && line.options.constLast().contains(u'='))
            line.options.last() += u' ' + words.takeFirst(); // The rest of a value that had a space.
        else
            break;
    }
    line.operands = words;
    return line;
}

/// Who pays and for how long is certain. The shape of a request is not, so there the script's word stands.
QStringList optionsFromJob(const Job &job, const OptionList &inScript)
{
    QStringList options;
    const auto add = [&options](const QString &name, const QString &value) {
        if (!value.isEmpty())
            options << Option{name, value}.word();
    };
    add("job-name", job.name);
    add("partition", job.partition);
    add("account", job.account);
    add("qos", job.qos);
    if (job.timeLimit)
        add("time", QString::number(std::chrono::ceil<std::chrono::minutes>(*job.timeLimit).count()));

    const auto addIfOpen = [&](const QString &name, std::optional<qint64> count, const QStringList &rivals) {
        if (count > 0 && !inScript.hasAny(rivalsOf(name) + rivals))
            add(name, QString::number(*count));
    };
    const auto perNode = [&job](std::optional<qint64> total) {
        return total && job.nodeCount > 0 ? std::optional(*total / *job.nodeCount) : std::nullopt;
    };
    addIfOpen("nodes", job.nodeCount, {});
    addIfOpen("gpus", job.gpus, {});
    addIfOpen("cpus-per-task", perNode(job.cpus), {"ntasks", "ntasks-per-node", "exclusive"});
    addIfOpen("mem", perNode(job.memoryMib), {});
    return options;
}

// A longer change is shown as a whole, with the lines in it that have stayed.
constexpr qsizetype reach = 200;

/// How many lines of each to pass over, and no more than need be, until the two agree again.
std::pair<qsizetype, qsizetype> nextMatch(const QStringList &old, const QStringList &now)
{
    for (qsizetype sum = 1; sum < reach; ++sum) {
        for (qsizetype gone = std::min(sum, old.size() - 1); gone >= 0 && sum - gone < now.size(); --gone) {
            if (old[gone] == now[sum - gone])
                return {gone, sum - gone};
        }
    }
    return {old.size(), now.size()};
}

} // namespace

QString fileOf(const slurm::Submission &submission)
{
    return submission.remoteFile.isEmpty() ? submission.localFile : submission.remoteFile;
}

QString differenceText(const QString &before, const QString &after)
{
    const QStringList old = before.split(u'\n');
    const QStringList now = after.split(u'\n');
    const auto width = int(QString::number(std::max(old.size(), now.size())).size());
    QStringList lines;
    const auto show = [&](const QStringList &script, qsizetype &at, qsizetype count, QChar sign) {
        for (; count > 0; --count, ++at)
            lines << QString::number(at + 1).rightJustified(width) + u' ' + sign + u' ' + oneLine(script[at]);
    };
    for (qsizetype inOld = 0, inNow = 0; inOld < old.size() || inNow < now.size();) {
        if (inOld < old.size() && inNow < now.size() && old[inOld] == now[inNow]) {
            ++inOld;
            ++inNow;
            continue;
        }
        const auto [gone, added] = nextMatch(old.mid(inOld, reach), now.mid(inNow, reach));
        show(old, inOld, gone, u'-');
        show(now, inNow, added, u'+');
    }
    return lines.join(u'\n');
}

Proposal withChangedFile(Proposal proposal)
{
    slurm::Submission &submission = proposal.submission;
    const OptionList before = Header(submission.script).options();
    submission.script = std::exchange(proposal.changedFile, {}).value_or(submission.script);
    const OptionList after = Header(submission.script).options();

    // Options that nobody is known to have typed must not undo the change.
    const QString file = fileOf(submission);
    submission.options.removeIf([&](const QString &word) {
        const QString name = word.section(u'=', 0, 0).mid(2);
        return (proposal.lacksSubmitLine || word == "--job-name=" + file.section(u'/', -1))
               && std::ranges::any_of(rivalsOf(name), [&](const QString &rival) {
                      return before.value(rival) != after.value(rival);
                  });
    });
    // The first note says where the script came from.
    proposal.notes = QStringList{Tr::tr("The script is the file %1 as it is now.").arg(oneLine(file))}
                     + proposal.notes.mid(1);
    return proposal;
}

slurm::Query<QByteArray> scriptInController(const Job &job)
{
    // Only the leader of a heterogeneous job has the script. scontrol exits with 0 even when it fails.
    const QString id = job.id.contains(u'+') ? job.id.section(u'+', 0, 0) : QString::number(job.number);
    return {slurm::slurmCommand("scontrol", {"write", "batch_script", id, "-"}),
            [](const QByteArray &output) { return output.startsWith("#!") ? output : QByteArray(); }};
}

slurm::Query<QByteArray> scriptInAccounting(const Job &job)
{
    // Each of an array's tasks has a heading and a copy. Some releases add a blank line.
    return {slurm::slurmCommand("sacct",
                                {"--batch-script", "-j", slurm::idForCommand(job.id).section(u'+', 0, 0)}),
            [](const QByteArray &output) {
                const qsizetype from = output.indexOf("--\n#!");
                const qsizetype to = output.indexOf("Batch Script for ", from);
                return from < 0 ? QByteArray()
                                : output.first(to < 0 ? output.size() : to).sliced(from + 3).trimmed() + '\n';
            }};
}

slurm::Query<QString> findSubmitLine(const Job &job)
{
    const QString token = randomToken();
    return {slurm::slurmCommand(
                "sacct", {"-nXp", "--delimiter=" + token, "-o", "submitline", "-j", slurm::familyOf(job.id)}),
            [token](const QByteArray &output) { // For a few seconds, a row may lack it.
                return QString::fromUtf8(output).split(token + u'\n', Qt::SkipEmptyParts).value(0);
            }};
}

QString scriptPath(const Job &job)
{
    const JobFiles files = filesOf(job);
    if (files.submitLine.contains(u" --wrap"))
        return {};
    const QString path = (commandWords(job) + readSubmitLine(job, {}).operands).value(0);
    if (path.isEmpty() || path.startsWith(u"/dev/"))
        return {};
    return QDir::cleanPath(path.startsWith(u'/') ? path : files.workDir + u'/' + path);
}

Proposal reconstruct(const Job &job, const QString &script)
{
    const JobFiles files = filesOf(job);
    Proposal proposal{
        .submission = {.script = script, .workDir = files.workDir, .remoteFile = scriptPath(job)},
        .jobId = job.id,
        .lacksSubmitLine = files.submitLine.isEmpty()};
    slurm::Submission &submission = proposal.submission;
    if (proposal.lacksSubmitLine) {
        submission.options = optionsFromJob(job, Header(script).options());
        submission.arguments = commandWords(job).mid(1);
        proposal.notes << Tr::tr(
            "Its sbatch command line is not recorded. The options are what Slurm tells of "
            "the job; any others, and any arguments not shown, are lost.");
    } else {
        const SubmitLine line = readSubmitLine(job, script);
        submission.options = line.options;
        submission.arguments = line.operands.mid(1);
    }
    proposal.isSplitUnknown = submission.arguments.size() > 1;
    proposal.notes << Tr::tr("Variables that were set in the shell at the time are not carried over.");
    if (files.workDir.isEmpty())
        proposal.notes << Tr::tr("Its working folder is not known, so your home folder is used.");
    // The folder that Slurm reports is where --chdir led.
    if (optionsOf(submission).find("chdir") && !files.workDir.isEmpty())
        setOption(submission.options, {"chdir", files.workDir});
    submission = withDefaultName(submission, job.name);
    return proposal;
}

} // namespace gresdeck::batch
