#pragma once

#include "logs/text.h"

#include <deque>

namespace gresdeck::logs {

/// A part of a log in bounded memory. It grows at either end, and gives up rows at the other.
/// Rows keep their indices meanwhile, and stay bytes until somebody looks at them.
class LogBuffer
{
public:
    /// A longer line goes on in the next row.
    static constexpr qsizetype rowBytes = 4096;
    static constexpr qsizetype memoryLimit = 32 << 20;

    struct Row {
        qint64 offset = 0; ///< In the file.
        qint64 line = 0;   ///< The same for all rows of one line.
        QByteArray raw;    ///< Of a progress bar, only its last states.
        std::optional<int> rank;
    };

    /// Unless `offset` is 0, it is taken to be within a line, whose rest is dropped if it is short.
    explicit LogBuffer(qint64 offset = 0) : m_to(offset), m_isWithinLine(offset > 0) {}

    void append(QByteArrayView bytes);

    /// `bytes` end at from().
    void prepend(QByteArrayView bytes);

    /// The bytes of the file that the rows stand for.
    qint64 from() const { return m_rows.empty() ? m_to : m_rows.front().offset; }
    qint64 to() const { return m_to; }

    /// Some bytes that end at to(), by which the file can be recognised. There may be none.
    const QByteArray &lastBytes() const { return m_lastBytes; }

    /// Whether more would soon push rows out.
    bool isNearlyFull() const { return m_memory > memoryLimit * 9 / 10; }

    qint64 begin() const { return m_begin; }
    qint64 end() const { return m_begin + qint64(m_rows.size()); }
    bool isEmpty() const { return m_rows.empty(); }
    const Row &row(qint64 index) const { return m_rows[index - m_begin]; }
    QString line(qint64 index) const { return drawLine(row(index).raw).text; }

    /// The row that has this byte of the file.
    std::optional<qint64> rowAt(qint64 offset) const;

    /// Whether the row goes on with the line of the one before.
    bool isContinuation(qint64 index) const;

    /// From 1. It is known only if all lines before have passed through here.
    std::optional<qint64> lineNumber(qint64 index) const;

private:
    void extendLine(QByteArrayView bytes);
    void endLine();
    void takeFirst();

    std::deque<Row> m_rows;
    qint64 m_begin = 0;
    qint64 m_to;
    qint64 m_line = 0; // At m_to.
    bool m_isWithinLine;
    std::optional<qint64> m_firstLine = m_to == 0 ? std::optional(0) : std::nullopt;
    bool m_isRowOpen = false;
    qsizetype m_drawn = 0; // Bytes in the open row since its last carriage return.
    qsizetype m_memory = 0;
    QByteArray m_lastBytes;
};

/// The rows of a buffer that are shown: all, or those of one rank.
class LogRows
{
public:
    explicit LogRows(std::optional<int> rank = {}) : m_rank(rank) {}

    /// Catches up with the buffer, looking only at what has changed.
    void update(const LogBuffer &buffer);

    /// Shows this row whatever its rank.
    void admit(qint64 index);

    qsizetype size() const { return qsizetype(m_indices.size()); }
    qint64 operator[](qsizetype position) const { return m_indices[position]; }

    /// Of that row, or else of the next that is shown.
    qsizetype positionOf(qint64 index) const;

private:
    std::optional<int> m_rank;
    std::deque<qint64> m_indices;
    qint64 m_begin = 0;
    qint64 m_end = 0;
};

} // namespace gresdeck::logs
