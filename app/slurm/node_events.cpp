#include "slurm/node_events.h"

#include "base/script.h"
#include "slurm/parsing.h"

#include <QRegularExpression>

namespace gresdeck::slurm {
namespace {

QString stateOf(QString compact)
{
    static const QRegularExpression marks(R"(\W)");
    static const QHash<QString, QString> words{
        {"drain", "drained"}, {"drng", "draining"}, {"boot", "reboot"}, {"failg", "failing"}};
    compact = compact.remove(marks).toLower();
    return words.value(compact, compact);
}

Result<QList<NodeEvent>> parseEvents(const QByteArray &output, const QString &token)
{
    const QStringList listings = QString::fromUtf8(output).split(token);
    if (listings.size() != 2)
        return failure(unexpectedOutput(output));
    const QStringList heads = listings[0].split(u'\n', Qt::SkipEmptyParts);
    const QString &rows = listings[1];
    const auto startOf = [&heads](qsizetype row) { return u'\n' + heads[row] + u'|'; };

    QList<NodeEvent> events;
    qsizetype at = 0;
    for (qsizetype row = 0; row < heads.size(); ++row) {
        const QStringList values = heads[row].split(u'|');
        const qsizetype from = at + startOf(row).size();
        const qsizetype to = row + 1 < heads.size() ? rows.indexOf(startOf(row + 1), from) : rows.size() - 1;
        if (values.size() != 4 || !parseTime(values[0]).isValid() || to < from
            || !QStringView(rows).sliced(at).startsWith(startOf(row)))
            return failure(unexpectedOutput(output));
        events << NodeEvent{parseTime(values[0]), parseTime(values[1]), stateOf(values[2]),
                            values[3].section(u'(', 0, 0), rows.sliced(from, to - from)};
        at = to;
    }
    std::ranges::reverse(events);
    std::ranges::stable_sort(events, std::greater(), &NodeEvent::startedAt);
    return events;
}

} // namespace

Query<QList<NodeEvent>> listNodeEvents(const QString &node)
{
    // The same each time, so that one answer can serve several questions.
    static const QString token = randomToken();
    const QString since = QDate::currentDate().addDays(-nodeEventDays).toString(Qt::ISODate);
    return {script("gresdeck-events", script("slurm/node_events.sh"), {node, token, since}),
            [](const QByteArray &output) { return parseEvents(output, token); }};
}

} // namespace gresdeck::slurm
