#include "batch/sbatch.h"

#include "base/text.h"
#include "base/tr.h"
#include "batch/checks.h"
#include "batch/form.h"
#include "batch/retry.h"
#include "slurm/values.h"

#include <QRegularExpression>

namespace gresdeck::batch {
namespace {

// Not slurmCommand(): the job would inherit its variables.
Command sbatch(const slurm::Submission &submission, const QString &mode)
{
    QStringList words = QStringList{"sbatch", mode} + submission.options;
    if (!submission.arguments.isEmpty())
        words << "/dev/stdin" << submission.arguments;
    // Unlike --chdir, cd also sets SLURM_SUBMIT_DIR. A broken connection looks like the end of the input, so
    // only the size tells that half a script is not about to run. The dot keeps the last newlines.
    const QByteArray input = submission.script.toUtf8();
    const QString source =
        R"(cd "$0" && s=$(cat; echo .) && [ $(printf %s "${s%.}" | wc -c) = SIZE ] && printf %s "${s%.}" | "$@")";
    Command command =
        script(submission.workDir, QString(source).replace("SIZE", QString::number(input.size())), words);
    command.unset = overridingVariables(submission);
    command.input = input;
    return command;
}

/// What it costs, in the form's words.
QStringList requestOf(const slurm::Submission &submission)
{
    const QString script = withOptionsInScript(submission).value_or(submission).script;
    QStringList parts;
    for (const Field field : {Field::Partition, Field::Nodes, Field::Gpus, Field::Time, Field::Array}) {
        Entry entry = readField(script, field);
        if (const auto limit = readTimeLimit(entry.value);
            field == Field::Time && limit && limit != std::chrono::seconds::max())
            entry.value = durationText(limit);
        if (!entry.value.isEmpty())
            parts << Tr::tr("%1: %2").arg(entry.label, oneLine(entry.value));
    }
    return parts.isEmpty() ? parts : QStringList{parts.join(". ") + u'.'};
}

} // namespace

slurm::Submission withDefaultName(slurm::Submission submission, const QString &name)
{
    if (!name.isEmpty() && !optionsOf(submission).find("job-name"))
        submission.options.prepend("--job-name=" + name);
    return submission;
}

Command testCommand(const slurm::Submission &submission)
{
    Command command = sbatch(submission, "--test-only");
    command.environment.insert("SLURM_TIME_FORMAT", "%s");
    return command;
}

QDateTime readExpectedStart(const QByteArray &errors)
{
    static const QRegularExpression forecast(R"(Job \d+ to start at (\d+) )");
    return slurm::parseTime(forecast.match(QString::fromUtf8(errors)).captured(1));
}

bool mayBeQueuedAnyway(const QByteArray &errors)
{
    static const QRegularExpression shortage(
        "allocation failure: (Requested (node|partition) config|Requested nodes are busy|Required node not)");
    return QString::fromUtf8(errors).contains(shortage) && !errors.contains("can not be satisfied");
}

Plan submitPlan(const slurm::Submission &submission)
{
    const OptionList options = optionsOf(submission);
    const QString name = oneLine(options.value("job-name"));
    return {.title = name.isEmpty() ? Tr::tr("Submit a job") : Tr::tr("Submit “%1”").arg(name),
            .consequences = requestOf(submission),
            .command = sbatch(submission, "--parsable"),
            .readSuccess = [](const QByteArray &output) {
                const auto id = readJobId(output);
                return id ? Tr::tr("Submitted job %1.").arg(*id) : id.error().message;
            }};
}

Result<QString> readJobId(const QByteArray &output)
{
    // A cluster's name may follow. A site's wrapper may chatter, or drop --parsable.
    static const QRegularExpression line(R"(^(?:Submitted batch job )?(\d+)(?:;.*| on cluster .*)?$)",
                                         QRegularExpression::MultilineOption);
    QString id;
    for (const auto &match : line.globalMatch(QString::fromUtf8(output)))
        id = match.captured(1);
    if (!id.isEmpty())
        return id;
    return failure({.kind = ErrorKind::OutcomeUnknown,
                    .message = Tr::tr("sbatch succeeded, but named no job."),
                    .advice = Tr::tr("Look at the queue before you submit again."),
                    .detail = QString::fromUtf8(output.left(2000))});
}

QStringList overridingVariables(const slurm::Submission &submission)
{
    QStringList variables{"SBATCH_WAIT", "SBATCH_CLUSTERS", "SLURM_CLUSTERS"};
    for (const Option &option : optionsOf(submission).options) {
        for (const QString &rival : rivalsOf(option.name))
            variables << variableOf(rival);
    }
    variables.removeAll(QString());
    variables.removeDuplicates();
    return variables;
}

} // namespace gresdeck::batch
