#include "slurm/duration.h"

#include "base/text.h"
#include "base/tr.h"

#include <QRegularExpression>

using namespace std::chrono_literals;

namespace gresdeck::slurm {
namespace {

using std::chrono::seconds;

// Slurm counts a duration's seconds in an int.
constexpr seconds longest{std::numeric_limits<int>::max()};

std::optional<seconds> readSlurmNotation(const QString &text)
{
    static const QRegularExpression shape(R"(\A(?:(\d{1,9})-)?(\d{1,9})(?::(\d{1,9}))?(?::(\d{1,9}))?\z)");
    const auto match = shape.match(text);
    if (!match.hasMatch())
        return {};
    const auto part = [&match](int index) { return match.capturedView(index).toLongLong(); };
    if (match.capturedLength(1) == 0 && match.capturedLength(4) == 0)
        return part(2) * 1min + part(3) * 1s;
    return part(1) * 24h + part(2) * 1h + part(3) * 1min + part(4) * 1s;
}

std::optional<seconds> unitNamed(const QString &name)
{
    static const QRegularExpression number(R"([\d\s]+)");
    // The last name of each is the one that we print in the user's language.
    const QStringList printed = (durationText(25h) + durationText(61s)).split(number, Qt::SkipEmptyParts);
    const std::pair<seconds, QStringList> units[] = {
        {7 * 24h, {"w", "week", "weeks"}},
        {24h, {"d", "day", "days", printed.value(0)}},
        {1h, {"h", "hr", "hrs", "hour", "hours", printed.value(1)}},
        {1min, {"m", "min", "mins", "minute", "minutes", printed.value(2)}},
        {1s, {"s", "sec", "secs", "second", "seconds", printed.value(3)}}};
    for (const auto &[unit, names] : units) {
        if (names.contains(name, Qt::CaseInsensitive))
            return unit;
    }
    return {};
}

/// Numbers with units, the largest unit first.
std::optional<seconds> readUnits(const QString &text)
{
    static const QRegularExpression term(R"(\G(\d{1,9}(?:\.\d{1,9})?) ?(\p{L}+) ?)");
    std::optional<seconds> total;
    seconds lastUnit = unlimited;
    qsizetype end = 0;
    for (const auto &match : term.globalMatch(text)) {
        const auto unit = unitNamed(match.captured(2));
        if (!unit || *unit >= lastUnit)
            return {};
        total = total.value_or(0s) + std::chrono::round<seconds>(match.capturedView(1).toDouble() * *unit);
        lastUnit = *unit;
        end = match.capturedEnd();
    }
    return end == text.size() ? total : std::nullopt;
}

} // namespace

std::optional<seconds> readDuration(const QString &text)
{
    const QString plain = text.simplified();
    auto duration = readSlurmNotation(plain);
    if (!duration)
        duration = readUnits(plain);
    return duration <= longest ? duration : std::nullopt;
}

std::optional<seconds> readTimeLimit(const QString &text, std::optional<seconds> current)
{
    const QString plain = text.simplified();
    const QStringList noLimit{"-1", "infinite", "unlimited", Tr::tr("no limit"), Tr::tr("unlimited time")};
    if (noLimit.contains(plain, Qt::CaseInsensitive) || readSlurmNotation(plain) == 0s)
        return unlimited;

    const int sign = plain.startsWith(u'+') ? 1 : plain.startsWith(u'-') ? -1 : 0;
    const auto amount = readDuration(sign == 0 ? plain : plain.sliced(1));
    if (!amount || (sign != 0 && current.value_or(unlimited) == unlimited))
        return {};
    const seconds limit = sign == 0 ? *amount : *current + sign * *amount;
    return limit > 0s && limit <= longest ? std::optional(limit) : std::nullopt;
}

QString slurmDuration(seconds duration)
{
    if (duration == unlimited)
        return "UNLIMITED";
    const QString clock = QTime(0, 0).addSecs(int(duration % 24h / 1s)).toString("HH:mm:ss");
    return duration < 24h ? clock : QString::number(duration / 24h) + u'-' + clock;
}

} // namespace gresdeck::slurm
