#pragma once

#include "telemetry/log_buffer.h"

#include <QAbstractScrollArea>

namespace gresdeck::ui {

/// Paints the visible lines of a log, and no others. It follows the end until the user scrolls away.
class LogView : public QAbstractScrollArea
{
    Q_OBJECT

public:
    LogView();

    /// The buffer, if any, must outlive its time here.
    void setBuffer(const telemetry::LogBuffer *buffer);
    const telemetry::LogBuffer *buffer() const { return m_buffer; }

    /// Call when the buffer has changed. Lines are numbered only if the numbers are the file's.
    void refresh(bool showsNumbers);

    bool isFollowing() const { return m_isFollowing; }
    void setFollowing(bool following);

    /// Selects a line and brings it, and its first match, into view.
    void reveal(qint64 line);
    std::optional<qint64> selectedLine() const;

signals:
    void followingChanged(bool following);

protected:
    void paintEvent(QPaintEvent *) override;
    void resizeEvent(QResizeEvent *) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    int lineHeight() const;
    int gutterWidth() const;
    qint64 lineAt(int y) const;
    void paintLine(QPainter &painter, qint64 number, const QRect &area) const;
    void updateScrollBars();
    void copy() const;

    const telemetry::LogBuffer *m_buffer = nullptr;
    qint64 m_begin = 0; // The line at the scroll bar's zero.
    std::optional<std::pair<qint64, qint64>> m_selection;
    bool m_showsNumbers = true;
    bool m_isFollowing = true;
};

} // namespace gresdeck::ui
