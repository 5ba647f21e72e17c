#include "base/script.h"

#include <QFile>
#include <QRegularExpression>

namespace gresdeck {

QString script(const QString &path)
{
    static const QRegularExpression comments(R"(^ *(#.*)?\n)", QRegularExpression::MultilineOption);
    QFile file(":/scripts/" + path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("The script %s is not compiled in.", qUtf8Printable(path));
    return QString::fromUtf8(file.readAll()).remove(comments);
}

} // namespace gresdeck
