#include "widgets/node_map.h"

#include "base/text.h"
#include "base/tr.h"
#include "widgets/controls.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace gresdeck::ui {

NodeMap::NodeMap()
{
    setObjectName("nodeMap");
    setAccessibleName(Tr::tr("Map of the nodes"));
}

void NodeMap::setNodes(SnapshotPtr<slurm::Node> nodes)
{
    m_nodes = std::move(nodes);
    arrange();
}

void NodeMap::setSelection(const QStringList &names)
{
    m_selection = {names.begin(), names.end()};
    update();
}

void NodeMap::arrange()
{
    m_cells.clear();
    m_captions.clear();
    if (!m_nodes)
        return;
    QMap<QString, QList<const slurm::Node *>> groups;
    int captionWidth = 0;
    for (const slurm::Node &node : m_nodes->rows) {
        for (const QString &partition : node.partitions)
            groups[partition] << &node;
    }
    for (const QString &partition : groups.keys())
        captionWidth = std::max(captionWidth, fontMetrics().horizontalAdvance(partition) + 2);
    captionWidth = std::min(captionWidth, scaled(160));

    const size_t count = m_nodes->rows.size();
    const int size = scaled(count <= 128 ? 22 : count <= 1024 ? 14 : 9);
    const int step = size + (count <= 1024 ? 3 : 1);
    const int left = captionWidth + space::m;
    const int perRow = std::max(1, (width() - left) / step);
    int top = 0;
    for (auto group = groups.cbegin(); group != groups.cend(); ++group) {
        m_captions << Caption{{0, top, captionWidth, std::max(size, fontMetrics().height())}, group.key()};
        for (int index = 0; index < group->size(); ++index)
            m_cells << Cell{{left + index % perRow * step, top + index / perRow * step, size, size},
                            group->at(index)};
        top =
            std::max(m_cells.constLast().area.bottom(), m_captions.constLast().area.bottom()) + 1 + space::s;
    }
    setFixedHeight(std::max(0, top - space::s));
    emit heightChanged(height());
    update();
}

qsizetype NodeMap::cellAt(QPoint position) const
{
    const auto found =
        std::ranges::find_if(m_cells, [position](const Cell &cell) { return cell.area.contains(position); });
    return found == m_cells.end() ? -1 : found - m_cells.begin();
}

bool NodeMap::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    QString text;
    if (const qsizetype at = cellAt(help->pos()); at >= 0) {
        const slurm::Node &node = *m_cells[at].node;
        text = (Tr::tr("%1: %2").arg(node.name, node.stateText()) + u'\n' + oneLine(node.reason)).trimmed();
    }
    QToolTip::showText(help->globalPos(), asToolTip(text), this);
    return true;
}

void NodeMap::paintEvent(QPaintEvent *event)
{
    QPainter painter(this);
    const Colours &c = colours();
    painter.setPen(c.muted);
    for (const Caption &caption : std::as_const(m_captions)) {
        painter.drawText(caption.area, Qt::AlignVCenter,
                         fontMetrics().elidedText(caption.text, Qt::ElideRight, caption.area.width()));
    }
    for (const Cell &cell : std::as_const(m_cells)) {
        if (!cell.area.intersects(event->rect()))
            continue;
        const Tone tone = cell.node->tone();
        paintBox(painter, cell.area, cell.area.width() / 5.0, tinted(c.of(tone), 0.2),
                 m_selection.contains(cell.node->name) ? c.text : QColor(), 2);
        paintIcon(painter, cell.area, iconName(tone), c.of(tone), std::min(cell.area.width(), 14));
    }
}

void NodeMap::resizeEvent(QResizeEvent *)
{
    arrange();
}

void NodeMap::mousePressEvent(QMouseEvent *event)
{
    m_anchor = cellAt(event->pos());
    m_keptSelection = event->modifiers() & Qt::ControlModifier ? m_selection : QSet<QString>();
    mouseMoveEvent(event);
}

void NodeMap::mouseMoveEvent(QMouseEvent *event)
{
    const qsizetype at = cellAt(event->pos());
    if (at < 0 || m_anchor < 0 || m_anchor >= m_cells.size())
        return;
    QSet<QString> names = m_keptSelection;
    for (qsizetype index = std::min(at, m_anchor); index <= std::max(at, m_anchor); ++index)
        names << m_cells[index].node->name;
    if (names != m_selection)
        emit selectionRequested(names.values());
}

} // namespace gresdeck::ui
