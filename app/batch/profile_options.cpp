#include "batch/profile_options.h"

#include "base/text.h"
#include "base/tr.h"
#include "batch/header.h"

namespace gresdeck::batch {
namespace {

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

} // namespace gresdeck::batch
