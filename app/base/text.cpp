#include "base/text.h"

#include "base/tr.h"

#include <QLocale>
#include <QVarLengthArray>

namespace gresdeck {

QString unknownText()
{
    return Tr::tr("unknown");
}

QString countText(std::optional<qint64> count)
{
    return count ? QLocale().toString(*count) : unknownText();
}

QString durationText(std::optional<std::chrono::seconds> duration)
{
    if (!duration)
        return unknownText();
    const qint64 seconds = duration->count();
    const qint64 minutes = seconds / 60;
    const qint64 hours = minutes / 60;
    const auto padded = [](qint64 value) { return QString::number(value).rightJustified(2, u'0'); };
    if (hours >= 24)
        return Tr::tr("%1d %2h").arg(hours / 24).arg(padded(hours % 24));
    if (hours > 0)
        return Tr::tr("%1h %2m").arg(hours).arg(padded(minutes % 60));
    if (minutes > 0)
        return Tr::tr("%1m %2s").arg(minutes).arg(padded(seconds % 60));
    return Tr::tr("%1s").arg(seconds);
}

QString memoryText(std::optional<qint64> mebibytes)
{
    if (!mebibytes)
        return unknownText();
    if (*mebibytes > 0 && *mebibytes < 1024)
        return Tr::tr("%1 MiB").arg(*mebibytes);
    const double gibibytes = double(*mebibytes) / 1024;
    const bool precise = gibibytes < 100 && *mebibytes % 1024 != 0;
    return Tr::tr("%1 GiB").arg(QLocale().toString(gibibytes, 'f', precise ? 1 : 0));
}

QString timeText(const QDateTime &time)
{
    return time.isValid() ? QLocale().toString(time.toLocalTime(), QLocale::ShortFormat) : unknownText();
}

QString agoText(const QDateTime &time, const QDateTime &now)
{
    const qint64 minutes = time.secsTo(now) / 60;
    if (minutes < 1)
        return Tr::tr("just now");
    if (minutes < 60)
        return Tr::tr("%1m ago").arg(minutes);
    return minutes < 48 * 60 ? Tr::tr("%1h ago").arg(minutes / 60)
                             : Tr::tr("%1d ago").arg(minutes / (24 * 60));
}

QString fractionText(const QString &used, const QString &total)
{
    return used == unknownText() && total == used ? used : Tr::tr("%1 / %2").arg(used, total);
}

QString oneLine(QString text)
{
    for (QChar &character : text) {
        const char16_t code = character.unicode();
        const bool redirects = (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
        if (code == u'\n' || code == u'\t')
            character = u' ';
        else if (redirects || character.category() == QChar::Other_Control)
            character = QChar::ReplacementCharacter;
    }
    return text;
}

QString naturalKey(QStringView text)
{
    QVarLengthArray<QChar, 128> key;
    for (qsizetype at = 0; at < text.size();) {
        qsizetype end = at;
        while (end < text.size() && text[end].isDigit())
            ++end;
        if (end == at) {
            key.append(text[at++].toCaseFolded());
            continue;
        }
        while (at + 1 < end && text[at] == u'0')
            ++at;
        // A number is led by its length, so that longer ones sort later.
        key.append(u'0');
        key.append(QChar(char16_t(end - at)));
        key.append(text.data() + at, end - at);
        at = end;
    }
    return QString(key.constData(), key.size());
}

} // namespace gresdeck
