#include "slurm/query.h"

#include "base/tr.h"

namespace gresdeck::slurm {
namespace {

constexpr char16_t unitSeparator = 0x1f;
constexpr char16_t recordSeparator = 0x1e;

// These select rows or targets, which explicit options do not undo. SLURM_CONF stays.
constexpr char disturbingVariables[] =
    "SLURM_CLUSTERS SLURM_JSON SLURM_YAML "
    "SQUEUE_ACCOUNT SQUEUE_ALL SQUEUE_ARRAY SQUEUE_FEDERATION SQUEUE_FORMAT SQUEUE_FORMAT2 SQUEUE_LICENSES "
    "SQUEUE_LOCAL SQUEUE_NAMES SQUEUE_PARTITION SQUEUE_PRIORITY SQUEUE_QOS SQUEUE_SIBLING SQUEUE_SORT "
    "SQUEUE_STATES SQUEUE_USERS "
    "SINFO_ALL SINFO_FEDERATION SINFO_FORMAT SINFO_FUTURE SINFO_LOCAL SINFO_PARTITION SINFO_SORT "
    "SACCT_FEDERATION SACCT_FORMAT SACCT_LOCAL "
    "SCONTROL_ALL SCONTROL_FEDERATION SCONTROL_FUTURE SCONTROL_LOCAL SCONTROL_SIBLING "
    "SCANCEL_ACCOUNT SCANCEL_BATCH SCANCEL_CRON SCANCEL_CTLD SCANCEL_FULL SCANCEL_HURRY SCANCEL_INTERACTIVE "
    "SCANCEL_NAME SCANCEL_PARTITION SCANCEL_QOS SCANCEL_STATE SCANCEL_USER SCANCEL_VERBOSE SCANCEL_WCKEY";

} // namespace

Command slurmCommand(const QString &program, const QStringList &arguments)
{
    static const QStringList unset = QString(disturbingVariables).split(u' ');
    return {.program = program,
            .arguments = arguments,
            // Epoch seconds have no time zone, and without the second, long array IDs are cut.
            .environment = {{"SLURM_TIME_FORMAT", "%s"}, {"SLURM_BITSTR_LEN", "0"}},
            .unset = unset};
}

QString RecordFormat::option() const
{
    // "Field:SUFFIX" prints the field at its full width, followed by the suffix.
    return m_fields.join(QString(":") + unitSeparator + m_token + u',') + u':' + recordSeparator + m_token;
}

Result<int> RecordFormat::read(const QByteArray &output,
                               const std::function<bool(const QStringList &)> &accept) const
{
    const QString separator = unitSeparator + m_token;
    const QByteArray terminator = (recordSeparator + m_token + u'\n').toLatin1();
    int accepted = 0;
    int rejected = 0;
    qsizetype at = 0;
    for (qsizetype end = 0; (end = output.indexOf(terminator, at)) >= 0; at = end + terminator.size()) {
        const QStringList values = QString::fromUtf8(output.constData() + at, end - at).split(separator);
        ++(values.size() == m_fields.size() && accept(values) ? accepted : rejected);
    }
    if (!output.sliced(at).trimmed().isEmpty())
        ++rejected;
    if (accepted == 0 && rejected > 0)
        return failure(unexpectedOutput(output));
    return rejected;
}

Error unexpectedOutput(const QByteArray &output)
{
    return {.kind = ErrorKind::UnexpectedOutput,
            .message = Tr::tr("Slurm's answer could not be read."),
            .advice = Tr::tr("The site may have replaced the command with a wrapper of its own."),
            .detail = QString::fromUtf8(output.left(2000))};
}

} // namespace gresdeck::slurm
