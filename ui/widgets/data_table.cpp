#include "widgets/data_table.h"

#include "widgets/controls.h"

#include <QAbstractItemDelegate>
#include <QCache>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStaticText>
#include <QToolTip>

#include <map>

namespace gresdeck::ui {
namespace {

using Fold = TableModel::Fold;

constexpr int leadWidth = metrics::icon + 6;

Fold foldOf(const QModelIndex &index)
{
    return Fold(index.siblingAtColumn(0).data(TableModel::FoldRole).toInt());
}

bool isGroup(const QModelIndex &index)
{
    return foldOf(index) == Fold::Folded || foldOf(index) == Fold::Unfolded;
}

class CellDelegate : public QAbstractItemDelegate
{
public:
    CellDelegate(QObject *parent, const TableModel &model, const DataTable::LegendPen &legend)
        : QAbstractItemDelegate(parent), m_model(model), m_legend(legend)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &index) const override
    {
        // Eliding counts in fractions of a pixel.
        const int text = QFontMetrics(fontOf(index)).horizontalAdvance(index.data().toString()) + 1;
        return {indentOf(index) + text + space::s, scaled(metrics::row)};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const Colours &c = colours();
        if (option.state & QStyle::State_Selected) {
            painter->fillRect(option.rect, c.selection);
            if (index.column() == 0)
                painter->fillRect(option.rect.adjusted(0, 0, 3 - option.rect.width(), 0), c.accent);
        }

        const QString text = index.data().toString();
        const QRect area = option.rect.adjusted(indentOf(index), 0, -space::s, 0);
        const QRect lead(area.left() - leadWidth, area.top(), metrics::icon, area.height());
        if (const QVariant tone = index.data(TableModel::ToneRole); tone.isValid() && !text.isEmpty())
            paintIcon(*painter, lead, iconName(Tone(tone.toInt())), c.of(Tone(tone.toInt())));
        if (index.column() == 0 && isGroup(index))
            paintIcon(*painter, lead, foldOf(index) == Fold::Folded ? QString("right") : QString("down"),
                      c.muted);
        if (m_legend && index.column() == 0) {
            painter->setPen(m_legend(index.data(TableModel::KeyRole).toString()));
            painter->drawLine(lead.left(), lead.center().y() + 1, lead.right(), lead.center().y() + 1);
        }
        if (const QVariant fill = index.data(TableModel::FillRole); fill.isValid()) {
            QRect bar(area.left() + space::s, area.bottom() - 3, area.width() - space::s, 2);
            painter->fillRect(bar, tinted(c.outline, 0.2));
            bar.setWidth(qRound(bar.width() * std::clamp(fill.toDouble(), 0.0, 1.0)));
            painter->fillRect(bar, tinted(c.of(Tone::Busy), 0.7));
        }

        painter->setFont(fontOf(index));
        painter->setPen(c.text);
        const QStaticText &shaped = shape(text, index, area.width());
        const auto alignment = Qt::Alignment(index.data(Qt::TextAlignmentRole).toInt());
        const QSize size(qCeil(shaped.size().width()), painter->fontMetrics().height());
        painter->drawStaticText(QStyle::alignedRect(option.direction, alignment, size, area).topLeft(),
                                shaped);
    }

    bool helpEvent(QHelpEvent *event, QAbstractItemView *view, const QStyleOptionViewItem &option,
                   const QModelIndex &index) override
    {
        const bool isCut = index.isValid() && sizeHint(option, index).width() > option.rect.width();
        QToolTip::showText(event->globalPos(), isCut ? asToolTip(index.data().toString()) : QString(), view);
        return true;
    }

private:
    QFont fontOf(const QModelIndex &index) const
    {
        return m_model.layouts()[index.column()].style == CellStyle::Text ? m_body : m_code;
    }

