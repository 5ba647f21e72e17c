#include "batch/replies.h"

#include "base/interactive_login.h"
#include "base/text.h"
#include "base/tr.h"
#include "slurm/errors.h"
#include "slurm/parsing.h"

#include <QRegularExpression>

namespace gresdeck::batch {
namespace {

constexpr qsizetype longestRemarks = 1000;

// A site's wrapper may drop --parsable.
const QRegularExpression idLine(R"(^(?:Submitted batch job )?(\d+)(?:(?:;| on cluster )(\S+))?\h*$)",
                                QRegularExpression::MultilineOption);
const QRegularExpression forecast(R"(Job \d+ to start at (\S+) )");

QRegularExpressionMatch lastIdIn(const QByteArray &said)
{
    QRegularExpressionMatch last;
    for (const auto &match : idLine.globalMatch(QString::fromUtf8(said)))
        last = match;
    return last;
}

/// The lines that Slurm itself prints when it refuses.
QStringList slurmsLines(const QString &said)
{
    static const QRegularExpression own(
        R"(^(sbatch: error: Batch job submission failed|allocation failure): |^Try "sbatch --help"|)"
        R"(^\S*sbatch: (unrecognized|invalid) option|^\S*sbatch: option .*requires an argument|)"
        R"(^sbatch: error: ((QOS|Assoc|Max)\w+$|Invalid --\S+ specification$|invalid partition specified: |)"
        R"(Invalid generic resource \(gres\) specification$|.* can not be satisfied$|slurm_\w+: )|)"
        R"(sbatch: (?i:command )?not found|^fish: Unknown command: sbatch|command not found: sbatch)");
    return said.split(u'\n').filter(own);
}

QStringList siteWords(const QString &said)
{
    QStringList lines = said.split(u'\n');
    for (const QString &own : slurmsLines(said))
        lines.removeOne(own);
    return readRemarks(lines.join(u'\n').toUtf8());
}

// A filter may pick any of Slurm's codes for its refusal, or only add a notice to a refusal of Slurm's.
Error explainRefusal(const Command &command, int status, const QByteArray &output, const QByteArray &errors)
{
    if (const auto failed = loginFailure(command, status, errors))
        return *failed;
    const QString said = QString::fromUtf8(output + '\n' + errors).trimmed();
    const QStringList own = slurmsLines(said);
    Error error = slurm::explainFailure(command, status, (own.join(u'\n') + u'\n').toUtf8());
    error.detail = said.right(4000);
    if (const QStringList words = siteWords(said); !words.isEmpty()) {
        error.advice = own.isEmpty()
                           ? QString()
                           : Tr::tr("The error code that came with it usually means: %1").arg(error.message);
        error.message = remarksText(words);
    }
    return error;
}

} // namespace

Result<QByteArray> judgeSubmission(const Command &command, int status, const QByteArray &output,
                                   const QByteArray &errors)
{
    Result<QString> id = readJobId(output);
    if (id)
        return errors + '\n' + output;
    Error error = explainRefusal(command, status, output, errors);
    const bool isLost = error.kind != ErrorKind::Refused && error.detail.contains(u"Socket timed out");
    if (status != 0 && !isLost)
        return failure(error);
    error.kind = ErrorKind::OutcomeUnknown;
    error.advice = id.error().sentence();
    error.message = isLost ? error.message : remarksText(readRemarks(output + '\n' + errors));
    if (error.message.isEmpty())
        std::swap(error.message, error.advice);
    return failure(error);
}

Result<QByteArray> judgeTest(const Command &command, int status, const QByteArray &output,
                             const QByteArray &errors)
{
    if (const auto id = readJobId(output)) {
        return failure(
            ErrorKind::OutcomeUnknown,
            Tr::tr("The site's sbatch seems to have ignored --test-only, and submitted job %1.").arg(*id),
            Tr::tr("Look at the queue before you submit again."));
    }
    if (status != 0)
        return failure(explainRefusal(command, status, output, errors));
    return output + '\n' + errors;
}

Result<QString> readJobId(const QByteArray &said)
{
    if (const auto match = lastIdIn(said); match.hasMatch())
        return match.captured(1);
    return failure(ErrorKind::OutcomeUnknown, Tr::tr("sbatch named no job, so the outcome is unknown."),
                   Tr::tr("Look at the queue before you submit again."));
}

QString readClusterName(const QByteArray &said)
{
    return lastIdIn(said).captured(2);
}

QDateTime readExpectedStart(const QByteArray &said)
{
    return slurm::parseTime(forecast.match(QString::fromUtf8(said)).captured(1));
}

QStringList readRemarks(const QByteArray &said)
{
    static const QRegularExpression noise(R"(^sbatch: ?(error: ?)?|\e\[[\d;]*m)");
    QStringList remarks;
    for (QString line : QString::fromUtf8(said).split(u'\n')) {
        if (!line.contains(idLine) && !line.contains(forecast))
            remarks << oneLine(line.remove(noise).simplified());
    }
    remarks.removeAll(QString());
    remarks.removeDuplicates();
    return remarks;
}

bool hasSiteWords(const Error &refusal)
{
    const QStringList words = siteWords(refusal.detail);
    return !words.isEmpty() && refusal.message == remarksText(words);
}

bool mayBeQueuedAnyway(const Error &refusal)
{
    static const QRegularExpression shortage(
        "allocation failure: (Requested (node|partition) config|Requested nodes are busy|Required node not)");
    return refusal.detail.contains(shortage) && !refusal.detail.contains(u"can not be satisfied");
}

QString submittedText(const QString &id, const QString &cluster)
{
    return cluster.isEmpty()
               ? Tr::tr("Submitted job %1.").arg(id)
               : Tr::tr("Submitted to the cluster %1, as its job %2.").arg(oneLine(cluster), id);
}

QString remarksText(const QStringList &remarks)
{
    return remarks.isEmpty() ? QString()
                             : Tr::tr("sbatch said: “%1”").arg(remarks.join(u' ').left(longestRemarks));
}

} // namespace gresdeck::batch
