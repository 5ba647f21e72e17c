#include "batch/shell_words.h"

#include "base/tr.h"

#include <QRegularExpression>

namespace gresdeck::batch {

QString unquoted(const QString &word)
{
    static const QRegularExpression part(R"re('([^']*)'|"((?:\\.|[^"\\])*+)"|\\?(.))re");
    static const QRegularExpression escape(R"(\\([\\"`]))");
    QString text;
    for (const auto &match : part.globalMatch(word))
        text += match.captured(1) + match.captured(2).replace(escape, R"(\1)") + match.captured(3);
    return text;
}

QString doubleQuoted(QString text)
{
    static const QRegularExpression plain(R"(\A[\w@%+=:,./#-]*\z)");
    static const QRegularExpression special(R"([\\"`])");
    if (text.contains(plain))
        return text;
    for (qsizetype at = 0; (at = text.indexOf(special, at)) >= 0; at += 2)
        text.insert(at, u'\\');
    return u'"' + text + u'"';
}

Result<QStringList> splitArguments(const QString &line)
{
    static const QRegularExpression word(R"re((?:'[^']*'|"(?:\\.|[^"\\])*+"|\\.|[^\s'"])++|(['"]))re");
    QStringList words;
    for (const auto &match : word.globalMatch(line)) {
        if (match.capturedLength(1) > 0)
            return failure(ErrorKind::Input, Tr::tr("A quotation mark in the arguments is not closed."));
        words << unquoted(match.captured());
    }
    return words;
}

} // namespace gresdeck::batch
