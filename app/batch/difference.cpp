#include "batch/difference.h"

#include "base/text.h"

#include <QStringList>

namespace gresdeck::batch {
namespace {

// A longer change is shown as a whole, with the lines in it that have stayed.
constexpr qsizetype reach = 200;

/// How many lines of each to pass over, and no more than need be, until the two agree again.
std::pair<qsizetype, qsizetype> nextMatch(const QStringList &old, const QStringList &now)
{
    for (qsizetype sum = 1; sum < reach; ++sum) {
        for (qsizetype gone = std::min(sum, old.size() - 1); gone >= 0 && sum - gone < now.size(); --gone) {
            if (old[gone] == now[sum - gone])
                return {gone, sum - gone};
        }
    }
    return {old.size(), now.size()};
}

} // namespace

QString differenceText(const QString &before, const QString &after)
{
    const QStringList old = before.split(u'\n');
    const QStringList now = after.split(u'\n');
    const auto width = int(QString::number(std::max(old.size(), now.size())).size());
    QStringList lines;
    const auto show = [&](const QStringList &script, qsizetype &at, qsizetype count, QChar sign) {
        for (; count > 0; --count, ++at)
            lines << QString::number(at + 1).rightJustified(width) + u' ' + sign + u' ' + oneLine(script[at]);
    };
    for (qsizetype inOld = 0, inNow = 0; inOld < old.size() || inNow < now.size();) {
        if (inOld < old.size() && inNow < now.size() && old[inOld] == now[inNow]) {
            ++inOld;
            ++inNow;
            continue;
        }
        const auto [gone, added] = nextMatch(old.mid(inOld, reach), now.mid(inNow, reach));
        show(old, inOld, gone, u'-');
        show(now, inNow, added, u'+');
    }
    return lines.join(u'\n');
}

} // namespace gresdeck::batch
