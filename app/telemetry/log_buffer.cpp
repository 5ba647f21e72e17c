#include "telemetry/log_buffer.h"

#include "base/text.h"

#include <QRegularExpression>

namespace gresdeck::telemetry {
namespace {

constexpr qsizetype characterLimit = 16 << 20;

/// Of a line that a progress bar rewrites, only its last state.
QByteArray lastDrawn(const QByteArray &raw)
{
    qsizetype end = raw.size();
    while (end > 0 && raw[end - 1] == '\r')
        --end;
    const qsizetype start = end > 0 ? raw.lastIndexOf('\r', end - 1) + 1 : 0;
    const qsizetype length = std::min(end - start, 4 * LogBuffer::lineLengthLimit);
    return end < raw.size() ? raw.sliced(start, length) + '\r' : raw.sliced(start, length);
}

QString plainText(const QByteArray &raw)
{
    static const QRegularExpression escapes(R"(\r|\e\[[0-?]*[ -/]*([@-~]|\z)|\e\][^\a\e]*(\a|\e\\|\z))");
    QString text = QString::fromUtf8(raw);
    if (raw.contains('\r') || raw.contains('\x1b'))
        text.remove(escapes);
    text.truncate(LogBuffer::lineLengthLimit + 1);
    for (qsizetype tab = 0; (tab = text.indexOf(u'\t', tab)) >= 0;)
        text.replace(tab, 1, QString(8 - tab % 8, u' '));
    if (text.size() > LogBuffer::lineLengthLimit)
        text = text.first(LogBuffer::lineLengthLimit) + u'…';
    return oneLine(text);
}

} // namespace

void LogBuffer::append(QByteArrayView bytes)
{
    if (!m_unfinished.isEmpty())
        pop();
    for (qsizetype at = 0; at < bytes.size();) {
        const qsizetype newline = bytes.indexOf('\n', at);
        const qsizetype end = newline < 0 ? bytes.size() : newline;
        m_unfinished = lastDrawn(m_unfinished.append(bytes.sliced(at, end - at)));
        if (newline >= 0)
            push(plainText(std::exchange(m_unfinished, {})));
        at = end + 1;
    }
    if (!m_unfinished.isEmpty())
        push(plainText(m_unfinished));
}

void LogBuffer::push(const QString &line)
{
    if (!m_searchText.isEmpty() && line.contains(m_searchText, Qt::CaseInsensitive))
        m_matches.push_back(end());
    m_lines.push_back(line);
    m_characters += line.size();
    m_widest = std::max(m_widest, line.size());

    while (qsizetype(m_lines.size()) > lineCountLimit || m_characters > characterLimit) {
        if (!m_matches.empty() && m_matches.front() == m_dropped)
            m_matches.pop_front();
        m_characters -= m_lines.front().size();
        m_lines.pop_front();
        ++m_dropped;
    }
}

void LogBuffer::pop()
{
    m_characters -= m_lines.back().size();
    m_lines.pop_back();
    if (!m_matches.empty() && m_matches.back() == end())
        m_matches.pop_back();
}

void LogBuffer::search(const QString &text)
{
    m_searchText = text;
    m_matches.clear();
    for (qint64 number = begin(); !text.isEmpty() && number < end(); ++number) {
        if (line(number).contains(text, Qt::CaseInsensitive))
            m_matches.push_back(number);
    }
}

std::optional<qint64> LogBuffer::matchBeside(qint64 line, int direction) const
{
    if (m_matches.empty())
        return {};
    if (direction > 0) {
        const auto after = std::ranges::upper_bound(m_matches, line);
        return after == m_matches.end() ? m_matches.front() : *after;
    }
    const auto notBefore = std::ranges::lower_bound(m_matches, line);
    return notBefore == m_matches.begin() ? m_matches.back() : *std::prev(notBefore);
}

bool looksLikeError(const QString &line)
{
    static const QRegularExpression signs(
        R"(\b(ERROR|FATAL)\b|\w*(Error|Exception):|\berror:|Traceback \(most|out of memory|Segmentation fault)");
    return line.contains(signs);
}

} // namespace gresdeck::telemetry
