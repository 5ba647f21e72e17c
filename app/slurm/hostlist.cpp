#include "slurm/hostlist.h"

#include "base/tr.h"

#include <QRegularExpression>

#include <map>
#include <set>

namespace gresdeck::slurm {
namespace {

constexpr qsizetype nameLimit = 500'000;

tl::unexpected<Error> tooMany(const QString &hostlist)
{
    return failure(ErrorKind::Input,
                   Tr::tr("The host list “%1” names more than %L2 nodes.").arg(hostlist).arg(nameLimit));
}

tl::unexpected<Error> malformed(const QString &hostlist)
{
    return failure(ErrorKind::Input, Tr::tr("“%1” is not a host list.").arg(hostlist),
                   Tr::tr("Write names and ranges like this: gpu-[01-04,07],cpu1"));
}

/// "08-11,14" as "08", "09", "10", "11", "14".
Result<QStringList> expandRanges(const QString &ranges, const QString &hostlist)
{
    static const QRegularExpression shape(R"(\A(\d{1,15})(?:-(\d{1,15}))?\z)");
    QStringList numbers;
    for (const QString &range : ranges.split(u',')) {
        const auto match = shape.match(range);
        const qint64 first = match.captured(1).toLongLong();
        const qint64 last = match.hasCaptured(2) ? match.captured(2).toLongLong() : first;
        if (!match.hasMatch() || last < first)
            return malformed(hostlist);
        if (numbers.size() + last - first >= nameLimit)
            return tooMany(hostlist);
        for (qint64 number = first; number <= last; ++number)
            numbers << QString::number(number).rightJustified(match.capturedLength(1), u'0');
    }
    return numbers;
}

struct ShorterFirst {
    bool operator()(const QString &a, const QString &b) const
    {
        return a.size() != b.size() ? a.size() < b.size() : a < b;
    }
};

QString joinRanges(const std::set<QString, ShorterFirst> &numbers)
{
    QStringList ranges;
    for (auto it = numbers.begin(); it != numbers.end();) {
        const QString first = *it;
        QString last = first;
        const auto next = [&] {
            return QString::number(last.toLongLong() + 1).rightJustified(first.size(), u'0');
        };
        for (++it; it != numbers.end() && *it == next(); ++it)
            last = *it;
        ranges << (first == last ? first : first + u'-' + last);
    }
    return numbers.size() == 1 ? ranges.constFirst() : u'[' + ranges.join(u',') + u']';
}

} // namespace

Result<QStringList> expandHostlist(const QString &hostlist)
{
    static const QRegularExpression token(R"(\G(?:([^\[\],\s]+)|\[([^\[\]]*)\]|[,\s]+))");
    QStringList names;
    QStringList growing; // The names that the current entry has produced so far.
    qsizetype end = 0;
    for (const auto &match : token.globalMatch(hostlist)) {
        end = match.capturedEnd();
        if (!match.hasCaptured(1) && !match.hasCaptured(2)) {
            names += std::exchange(growing, {});
            continue;
        }
        auto parts =
            match.hasCaptured(1) ? QStringList{match.captured(1)} : expandRanges(match.captured(2), hostlist);
        if (!parts)
            return parts;
        if (growing.isEmpty())
            growing << QString();
        if (names.size() + growing.size() * parts->size() > nameLimit)
            return tooMany(hostlist);
        for (const QString &stem : std::exchange(growing, {})) {
            for (const QString &part : *parts)
                growing << stem + part;
        }
    }
    if (end != hostlist.size())
        return malformed(hostlist);
    return names + growing;
}

QString compressHostlist(const QStringList &names)
{
    static const QRegularExpression numbered(R"(\A(.*?)(\d{1,9})\z)");
    std::map<QString, std::set<QString, ShorterFirst>> numbersByStem;
    QStringList entries;
    for (const QString &name : names) {
        if (const auto match = numbered.match(name); match.hasMatch())
            numbersByStem[match.captured(1)].insert(match.captured(2));
        else
            entries << name;
    }
    for (const auto &[stem, numbers] : numbersByStem)
        entries << stem + joinRanges(numbers);
    entries.sort();
    entries.removeDuplicates();
    return entries.join(u',');
}

} // namespace gresdeck::slurm