    /// Shaping is most of the cost of painting, and most cells repeat a text.
    const QStaticText &shape(const QString &text, const QModelIndex &index, int width) const
    {
        const std::pair key(text, std::pair(index.column(), width));
        if (const QStaticText *known = m_shaped.object(key))
            return *known;
        // What tells the GPUs in a legend apart is at the end of their names.
        const auto side = m_legend && index.column() == 0 ? Qt::ElideLeft : Qt::ElideRight;
        auto *shaped = new QStaticText(QFontMetrics(fontOf(index)).elidedText(text, side, width));
        shaped->setTextFormat(Qt::PlainText);
        shaped->prepare({}, fontOf(index));
        m_shaped.insert(key, shaped);
        return *shaped;
    }

    int indentOf(const QModelIndex &index) const
    {
        const bool hasLead = index.data(TableModel::ToneRole).isValid()
                             || (index.column() == 0 && (m_legend || m_model.hasGroups()));
        const bool isMember = index.column() == 0 && foldOf(index) == Fold::Member;
        return space::s + (isMember ? space::m : 0) + (hasLead ? leadWidth : 0);
    }

    const TableModel &m_model;
    const DataTable::LegendPen &m_legend;
    QFont m_body = font(Type::Body);
    QFont m_code = font(Type::Code);
    mutable QCache<std::pair<QString, std::pair<int, int>>, QStaticText> m_shaped{1000};
};

} // namespace

DataTable::DataTable(const QString &name, TableModel *model) : m_model(model)
{
    setObjectName(name);
    // Through a change of layout, Qt keeps a fresh "select all" as all rows, whichever they then are. This
    // comes before its own slot, and makes it an ordinary selection.
    connect(model, &TableModel::layoutAboutToBeChanged, this, [this] {
        if (state() != DragSelectingState)
            selectionModel()->select(QItemSelection(), QItemSelectionModel::Select);
    });
    setModel(model);
    setItemDelegate(new CellDelegate(this, *model, m_legend));
    setFrameShape(NoFrame);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(scaled(metrics::row));

    QHeaderView *header = horizontalHeader();
    header->setFont(ui::font(Type::Caption));
    header->setFixedHeight(scaled(metrics::control));
    header->setHighlightSections(false);
    header->setSortIndicator(0, Qt::AscendingOrder);
    setSortingEnabled(true);

    connect(header, &QHeaderView::sectionResized, this, [this](int column, int, int size) {
        if (!m_isFitting && size > 0 && QGuiApplication::mouseButtons()) {
            m_userWidths[column] = size;
            m_needs[column].least = m_needs[column].whole = size;
            emit columnDragged();
        }
    });
    connect(verticalScrollBar(), &QScrollBar::valueChanged, &m_scrolled, qOverload<>(&QTimer::start));
    m_scrolled.callOnTimeout(this, &DataTable::measureColumns);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &DataTable::selectionUpdated);
    connect(model, &TableModel::arranged, this, &DataTable::selectionUpdated);

    // A task that was selected while a filter cut its array apart must not vanish when the array closes up.
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (selectionModel()->isSelected(currentIndex()))
            m_model->reveal(currentIndex().data(TableModel::KeyRole).toString());
    });

    // Rows that arrive above do not push away what somebody has scrolled to.
    connect(model, &TableModel::layoutAboutToBeChanged, this, [this] {
        m_anchor =
            verticalScrollBar()->value() > 0 ? indexAt({}).data(TableModel::KeyRole).toString() : QString();
    });
    connect(header, &QHeaderView::sortIndicatorChanged, this, [this] { verticalScrollBar()->setValue(0); });
    connect(model, &TableModel::arranged, this, [this] {
        m_ticked.clear();
        updateGeometries(); // The scroll bar's range would follow only later.
        if (const int row = m_model->rowOf(std::exchange(m_anchor, {})); row >= 0)
            verticalScrollBar()->setValue(row);
        measureColumns();
    });
}

QStringList DataTable::selectedKeys() const
{
    QMap<int, QString> keys;
    for (const QItemSelectionRange &range : selectionModel()->selection()) {
        for (int row = range.top(); range.isValid() && row <= range.bottom(); ++row)
            keys.insert(row, m_model->index(row, 0).data(TableModel::KeyRole).toString());
    }
    return keys.values();
}

