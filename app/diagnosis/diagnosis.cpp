#include "diagnosis/diagnosis.h"

#include "base/text.h"
#include "base/tr.h"

namespace gresdeck {

QString Reading::quote(const QStringList &lines) const
{
    return (QStringList{"$ " + command + "  # " + timeText(at)} + lines).join(u'\n');
}

std::optional<Reading> Diagnosis::need(const QString &name, const QString &what)
{
    const Result<Reading> reading =
        readings.value(name, failure(ErrorKind::Input, Tr::tr("It was not read.")));
    if (reading && reading->status == 0)
        return *reading;
    QString why = reading ? reading->errors.trimmed().section(u'\n', -1) : reading.error().message;
    if (why.isEmpty())
        why = Tr::tr("The command ended with status %1.").arg(reading->status);
    if (const Unchecked gap{what, why}; !notChecked.contains(gap))
        notChecked << gap;
    return {};
}

void Diagnosis::add(const Diagnosis &other)
{
    findings = worstFirst(findings + other.findings);
    for (const Unchecked &gap : other.notChecked) {
        if (!notChecked.contains(gap))
            notChecked << gap;
    }
    passed << other.passed;
    readings.insert(other.readings);
}

} // namespace gresdeck
