#pragma once

#include <QString>

#include <deque>
#include <optional>

namespace gresdeck::telemetry {

/// The end of a log, as plain lines in bounded memory, with a running search.
/// Lines keep their numbers while old ones are dropped.
class LogBuffer
{
public:
    static constexpr qsizetype lineCountLimit = 100'000;
    static constexpr qsizetype lineLengthLimit = 4000;

    void append(QByteArrayView bytes);

    qint64 begin() const { return m_dropped; }
    qint64 end() const { return m_dropped + qint64(m_lines.size()); }
    const QString &line(qint64 number) const { return m_lines[number - m_dropped]; }
    qsizetype widestLine() const { return m_widest; }

    /// Finds plain text, whatever its case, in the lines so far and in those to come.
    void search(const QString &text);
    const QString &searchText() const { return m_searchText; }
    const std::deque<qint64> &matches() const { return m_matches; }

    /// The next match after `line`, or with a negative direction before it, going round at the ends.
    std::optional<qint64> matchBeside(qint64 line, int direction) const;

private:
    void push(const QString &line);
    void pop();

    std::deque<QString> m_lines; // The last is still growing while m_unfinished is not empty.
    QByteArray m_unfinished;
    qint64 m_dropped = 0;
    qsizetype m_characters = 0;
    qsizetype m_widest = 0;
    QString m_searchText;
    std::deque<qint64> m_matches;
};

/// Whether a line looks like the report of a failure.
bool looksLikeError(const QString &line);

} // namespace gresdeck::telemetry
