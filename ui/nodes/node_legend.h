#pragma once

#include "models/node_shades.h"

#include <QWidget>

namespace gresdeck::ui {

/// One cell of the map. States keep a shape of their own at every size.
void paintShade(QPainter &painter, const QRect &area, const Shade &shade);

/// What the map's shades mean.
class NodeLegend : public QWidget
{
public:
    NodeLegend();
    void setEntries(const QList<std::pair<Shade, QString>> &entries);

protected:
    void paintEvent(QPaintEvent *) override;
    void resizeEvent(QResizeEvent *) override;

private:
    int widthOf(const QString &text) const;
    int lineHeight() const;

    /// Flows the entries into as many lines as they need.
    void arrange();

    QList<std::pair<Shade, QString>> m_entries;
    QList<QPoint> m_places;
    int m_room = QWIDGETSIZE_MAX; // Until it is shown, its width means nothing.
};

} // namespace gresdeck::ui
