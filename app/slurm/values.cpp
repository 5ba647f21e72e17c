#include "slurm/values.h"

#include "slurm/hostlist.h"

#include <QRegularExpression>

#include <cmath>

namespace gresdeck::slurm {
namespace {

/// Far quicker than toLongLong(), which a long queue would call a million times.
std::optional<qint64> parseDigits(QStringView text, qsizetype most)
{
    if (text.isEmpty() || text.size() > most)
        return {};
    qint64 number = 0;
    for (const QChar digit : text) {
        if (digit < u'0' || digit > u'9')
            return {};
        number = number * 10 + (digit.unicode() - u'0');
    }
    return number;
}

QStringView tresValue(QStringView tres, QStringView name)
{
    for (const QStringView entry : tres.tokenize(u',')) {
        if (entry.startsWith(name) && entry.sliced(name.size()).startsWith(u'='))
            return entry.sliced(name.size() + 1);
    }
    return {};
}

/// Slurm shortens large amounts with a binary suffix. `units` lists them, starting with the one wanted.
std::optional<qint64> parseScaled(QStringView text, QStringView units)
{
    constexpr qint64 limit = 1'000'000'000'000'000; // Amounts get added up.
    const qsizetype power = text.isEmpty() ? -1 : units.indexOf(text.back());
    if (power < 0) {
        const auto count = parseCount(text);
        return count < limit ? count : std::nullopt;
    }
    bool ok = false;
    const double value = text.chopped(1).toDouble(&ok) * std::pow(1024.0, double(power));
    return ok && value >= 0 && value < double(limit) ? std::optional(qRound64(value)) : std::nullopt;
}

std::optional<qint64> parseAmount(QStringView text)
{
    return parseScaled(text, u" KM");
}

} // namespace

QString textOrNothing(const QString &text)
{
    return text == u"(null)" || text == u"N/A" || text == u"n/a" || text == u"None" ? QString() : text;
}

std::optional<qint64> parseCount(QStringView text)
{
    if (const auto digits = parseDigits(text, 18))
        return digits;
    bool ok = false;
    const qint64 count = text.toLongLong(&ok);
    return ok && count >= 0 ? std::optional(count) : std::nullopt;
}

std::optional<std::chrono::seconds> parseDuration(const QString &text)
{
    QStringView rest = text;
    qint64 seconds = 0;
    // From the right: each part's worth in seconds, and the sign before it.
    for (const auto &[worth, sign] : {std::pair(1, u':'), {60, u':'}, {3600, u'-'}, {86400, u'-'}}) {
        const qsizetype at = rest.lastIndexOf(sign);
        const QStringView digits = rest.sliced(at + 1);
        const auto part = parseDigits(digits, 6);
        if (!part || (worth == 1 && (at < 0 || digits.size() != 2)))
            return {};
        seconds += *part * worth;
        if (at < 0)
            return std::chrono::seconds(seconds);
        rest.truncate(at);
    }
    return {};
}

QDateTime parseTime(QStringView text)
{
    const auto seconds = parseCount(text);
    return seconds > 0 ? QDateTime::fromSecsSinceEpoch(*seconds, Qt::UTC) : QDateTime();
}

std::pair<std::optional<qint64>, std::optional<qint64>> parseExitStatus(const QString &text)
{
    if (text.contains(u':'))
        return {parseCount(text.section(u':', 0, 0)), parseCount(text.section(u':', 1))};
    const auto status = parseCount(text);
    if (!status || *status > 0xffff)
        return {};
    return {*status >> 8, *status & 0x7f};
}

std::optional<qint64> parseRssMib(const QString &text)
{
    // Zero is what Slurm reports for a step that it did not measure.
    const auto bytes = parseScaled(text, u" KMGT");
    return bytes > 0 ? std::optional((*bytes + (1 << 20) - 1) >> 20) : std::nullopt;
}

std::optional<qint64> tresCpus(const QString &tres)
{
    return parseAmount(tresValue(tres, u"cpu"));
}

std::optional<qint64> tresMemoryMib(const QString &tres)
{
    return parseScaled(tresValue(tres, u"mem"), u"MGTP");
}

std::optional<qint64> tresGpus(const QString &tres)
{
    if (const QStringView total = tresValue(tres, u"gres/gpu"); !total.isEmpty())
        return parseAmount(total);
    std::optional<qint64> typed;
    for (const QStringView entry : QStringView(tres).tokenize(u',')) {
        if (!entry.startsWith(u"gres/gpu:"))
            continue;
        const auto count = parseAmount(entry.sliced(entry.indexOf(u'=') + 1));
        if (!count)
            return {};
        typed = typed.value_or(0) + *count;
    }
    return typed;
}

bool tresNamesGpus(const QString &tres)
{
    return tres.contains(u"gres/gpu=") || tres.contains(u"gres/gpu:");
}

GpuGres parseGpuGres(const QString &gres)
{
    // Commas separate the entries, but also occur in the parentheses that may end one.
    static const QRegularExpression entry(
        R"((?:\A|,)(?:gres[:/])?gpu((?:[:=](?:\(null\)|[^:=,(]*))*)(?:\(([^)]*)\))?(?=,|\z))");
    static const QRegularExpression separator("[:=]");
    static const QRegularExpression indexList(R"(IDX:([\d,-]+))");

    GpuGres gpus{.count = 0};
    for (const auto &match : entry.globalMatch(gres)) {
        QStringList parts = match.captured(1).split(separator, Qt::SkipEmptyParts);
        parts.removeAll("no_consume");
        const QString note = match.captured(2);
        const QString ranges = indexList.match(note).captured(1);
        const QStringList indices =
            ranges.isEmpty() ? QStringList() : expandHostlist(u'[' + ranges + u']').value_or(QStringList());
        for (const QString &index : indices)
            gpus.indices << index.toInt();

        // A request may leave out a count of one, and an allocation may give only indices or CNT.
        std::optional<qint64> count = note.startsWith(u"CNT:") ? parseAmount(QStringView(note).sliced(4))
                                                               : std::max<qint64>(indices.size(), 1);
        if (!parts.isEmpty() && (parts.size() > 1 || parseCount(parts.constLast())))
            count = parseAmount(parts.takeLast());
        gpus.count = gpus.count && count ? std::optional(*gpus.count + *count) : std::nullopt;
        if (const QString type = textOrNothing(parts.value(0)); !type.isEmpty() && !gpus.types.contains(type))
            gpus.types << type;
    }
    return gpus;
}

} // namespace gresdeck::slurm
