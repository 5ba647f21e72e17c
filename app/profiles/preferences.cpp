#include "profiles/preferences.h"

#include "base/tr.h"
#include "ssh/config_file.h"

#include <QFile>
#include <QRegularExpression>
#include <QSettings>

namespace gresdeck {

QVariant preference(const QString &key)
{
    return QSettings().value(key);
}

void setPreference(const QString &key, const QVariant &value)
{
    if (checkPreferences())
        QSettings().setValue(key, value);
}

// QSettings would drop the lines that it cannot read, and says so only to whoever parses the file first.
Result<> checkPreferences()
{
    static const QRegularExpression wellFormed(R"(\A\s*(\[[^\]]+\]|[^=\[\x00]+=[^\x00]*|[;#].*|)\s*\z)");
    const QString path = QSettings().fileName();
    const QStringList lines =
        QFile::exists(path) ? ssh::readLines(path).value_or(QStringList()) : QStringList();
    const auto damaged =
        std::ranges::find_if(lines, [](const QString &line) { return !line.contains(wellFormed); });
    if (damaged == lines.end())
        return {};
    return failure(
        ErrorKind::Input,
        Tr::tr("The settings in %1 are damaged, at line %2.").arg(path).arg(damaged - lines.begin() + 1),
        Tr::tr("The file is left as it is, and no settings are saved. Mend it, or move it away."));
}

} // namespace gresdeck
