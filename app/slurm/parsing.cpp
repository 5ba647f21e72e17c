#include "slurm/parsing.h"

#include "base/utc_zone.h"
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

std::optional<qint64> sum(std::optional<qint64> one, std::optional<qint64> other)
{
    return one && other ? std::optional(*one + *other) : std::nullopt;
}

/// The total of a generic resource in a TRES list, or without one, the sum of its types.
std::optional<qint64> tresCount(QStringView tres, QStringView name)
{
    if (const QStringView total = tresValue(tres, name); !total.isEmpty())
        return parseAmount(total);
    std::optional<qint64> typed;
    for (const QStringView entry : tres.tokenize(u',')) {
        if (!entry.startsWith(name) || !entry.sliced(name.size()).startsWith(u':'))
            continue;
        typed = sum(typed.value_or(0), parseAmount(entry.sliced(entry.indexOf(u'=') + 1)));
        if (!typed)
            break;
    }
    return typed;
}

struct GresEntry {
    QString name;
    QString type;
    std::optional<qint64> count;
    QList<int> indices;
    QString note; ///< What stands in parentheses.
};

/// The entries for GPUs and their parts.
QList<GresEntry> parseGres(const QString &gres)
{
    // Commas separate the entries, but also occur in the parentheses that may end one.
    static const QRegularExpression shape(
        R"((?:\A|,)(?:gres[:/])?(gpu|shard|mps)((?:[:=](?:\(null\)|[^:=,(]*))*)(?:\(([^)]*)\))?(?=,|\z))");
    static const QRegularExpression separator("[:=]");
    static const QRegularExpression indexList(R"(IDX:([\d,-]+))");

    QList<GresEntry> entries;
    for (const auto &match : shape.globalMatch(gres)) {
        GresEntry entry{.name = match.captured(1), .note = match.captured(3)};
        if (const QString ranges = indexList.match(entry.note).captured(1); !ranges.isEmpty()) {
            for (const QString &index : expandHostlist(u'[' + ranges + u']').value_or(QStringList()))
                entry.indices << index.toInt();
        }

        QStringList parts = match.captured(2).split(separator, Qt::SkipEmptyParts);
        parts.removeAll("no_consume");
        // A request may leave out a count of one, and an allocation may give only indices or CNT.
        if (!parts.isEmpty() && (parts.size() > 1 || parseAmount(parts.constLast())))
            entry.count = parseAmount(parts.takeLast());
        else if (entry.note.startsWith(u"CNT:"))
            entry.count = parseAmount(QStringView(entry.note).sliced(4));
        else
            entry.count = std::max<qint64>(entry.indices.size(), 1);
        entry.type = textOrNothing(parts.value(0));
        entries << entry;
    }
    return entries;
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
    return seconds > 0 ? QDateTime::fromSecsSinceEpoch(*seconds, utcZone) : QDateTime();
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
    return tresCount(tres, u"gres/gpu");
}

bool tresNamesGpus(const QString &tres)
{
    return tres.contains(u"gres/gpu=") || tres.contains(u"gres/gpu:");
}

GpuGres parseGpuGres(const QString &gres)
{
    GpuGres gpus{.count = 0};
    for (const GresEntry &entry : parseGres(gres)) {
        if (entry.name != u"gpu")
            continue;
        gpus.count = sum(gpus.count, entry.count);
        gpus.indices << entry.indices;
        if (!entry.type.isEmpty() && !gpus.types.contains(entry.type))
            gpus.types << entry.type;
    }
    return gpus;
}

SharedGres parseSharedGres(const QString &gres)
{
    // Used and configured on one GPU. One that is held whole can have a dash.
    static const QRegularExpression device(R"((\d+|-)/(\d+))");

    SharedGres shared;
    for (const GresEntry &entry : parseGres(gres)) {
        if (entry.name == u"gpu")
            continue;
        if (entry.count != 0)
            shared.name = entry.name;
        shared.count = sum(shared.count, entry.count);
        shared.indices << entry.indices;
        for (const auto &match : device.globalMatch(entry.note)) {
            const auto used = parseCount(match.capturedView(1));
            if (used > 0)
                shared.indices << int(shared.unused.size());
            shared.unused << (used ? std::max<qint64>(0, match.capturedView(2).toLongLong() - *used) : 0);
        }
    }
    return shared;
}

SharedGres tresSharedGres(const QString &tres)
{
    for (const QStringView name : {u"gres/shard", u"gres/mps"}) {
        if (const auto count = tresCount(tres, name); count > 0)
            return {.name = name.sliced(name.indexOf(u'/') + 1).toString(), .count = count};
    }
    return {};
}

} // namespace gresdeck::slurm
