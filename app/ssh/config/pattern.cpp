#include "ssh/config/pattern.h"

namespace gresdeck::ssh {
namespace {

bool matches(QStringView text, QStringView pattern)
{
    qsizetype inText = 0;
    qsizetype inPattern = 0;
    qsizetype afterStar = -1;
    qsizetype starTook = 0;
    while (inText < text.size()) {
        const QChar wanted = inPattern < pattern.size() ? pattern[inPattern] : QChar();
        if (wanted == u'*') {
            afterStar = ++inPattern;
            starTook = inText;
        } else if (wanted == u'?' || wanted == text[inText]) {
            ++inPattern;
            ++inText;
        } else if (afterStar >= 0) {
            inPattern = afterStar;
            inText = ++starTook;
        } else {
            return false;
        }
    }
    return inPattern <= pattern.size() && pattern.sliced(inPattern).count(u'*') == pattern.size() - inPattern;
}

} // namespace

bool matchesPatterns(const QString &text, const QStringList &patterns)
{
    bool matched = false;
    for (const QStringView pattern : patterns) {
        if (!pattern.startsWith(u'!'))
            matched = matched || matches(text, pattern);
        else if (matches(text, pattern.sliced(1)))
            return false;
    }
    return matched;
}

} // namespace gresdeck::ssh