void DataTable::selectKeys(const QStringList &keys)
{
    QItemSelection selection;
    for (const QString &key : keys) {
        if (const int row = m_model->rowOf(key); row >= 0)
            selection.select(m_model->index(row, 0), m_model->index(row, m_model->columnCount() - 1));
    }
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    if (!selection.isEmpty()) {
        selectionModel()->setCurrentIndex(selection.constLast().topLeft(), QItemSelectionModel::NoUpdate);
        scrollTo(currentIndex());
    }
}

void DataTable::tick()
{
    const auto before = std::exchange(m_ticked, {});
    QList<int> columns = shownColumns();
    columns.removeIf([this](int column) { return isColumnHidden(column); });
    for (int row = rowAt(0);
         row >= 0 && row < m_model->rowCount() && rowViewportPosition(row) < viewport()->height(); ++row) {
        for (const int column : columns) {
            const QModelIndex index = m_model->index(row, column);
            const QString &text = m_ticked[{row, column}] = index.data().toString();
            if (text != before.value({row, column}))
                update(index);
        }
    }
}

QList<int> DataTable::shownColumns() const
{
    QList<int> columns;
    for (int column = 0; column < m_model->columnCount(); ++column) {
        if (!isColumnHidden(column) || m_usualColumns.contains(column))
            columns << column;
    }
    return columns;
}

void DataTable::showColumns(const QList<int> &columns)
{
    const QScopedValueRollback fitting(m_isFitting, true);
    m_usualColumns.clear();
    for (int column = 1; column < m_model->columnCount(); ++column)
        setColumnHidden(column,
                        columns.isEmpty() ? m_model->layouts()[column].isExtra : !columns.contains(column));
    if (columns.isEmpty())
        m_usualColumns = shownColumns();
    setUserWidths({});
}

void DataTable::setUserWidths(const QMap<int, int> &widths)
{
    m_userWidths = widths;
    measureColumns();
}

bool DataTable::toggleFold(const QModelIndex &index)
{
    if (isGroup(index))
        m_model->setUnfolded(index.data(TableModel::KeyRole).toString(), foldOf(index) == Fold::Folded);
    return isGroup(index);
}

void DataTable::mousePressEvent(QMouseEvent *event)
{
    const QModelIndex index = indexAt(event->pos());
    const bool isOnArrow =
        index.column() == 0 && event->pos().x() - visualRect(index).left() < space::s + leadWidth;
    if (!isOnArrow || !toggleFold(index))
        QTableView::mousePressEvent(event);
}

/// With room for its title.
int DataTable::widthFor(int column, int characters) const
{
    const int content = qCeil(characters * QFontMetricsF(ui::font(Type::Code)).horizontalAdvance(u'0')) + 1;
    const int title = horizontalHeader()->fontMetrics().horizontalAdvance(m_model->layouts()[column].title);
    return std::max(content, title + space::s) + 2 * space::s;
}

int DataTable::naturalWidth() const
{
    int total = 0;
    for (const int column : shownColumns())
        total += widthFor(column, m_model->layouts()[column].width);
    return total;
}

DataTable::Need DataTable::needOf(int column, const QList<int> &rows) const
{
    const ColumnLayout &layout = m_model->layouts()[column];
    const bool isState = m_model->index(0, column).data(TableModel::ToneRole).isValid();
    // The first two say what a row is.
    const bool mayHide = m_usualColumns.indexOf(column) > 1 && !isState
                         && layout.importance != Importance::Explains
                         && column != horizontalHeader()->sortIndicatorSection();
    if (const int width = m_userWidths.value(column); width > 0)
        return {width, width, mayHide};

    // Shaping is slow, so only the few longest texts are measured.
    constexpr int mostMeasured = 6;
    std::map<std::pair<qsizetype, QString>, int> rowsByLength;
    for (const int row : rows) {
        const QString text = m_model->index(row, column).data().toString();
        rowsByLength.emplace(std::pair(-text.size(), text), row);
    }
    const bool isNumber = layout.style == CellStyle::Number;
    const int declared = widthFor(column, layout.width);
    int whole = isNumber ? declared : widthFor(column, 0);
    int measured = 0;
    for (auto each = rowsByLength.begin(); each != rowsByLength.end() && measured++ < mostMeasured; ++each)
        whole = std::max(whole, sizeHintForIndex(m_model->index(each->second, column)).width());
    return {isNumber || isState ? whole : std::min(whole, declared), whole, mayHide};
}

