#include "theme/icons.h"

#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace gresdeck::ui {
namespace {

QPixmap rendered(const QString &path, int size, const QColor &colour = {})
{
    const QString key = path + QString::number(size) + colour.name();
    QPixmap pixmap;
    if (QPixmapCache::find(key, &pixmap))
        return pixmap;
    pixmap = QPixmap(size, size);
    pixmap.fill(Qt::transparent);
    {
        QPainter painter(&pixmap);
        QSvgRenderer(path).render(&painter);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        if (colour.isValid())
            painter.fillRect(pixmap.rect(), colour);
    }
    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

QString pathOf(const QString &name)
{
    return ":/icons/" + name + ".svg";
}

class ThemedIcon : public QIconEngine
{
public:
    ThemedIcon(QString name, QColor Colours::*colour) : m_name(std::move(name)), m_colour(colour) {}

    QIconEngine *clone() const override { return new ThemedIcon(m_name, m_colour); }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State) override
    {
        return rendered(pathOf(m_name), std::min(size.width(), size.height()), colourFor(mode));
    }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State) override
    {
        paintIcon(*painter, rect, m_name, colourFor(mode));
    }

private:
    QColor colourFor(QIcon::Mode mode) const
    {
        return mode == QIcon::Disabled ? colours().outline : colours().*m_colour;
    }

    QString m_name;
    QColor Colours::*m_colour;
};

} // namespace

QIcon icon(const QString &name, QColor Colours::*colour)
{
    return QIcon(new ThemedIcon(name, colour));
}

QIcon applicationIcon()
{
    QIcon result;
    for (const int size : {24, 48, 96, 256})
        result.addPixmap(rendered(":/gresdeck.svg", size));
    return result;
}

QString iconName(Tone tone)
{
    static const QStringList names{"busy", "good", "waiting", "drained", "failed", "unknown"};
    return names[int(tone)];
}

void paintIcon(QPainter &painter, const QRect &area, const QString &name, const QColor &colour, int size)
{
    const QRect target(area.x() + (area.width() - size) / 2, area.y() + (area.height() - size) / 2, size,
                       size);
    painter.drawPixmap(target,
                       rendered(pathOf(name), qRound(size * painter.device()->devicePixelRatio()), colour));
}

void paintBox(QPainter &painter, const QRect &area, qreal radius, const QColor &fill, const QColor &line,
              int lineWidth)
{
    const qreal ratio = painter.device()->devicePixelRatio();
    const qreal width = line.isValid() ? std::max(1.0, std::floor(lineWidth * ratio)) / ratio : 0;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(line.isValid() ? QPen(line, width) : QPen(Qt::NoPen));
    painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush());
    painter.drawRoundedRect(QRectF(area).adjusted(width / 2, width / 2, -width / 2, -width / 2), radius,
                            radius);
    painter.restore();
}

} // namespace gresdeck::ui
