#include "slurm/query.h"

#include "base/tr.h"

namespace gresdeck::slurm {
namespace {

constexpr char16_t unitSeparator = 0x1f;
constexpr char16_t recordSeparator = 0x1e;
constexpr qsizetype evidenceSize = 2000;

// These select rows or targets, which explicit options do not undo. SLURM_CONF stays.
constexpr char disturbingVariables[] =
    "SLURM_CLUSTERS SLURM_JSON SLURM_YAML "
    "SQUEUE_ACCOUNT SQUEUE_ALL SQUEUE_ARRAY SQUEUE_FEDERATION SQUEUE_FORMAT SQUEUE_FORMAT2 SQUEUE_LICENSES "
    "SQUEUE_NAMES SQUEUE_PARTITION SQUEUE_PRIORITY SQUEUE_QOS SQUEUE_SIBLING SQUEUE_SORT "
    "SQUEUE_STATES SQUEUE_USERS "
    "SINFO_ALL SINFO_FEDERATION SINFO_FORMAT SINFO_FUTURE SINFO_PARTITION SINFO_SORT "
    "SACCT_FEDERATION SACCT_FORMAT "
    "SCONTROL_ALL SCONTROL_FEDERATION SCONTROL_FUTURE SCONTROL_SIBLING "
    "SCANCEL_ACCOUNT SCANCEL_BATCH SCANCEL_CRON SCANCEL_CTLD SCANCEL_FULL SCANCEL_HURRY SCANCEL_INTERACTIVE "
    "SCANCEL_NAME SCANCEL_PARTITION SCANCEL_QOS SCANCEL_STATE SCANCEL_USER SCANCEL_VERBOSE SCANCEL_WCKEY";

/// Several times as quick as indexOf(), for a mark whose first byte is rare.
qsizetype find(QByteArrayView text, QByteArrayView mark, qsizetype from)
{
    return qsizetype(
        std::string_view(text.data(), text.size()).find(std::string_view(mark.data(), mark.size()), from));
}

/// Most values are as in the record before, and then keep its storage. Most others are ASCII, and reuse it.
void decode(QByteArrayView bytes, QString &value)
{
    const auto isAscii = [](char byte) { return uchar(byte) < 0x80; };
    if (!std::ranges::all_of(bytes, isAscii)) {
        value = QString::fromUtf8(bytes);
    } else if (!std::ranges::equal(bytes, QStringView(value), {}, {},
                                   [](QChar each) { return each.unicode(); })) {
        if (value.isDetached())
            value.resize(bytes.size());
        else
            value = QString(bytes.size(), Qt::Uninitialized);
        std::ranges::transform(bytes, value.data(), [](char byte) { return QLatin1Char(byte); });
    }
}

} // namespace

Command slurmCommand(const QString &program, const QStringList &arguments)
{
    static const QStringList unset = QString(disturbingVariables).split(u' ');
    Command command{.program = program,
                    .arguments = arguments,
                    // Epoch seconds have no time zone, and without the second, long array IDs are cut.
                    .environment = {{"SLURM_TIME_FORMAT", "%s"}, {"SLURM_BITSTR_LEN", "0"}},
                    .unset = unset};
    // With fed_display, lists would span a federation while changes go to one cluster. srun would pass these
    // on.
    if (program != u"srun") {
        for (const QString &variable :
             QStringList{"SACCT_LOCAL", "SCONTROL_LOCAL", "SINFO_LOCAL", "SQUEUE_LOCAL"})
            command.environment.insert(variable, "1");
    }
    return command;
}

// To guess this much of the token would only spoil one's own record, and it is most of a long listing.
QString RecordFormat::separator() const
{
    return unitSeparator + m_token.last(5);
}

QString RecordFormat::terminator() const
{
    return recordSeparator + m_token;
}

QString RecordFormat::option() const
{
    // "Field:SUFFIX" prints the field at its full width, followed by the suffix.
    return m_fields.join(u':' + separator() + u',') + u':' + terminator();
}

Result<int> RecordFormat::read(const QByteArray &output, const Accept &accept) const
{
    RecordSplitter splitter(*this, accept);
    splitter.take(output);
    return splitter.finish();
}

RecordSplitter::RecordSplitter(const RecordFormat &format, RecordFormat::Accept accept)
    : m_accept(std::move(accept)), m_separator(format.separator().toLatin1()),
      m_terminator(format.terminator().toLatin1() + '\n'), m_values(format.m_fields.size())
{
}

void RecordSplitter::take(const QByteArray &piece)
{
    m_opening += QByteArrayView(piece).first(std::min(piece.size(), evidenceSize - m_opening.size()));
    const qsizetype searched = std::max<qsizetype>(0, m_unread.size() - m_terminator.size());
    m_unread += piece;
    qsizetype at = 0;
    for (qsizetype end = 0; (end = find(m_unread, m_terminator, std::max(at, searched))) >= 0;
         at = end + m_terminator.size())
        ++(split(QByteArrayView(m_unread).sliced(at, end - at)) && m_accept(m_values) ? m_accepted
                                                                                      : m_rejected);
    if (at > 0)
        m_unread = m_unread.sliced(at);
}

bool RecordSplitter::split(QByteArrayView record)
{
    qsizetype at = 0;
    for (QString &value : m_values) {
        if (at > record.size())
            return false;
        const qsizetype found = find(record, m_separator, at);
        const qsizetype end = found < 0 ? record.size() : found;
        decode(record.sliced(at, end - at), value);
        at = end + m_separator.size();
    }
    return at > record.size();
}

Result<int> RecordSplitter::finish()
{
    const int rejected = m_rejected + (m_unread.trimmed().isEmpty() ? 0 : 1);
    if (m_accepted == 0 && rejected > 0)
        return failure(unexpectedOutput(m_opening));
    return rejected;
}

Error unexpectedOutput(const QByteArray &output)
{
    return {.kind = ErrorKind::UnexpectedOutput,
            .message = Tr::tr("Slurm's answer could not be read."),
            .advice = Tr::tr("The site may have replaced the command with a wrapper of its own."),
            .detail = QString::fromUtf8(output.left(evidenceSize))};
}

} // namespace gresdeck::slurm
