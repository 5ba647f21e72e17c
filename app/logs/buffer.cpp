#include "logs/buffer.h"

#include <algorithm>

namespace gresdeck::logs {
namespace {

constexpr qsizetype rowOverhead = 96;
constexpr qsizetype recognisedBy = 256;

qsizetype memoryOf(const LogBuffer::Row &row)
{
    return rowOverhead + row.raw.size();
}

bool isWithinCharacter(char byte)
{
    return (byte & 0xc0) == 0x80;
}

} // namespace

void LogBuffer::append(QByteArrayView bytes)
{
    m_lastBytes = m_lastBytes.append(bytes.last(std::min(bytes.size(), recognisedBy))).right(recognisedBy);
    while (!bytes.isEmpty()) {
        const qsizetype newline = bytes.indexOf('\n');
        extendLine(newline < 0 ? bytes : bytes.first(newline));
        bytes = bytes.sliced(newline < 0 ? bytes.size() : newline + 1);
        if (newline >= 0)
            endLine();
    }
}

void LogBuffer::extendLine(QByteArrayView bytes)
{
    do {
        // A full row still takes the rest of its last character.
        if (m_drawn >= rowBytes && !bytes.isEmpty() && bytes.front() != '\r'
            && (!isWithinCharacter(bytes.front()) || m_drawn >= rowBytes + 3))
            m_isRowOpen = false;
        if (!std::exchange(m_isRowOpen, true)) {
            const bool goesOn = !m_rows.empty() && m_rows.back().line == m_line;
            m_rows.push_back({m_to, m_line, {}, goesOn ? m_rows.back().rank : std::nullopt});
            m_memory += rowOverhead;
            m_drawn = 0;
        }

        QByteArrayView piece =
            bytes.first(std::min(bytes.size(), std::max<qsizetype>(rowBytes - m_drawn, 1)));
        const qsizetype carriageReturn = piece.indexOf('\r');
        if (carriageReturn >= 0)
            piece.truncate(carriageReturn + 1);
        bytes = bytes.sliced(piece.size());
        m_to += piece.size();
        m_drawn = carriageReturn < 0 ? m_drawn + piece.size() : 0;

        Row &row = m_rows.back();
        m_memory -= row.raw.size();
        row.raw.append(piece);
        if (row.raw.size() == m_to - row.offset && !isContinuation(end() - 1))
            row.rank = rankOf(row.raw);
        // A progress bar has long since painted over its early states.
        if (carriageReturn >= 0 && row.raw.size() > 2 * rowBytes)
            row.raw.remove(0, row.raw.lastIndexOf('\r', row.raw.size() - rowBytes) + 1);
        m_memory += row.raw.size();

        while (m_memory > memoryLimit)
            takeFirst();
    } while (!bytes.isEmpty());
}

void LogBuffer::endLine()
{
    if (std::exchange(m_isWithinLine, false) && m_to - from() < rowBytes)
        takeFirst();
    m_isRowOpen = false;
    ++m_line;
    ++m_to;
}

void LogBuffer::takeFirst()
{
    m_memory -= memoryOf(m_rows.front());
    m_rows.pop_front();
    ++m_begin;
}

void LogBuffer::prepend(QByteArrayView bytes)
{
    LogBuffer page(from() - bytes.size());
    page.append(bytes);
    const qint64 shift = (m_rows.empty() ? m_line : m_rows.front().line) - page.m_line;
    for (Row &row : page.m_rows)
        row.line += shift;
    if (page.m_firstLine)
        m_firstLine = shift;
    m_isWithinLine = false;
    m_begin -= qint64(page.m_rows.size());
    m_memory += page.m_memory;
    m_rows.insert(m_rows.begin(), page.m_rows.begin(), page.m_rows.end());

    for (; m_memory > memoryLimit; m_rows.pop_back()) {
        m_memory -= memoryOf(m_rows.back());
        m_to = m_rows.back().offset;
        m_line = m_rows.back().line;
        m_isRowOpen = false;
        m_lastBytes.clear();
    }
}

std::optional<qint64> LogBuffer::rowAt(qint64 offset) const
{
    if (offset < from() || offset >= m_to)
        return {};
    return m_begin + (std::ranges::upper_bound(m_rows, offset, {}, &Row::offset) - m_rows.begin()) - 1;
}

bool LogBuffer::isContinuation(qint64 index) const
{
    return index > m_begin && row(index).line == row(index - 1).line;
}

std::optional<qint64> LogBuffer::lineNumber(qint64 index) const
{
    return m_firstLine ? std::optional(row(index).line - *m_firstLine + 1) : std::nullopt;
}

void LogRows::update(const LogBuffer &buffer)
{
    const auto isShown = [&](qint64 index) { return !m_rank || buffer.row(index).rank == m_rank; };
    // The last row may have got its label since.
    m_begin = std::clamp(m_begin, buffer.begin(), buffer.end());
    m_end = std::clamp(m_end - 1, m_begin, buffer.end());
    while (!m_indices.empty() && m_indices.front() < m_begin)
        m_indices.pop_front();
    while (!m_indices.empty() && m_indices.back() >= buffer.end())
        m_indices.pop_back();

    while (m_begin > buffer.begin()) {
        if (isShown(--m_begin))
            m_indices.push_front(m_begin);
    }
    for (; m_end < buffer.end(); ++m_end) {
        if (isShown(m_end) && (m_indices.empty() || m_indices.back() < m_end))
            m_indices.push_back(m_end);
    }
}

void LogRows::admit(qint64 index)
{
    if (!std::ranges::binary_search(m_indices, index))
        m_indices.insert(m_indices.begin() + positionOf(index), index);
}

qsizetype LogRows::positionOf(qint64 index) const
{
    return std::ranges::lower_bound(m_indices, index) - m_indices.begin();
}

} // namespace gresdeck::logs
