#include "cli/verb.h"

#include "settings/target_options.h"

namespace gresdeck::cli {
namespace {

QList<Verb (*)()> &declarations()
{
    static QList<Verb (*)()> all;
    return all;
}

} // namespace

QList<QCommandLineOption> Verb::allOptions() const
{
    return isChange ? options + changeOptions() : options;
}

QString Verb::synopsis() const
{
    QStringList parts{name, operands.text};
    for (const QCommandLineOption &option : allOptions()) {
        const QString text = optionText(option);
        if (option.names().contains(optionForOperand))
            parts[1] = QString("(%1 | %2)").arg(operands.text, text);
        else
            parts << (option.names().contains(requiredOption) ? text : u'[' + text + u']');
    }
    if (!words.isEmpty())
        parts << "[-- " + words + u']';
    return parts.join(u' ').simplified();
}

Declaration::Declaration(Verb (*describe)())
{
    declarations() << describe;
}

QList<Verb> verbs()
{
    QList<Verb> all;
    for (const auto describe : std::as_const(declarations()))
        all << describe();
    std::ranges::sort(all, {}, [](const Verb &verb) { return std::pair(verb.isChange, verb.name); });
    return all;
}

QList<QCommandLineOption> changeOptions()
{
    return {{"yes", Tr::tr("Go ahead without asking.")},
            {"dry-run", Tr::tr("Print the plan, and change nothing.")},
            {"no-record", Tr::tr("Go ahead even if the Activity log cannot be written.")}};
}

} // namespace gresdeck::cli
