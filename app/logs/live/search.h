#pragma once

#include "logs/live/reader.h"

#include <QRegularExpression>

namespace gresdeck {

/// The pattern for use here, or what is wrong with it.
[[nodiscard]] Result<QRegularExpression> compile(const LogPattern &pattern);

/// Searches a whole file where it lies. Of any other source, it searches what the reader has.
/// Destroying it stops the search.
class LogSearch : public QObject
{
    Q_OBJECT

public:
    /// Starts at once. The reader must outlive it.
    LogSearch(const LogReader &reader, LogPattern pattern, LogMatches wanted);

    /// Searches what has been written since, if anything.
    void catchUp();
    void stop();

    bool isRunning() const { return m_work != nullptr; }
    const std::optional<Error> &error() const { return m_error; }

    /// Their offsets in the log, in order.
    const std::vector<qint64> &matches() const { return m_matches; }

    /// The next match after a row, or with a negative direction before it. Without a row, the outermost.
    std::optional<qint64> beside(std::optional<qint64> row, int direction) const;

    /// "3 of 8" if the row has a match, and how far the search has come.
    QString status(std::optional<qint64> row) const;

signals:
    void changed();

private:
    void scan(qint64 floor);
    void scanBuffer();
    void receive(const QByteArray &bytes);
    void add(const std::vector<qint64> &matches);
    void finish(std::optional<Error> error = {});
    std::pair<qsizetype, qsizetype> matchesIn(qint64 row) const;

    const LogReader &m_reader;
    LogPattern m_pattern;
    LogMatches m_wanted;
    std::vector<qint64> m_matches;
    qint64 m_size = 0;
    qint64 m_scanned = 0;
    bool m_isPartial = false;
    std::optional<Error> m_error;
    QByteArray m_output;
    QByteArray m_errors;
    std::unique_ptr<QObject> m_work;
};

} // namespace gresdeck
