#include "batch/container_options.h"

#include "batch/shell_words.h"

#include <QRegularExpression>

namespace gresdeck::batch {

std::optional<ContainerOption> findContainerOption(const QString &script, const QString &name)
{
    // The first alternative swallows comments, and with them the #SBATCH lines.
    static const QRegularExpression option(
        R"re((?<!\S)(?:#.*|--(container-[a-z]+)(?:=|[ \t]+(?![\s\\-]))re"
        R"re()((?:'[^'\n]*'|"(?:\\.|[^"\\\n])*+"|\$\([^)\n]*\)|\\.|[^\s'"\\;&|<>()])*+)))re");
    for (const auto &match : option.globalMatch(script)) {
        if (match.capturedView(1) == name) {
            return ContainerOption{unquoted(match.captured(2)),
                                   QStringView(script).first(match.capturedStart()).count(u'\n') + 1,
                                   match.capturedStart(), match.capturedStart(2), match.capturedEnd()};
        }
    }
    return {};
}

QString withContainerOption(QString script, const QString &name, const QString &value)
{
    const QString written = "--" + name + u'=' + doubleQuoted(value);
    const auto old = findContainerOption(script, name);
    if (!old) {
        const auto image = findContainerOption(script, "container-image");
        return image && !value.isEmpty() ? script.insert(image->to, " \\\n    " + written) : script;
    }
    if (!value.isEmpty())
        return script.replace(old->valueAt, old->to - old->valueAt, doubleQuoted(value));
    if (name == u"container-image")
        return script.replace(old->from, old->to - old->from, written);

    // With the blanks before it, and the line break that put it on a line of its own.
    qsizetype from = old->from;
    while (from > 0 && (script[from - 1] == u' ' || script[from - 1] == u'\t'))
        --from;
    if (QStringView(script).first(from).endsWith(u" \\\n"))
        from -= 3;
    return script.remove(from, old->to - from);
}

} // namespace gresdeck::batch
