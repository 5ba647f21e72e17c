#pragma once

#include "logs/buffer.h"

#include <QAbstractScrollArea>
#include <QRegularExpression>

namespace gresdeck::ui {

/// Paints the visible rows of a log, and no others. It follows the end until the user scrolls away.
class LogView : public QAbstractScrollArea
{
    Q_OBJECT

public:
    LogView();

    /// The buffer, if any, must outlive its time here. Set it again when its indices begin anew.
    void setBuffer(const logs::LogBuffer *buffer);
    const logs::LogBuffer *buffer() const { return m_buffer; }

    /// Call when the buffer has changed. Unless it ends where the log does, its bottom is not for following.
    void refresh(bool isAtEnd);

    void setRank(std::optional<int> rank);
    std::optional<int> rank() const { return m_rank; }
    const logs::LogRows &rows() const { return m_rows; }

    void setHighlight(std::optional<QRegularExpression> wanted);

    bool isFollowing() const { return m_isFollowing; }
    void setFollowing(bool following);

    /// Selects a row and brings it, and its first match, into view.
    void reveal(qint64 row);
    std::optional<qint64> selectedLine() const;

signals:
    void followingChanged(bool following);
    void selectionChanged();
    void rankChanged();

    /// The user has scrolled close to an end of the buffer, or has asked for the top of the log.
    void earlierWanted();
    void laterWanted();
    void startWanted();

protected:
    void paintEvent(QPaintEvent *) override;
    void resizeEvent(QResizeEvent *) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    int lineHeight() const;
    int gutterWidth() const;
    std::optional<qint64> rowAt(int y) const;
    void paintRow(QPainter &painter, qint64 row, const QRect &area);
    void noticeScrolling();
    void updateScrollBars();
    void widenTo(qreal width);
    void select(qint64 row, bool extends);
    void extendSelection(int step);
    void selectAll();
    void copy() const;

    const logs::LogBuffer *m_buffer = nullptr;
    std::optional<int> m_rank;
    logs::LogRows m_rows;
    std::optional<QRegularExpression> m_wanted;
    std::optional<std::pair<qint64, qint64>> m_selection;
    int m_widest = 0; // Of the rows seen so far.
    bool m_isAtEnd = true;
    bool m_isFollowing = true;
};

} // namespace gresdeck::ui
