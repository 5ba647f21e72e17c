#include "slurm/scontrol.h"

#include "slurm/parsing.h"

#include <QRegularExpression>

namespace gresdeck::slurm {

Result<int> readAttributes(const QByteArray &output, const QString &nameKey,
                           const std::function<bool(const Attributes &)> &accept)
{
    static const QRegularExpression none(R"(\ANo \w+ in the system\z)");
    static const QRegularExpression pair(R"((\w+)=(.*?)(?= +\w+=|\s*\z))");
    int accepted = 0;
    int rejected = 0;
    bool isInComment = false; // It may span lines.
    for (const QString &line : QString::fromUtf8(output).split(u'\n', Qt::SkipEmptyParts)) {
        if (!line.startsWith(nameKey + u'=')) {
            rejected += isInComment || line.contains(none) ? 0 : 1;
            continue;
        }
        const qsizetype comment = line.indexOf(u" Comment=");
        isInComment = comment >= 0;
        Attributes attributes;
        for (const auto &match : pair.globalMatch(line.left(comment)))
            attributes.insert(match.captured(1), textOrNothing(match.captured(2)));
        ++(accept(attributes) ? accepted : rejected);
    }
    if (accepted == 0 && rejected > 0)
        return failure(unexpectedOutput(output));
    return rejected;
}

} // namespace gresdeck::slurm
