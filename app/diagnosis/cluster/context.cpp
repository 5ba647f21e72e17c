#include "diagnosis/cluster/context.h"

#include "base/text.h"
#include "base/tr.h"

namespace gresdeck::diagnosis::checkup {

const Reading *Checkup::ran(const QString &name) const
{
    const auto reading = readings.constFind(name);
    return reading != readings.cend() && *reading ? &**reading : nullptr;
}

QString Checkup::capture(const QString &name, const QString &pattern) const
{
    const Reading *reading = ran(name);
    if (!reading)
        return {};
    return oneLine(
        QRegularExpression(pattern, QRegularExpression::MultilineOption).match(reading->output).captured(1));
}

QString Checkup::complaintOf(const QString &name) const
{
    constexpr qsizetype mostLines = 5;
    if (const Reading *reading = ran(name)) {
        QStringList lines = reading->errors.split(u'\n', Qt::SkipEmptyParts);
        lines.removeDuplicates();
        return reading->quote(lines.last(std::min(lines.size(), mostLines)));
    }
    const auto failed = readings.constFind(name);
    return failed == readings.cend() ? QString()
                                     : "$ " + failed->error().command + u'\n' + failed->error().message;
}

QString Checkup::loginNode() const
{
    const QString name = capture("host", R"(\A(\S+))");
    return name.isEmpty() ? facts.name : name;
}

void Checkup::report(Finding finding)
{
    finding.evidence.removeAll(QString());
    finding.request =
        (QStringList{Tr::tr("Could you look at %1? %2").arg(facts.name, finding.title)} + finding.evidence)
            .join("\n\n");
    findings << finding;
}

Probe filtered(const QString &program, const QStringList &arguments, const QString &pattern)
{
    const Command command = script(program, R"("$0" "$@" | grep -E )" + quoted(pattern), arguments);
    return fresh(slurm::slurmCommand(command.program, command.arguments));
}

} // namespace gresdeck::diagnosis::checkup