// Reading every row would take seconds on a long queue.
void DataTable::measureColumns()
{
    if (!isVisible())
        return;
    constexpr int sampleSize = 24;
    const int count = m_model->rowCount();
    QList<int> rows;
    for (int row = 0; row < count; row += std::max(1, count / sampleSize))
        rows << row;
    for (int row = rowAt(0); row >= 0 && row < count && rowViewportPosition(row) < viewport()->height();
         ++row)
        rows << row;
    std::ranges::sort(rows);
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    m_needs.clear();
    for (const int column : shownColumns())
        m_needs[column] = needOf(column, rows);
    fitColumns();
}

void DataTable::resizeEvent(QResizeEvent *event)
{
    QTableView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        fitColumns();
}

// Columns are hidden from the right: minor ones until the one that explains is whole, and the others until it
// has most of the table.
QList<int> DataTable::columnsThatFit() const
{
    const int room = viewport()->width();
    QList<int> columns = m_needs.keys();
    columns.removeIf([this](int column) { return m_needs[column].mayHide && m_model->isUniform(column); });
    for (const auto &[importance, most] :
         {std::pair(Importance::Minor, room), std::pair(Importance::Usual, room * 3 / 5)}) {
        int spare = room;
        for (const int column : std::as_const(columns)) {
            const Need need = m_needs[column];
            spare -= importanceOf(column) == Importance::Explains ? std::clamp(most, need.least, need.whole)
                                                                  : need.least;
        }
        for (qsizetype at = columns.size() - 1; at >= 0 && spare < 0; --at) {
            if (m_needs[columns[at]].mayHide && importanceOf(columns[at]) == importance)
                spare += m_needs[columns.takeAt(at)].least;
        }
    }
    return columns;
}

// Each column gets its least width. The rest goes to the one that explains, then in equal shares to those
// that are cut, and then to those that stretch.
void DataTable::fitColumns()
{
    const QScopedValueRollback fitting(m_isFitting, true);
    QList<int> columns = columnsThatFit();
    for (const int column : std::as_const(m_usualColumns))
        setColumnHidden(column, m_needs.contains(column) && !columns.contains(column));

    const auto explains = [this](int column) { return importanceOf(column) == Importance::Explains; };
    const auto stretches = [this](int column) {
        return m_model->layouts()[column].stretches && !m_userWidths.contains(column);
    };
    const auto cutOf = [this](int column) { return m_needs[column].whole - m_needs[column].least; };
    std::ranges::sort(columns, {}, [&](int column) { return std::pair(!explains(column), cutOf(column)); });

    int spare = viewport()->width();
    for (const int column : std::as_const(columns))
        spare = std::max(0, spare - m_needs[column].least);
    QMap<int, int> widths;
    for (const int column : std::as_const(columns)) {
        const int sharers = explains(column) ? 1 : int(columns.size() - widths.size());
        const int share = std::min(cutOf(column), spare / sharers);
        widths[column] = m_needs[column].least + share;
        spare -= share;
    }
    const int stretching = int(std::ranges::count_if(columns, stretches));
    for (const int column : std::as_const(columns))
        setColumnWidth(column, widths[column] + (stretches(column) ? spare / stretching : 0));
}

void DataTable::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Copy))
        QGuiApplication::clipboard()->setText(selectedKeys().join(u'\n'));
    else if (event->key() == Qt::Key_Escape)
        clearSelection();
    else if (event->key() == (foldOf(currentIndex()) == Fold::Folded ? Qt::Key_Right : Qt::Key_Left)
             && isGroup(currentIndex()))
        toggleFold(currentIndex());
    else
        QTableView::keyPressEvent(event);
}

} // namespace gresdeck::ui
