#include "batch/sbatch.h"

#include "base/text.h"
#include "base/tr.h"
#include "batch/checks.h"
#include "batch/form.h"
#include "batch/header.h"
#include "batch/retry.h"
#include "slurm/duration.h"
#include "slurm/parsing.h"

#include <QRegularExpression>

namespace gresdeck::batch {
namespace {

/// As if the script were given by its file's name, which sbatch then also gives to the job.
QString typedCommand(const slurm::Submission &submission, const QString &setup)
{
    const QString name = fileOf(submission).section(u'/', -1);
    const bool isElsewhere =
        submission.remoteFile.startsWith(u'/') && submission.remoteFile != submission.workDir + u'/' + name;
    QStringList words = submission.options;
    words.removeAll("--job-name=" + name);
    words << (isElsewhere      ? submission.remoteFile
              : name.isEmpty() ? QString("script.sh")
                               : name)
          << submission.arguments;
    return Command{
        .program = "sbatch", .arguments = words, .login = InteractiveLogin{setup, submission.workDir}}
        .text();
}

// Not slurmCommand(): the job would inherit its variables. Unlike --chdir, cd also sets SLURM_SUBMIT_DIR.
Command sbatch(const slurm::Submission &submission, const QString &mode, const QString &setup)
{
    Command command{.program = "sbatch",
                    .arguments = QStringList{mode} + submission.options,
                    .unset = {"SBATCH_WAIT"}, // With it, sbatch would last as long as the job.
                    .input = submission.script.toUtf8(),
                    .login = InteractiveLogin{setup, submission.workDir}};
    if (!submission.arguments.isEmpty())
        command.arguments << "/dev/stdin" << submission.arguments;
    command.timeout += command.login->timeout;
    return command;
}

QString entriesText(const QList<Entry> &entries)
{
    QStringList parts;
    for (const Entry &entry : entries) {
        if (!entry.value.isEmpty())
            parts << entry.label + u' ' + oneLine(entry.value);
    }
    return parts.join(", ");
}

/// Nothing if sbatch does not read that "NAME=VALUE", or if the command line overrides it.
std::optional<Option> optionFrom(const QString &variable, const slurm::Submission &submission)
{
    static const QStringList regular =
        QString(
            "account acctg-freq batch cluster-constraint clusters constraint container container-id "
            "container-type core-spec cpus-per-gpu delay-boot distribution error exclusive export gpu-bind "
            "gpu-freq gpus gpus-per-node gpus-per-socket gpus-per-task gres gres-flags hint input job-name "
            "mem-bind mem-per-cpu mem-per-gpu network open-mode output partition profile qos reservation "
            "signal thread-spec threads-per-core tres-bind tres-per-task wait-all-nodes wckey")
            .split(u' ');
    static const QStringList flags{"consolidate-segments", "get-user-env",    "no-kill",
                                   "no-requeue",           "overcommit",      "requeue",
                                   "spread-job",           "spread-segments", "use-min-nodes"};
    static const QMap<QString, QString> irregular{{"array-inx", "array"},       {"burst-buffer", "bb"},
                                                  {"cpu-freq-req", "cpu-freq"}, {"mem-per-node", "mem"},
                                                  {"timelimit", "time"},        {"segment-size", "segment"},
                                                  {"req-switch", "switches"}};
    const QString key = variable.section(u'=', 0, 0).section(u'_', 1).toLower().replace(u'_', u'-');
    const QString name = irregular.value(key, key);
    if (readOptions(submission.options).hasAny(rivalsOf(name)))
        return {};
    if (flags.contains(key))
        return Option{name};
    if (regular.contains(key) || irregular.contains(key))
        return Option{name, variable.section(u'=', 1)};
    return {};
}

} // namespace

slurm::Submission withDefaultName(slurm::Submission submission, const QString &name)
{
    if (!name.isEmpty() && !optionsOf(submission).find("job-name"))
        submission.options.prepend("--job-name=" + name);
    return submission;
}

Command listProfileOptions(const QString &setup)
{
    Command command = script("gresdeck-options", "env | grep -E '^(SBATCH_|SLURM_(CLUSTERS|HINT)=)' | sort");
    command.login = InteractiveLogin{setup};
    return command;
}

slurm::Submission withProfileOptions(slurm::Submission submission, const QStringList &variables)
{
    QStringList words;
    for (const QString &variable : variables) {
        if (const auto option = optionFrom(variable, submission))
            words << option->word();
    }
    submission.options = words + submission.options;
    return submission;
}

QStringList profileWarnings(const slurm::Submission &submission, const QStringList &variables)
{
    const OptionList inScript = Header(submission.script).options();
    QStringList warnings;
    QStringList added;
    for (const QString &variable : variables) {
        const auto option = optionFrom(variable, submission);
        const Option *overridden = option ? inScript.find(option->name) : nullptr;
        if (option && !overridden) {
            added << variable;
        } else if (overridden && overridden->value != option->value) {
            warnings
                << Tr::tr("Your profile sets %1, which overrides the script's %2, as it does in your shell.")
                       .arg(oneLine(variable), oneLine(overridden->word()));
        }
    }
    if (!added.isEmpty())
        warnings
            << Tr::tr("Your profile adds what the script leaves open: %1").arg(oneLine(added.join(u' ')));
    return warnings;
}

Command testCommand(const slurm::Submission &submission, const QString &setup)
{
    Command command = sbatch(submission, "--test-only", setup);
    command.environment.insert("SLURM_TIME_FORMAT", "%s");
    return command;
}

Plan submitPlan(const slurm::Submission &submission, const QString &setup)
{
    const QString name = oneLine(optionsOf(submission).value("job-name"));
    Plan plan{.title = name.isEmpty() ? Tr::tr("Submit a job") : Tr::tr("Submit “%1”").arg(name),
              .command = sbatch(submission, "--parsable", setup)};
    plan.command.typed = typedCommand(submission, setup);
    plan.judgeReply = std::bind_front(judgeSubmission, plan.command);
    plan.readSuccess = [](const QByteArray &output) {
        const QString submitted =
            submittedText(readJobId(output).value_or(QString()), readClusterName(output));
        return (submitted + u' ' + remarksText(readRemarks(output))).trimmed();
    };
    return plan;
}

std::optional<int> arrayTaskCount(const slurm::Submission &submission)
{
    static const QRegularExpression range(R"(\A(\d{1,7})(?:-(\d{1,7})(?::([1-9]\d{0,6}))?)?\z)");
    std::vector<bool> isTask; // Ranges may overlap.
    for (const QString &part : optionsOf(submission).value("array").section(u'%', 0, 0).split(u',')) {
        const auto match = range.match(part);
        if (!match.hasMatch())
            return {};
        const uint first = match.captured(1).toUInt();
        const uint last = std::max(first, match.captured(2).toUInt());
        const uint step = std::max(1U, match.captured(3).toUInt());
        isTask.resize(std::max<size_t>(isTask.size(), last + 1));
        for (uint index = first; index <= last; index += step)
            isTask[index] = true;
    }
    return int(std::ranges::count(isTask, true));
}

QString requestText(const slurm::Submission &submission)
{
    const QString script = withOptionsInScript(submission).value_or(submission).script;
    QList<Entry> entries;
    for (const Field field : {Field::Partition, Field::Nodes, Field::Gpus, Field::Time, Field::Array}) {
        Entry &entry = entries.emplace_back(readField(script, field));
        if (const auto limit = slurm::readTimeLimit(entry.value);
            field == Field::Time && limit && limit != slurm::unlimited)
            entry.value = durationText(limit);
    }
    const QString text = entriesText(entries);
    return text.isEmpty() ? text : Tr::tr("Requested: %1.").arg(text);
}

QString grantText(const slurm::Job &job)
{
    const auto known = [](std::optional<qint64> count) { return count > 0 ? countText(count) : QString(); };
    const bool hasLimit = job.timeLimit || job.isUnlimited;
    return Tr::tr("Granted: %1.")
        .arg(entriesText({{Tr::tr("Partition"), job.partition},
                          {Tr::tr("Nodes"), known(job.nodeCount)},
                          {Tr::tr("GPUs"), known(job.gpus)},
                          {Tr::tr("Time limit"), hasLimit ? job.timeLimitText() : QString()}}));
}

bool isGrantedAsAsked(const slurm::Submission &submission, const slurm::Job &job)
{
    const OptionList options = optionsOf(submission);
    const QString partitions = options.value("partition");
    const auto nodes = slurm::parseCount(options.value("nodes"));
    const auto time = slurm::readTimeLimit(options.value("time"));
    return (partitions.isEmpty() || partitions.split(u',').contains(job.partition.section(u',', 0, 0)))
           && (!nodes || nodes == job.nodeCount)
           && (!time
               || (time == slurm::unlimited
                       ? job.isUnlimited
                       : std::chrono::ceil<std::chrono::minutes>(*time) == job.timeLimit));
}

} // namespace gresdeck::batch
