#include "widgets/detail_pane.h"

#include "base/text.h"
#include "base/tr.h"
#include "widgets/layout.h"

#include <QAction>
#include <QGridLayout>
#include <QRegularExpression>
#include <QScrollArea>

namespace gresdeck::ui {
namespace {

/// Lets a long word, such as a host list, wrap anywhere.
QString breakable(const QString &text)
{
    static const QRegularExpression longRun(R"(([^\s/-]{28}))");
    return oneLine(text.left(2000)).replace(longRun, "\\1\u200b");
}

} // namespace

DetailPane::DetailPane()

{
    QPushButton *close = makeIconButton("closeDetail", "close", Tr::tr("Close the details"));
    connect(close, &QPushButton::clicked, this, &DetailPane::closeRequested);
    addAll(m_titleRow, {{m_title, 1}, close});
    auto *stateRow = makeRow(nullptr, space::s, {m_badge, {m_subtitle, 1}});

    auto *content = new QWidget;
    auto *column = makeLayout<QVBoxLayout>(content, 0, {space::m, space::s, space::m, space::m});
    column->addLayout(m_titleRow);
    column->addSpacing(space::xs);
    column->addLayout(stateRow);
    column->addSpacing(space::l);
    column->addLayout(m_buttons);
    column->addSpacing(space::m);
    column->addLayout(m_body, 1);

    QScrollArea *scroller = makeScroller(content);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->viewport()->setBackgroundRole(QPalette::Base);
    makeLayout<QVBoxLayout>(this, 0, all(space::xs))->addWidget(scroller);
}

void DetailPane::setHeading(const QString &title, const QString &subtitle)
{
    if (title != m_title->text() || subtitle != m_subtitle->text())
        findChild<QScrollArea *>({}, Qt::FindDirectChildrenOnly)->ensureVisible(0, 0);
    m_title->setText(title);
    m_subtitle->setText(subtitle);
}

void DetailPane::offer(QWidget *button, const QString &text, const std::function<void()> &act)
{
    auto *action = new QAction(text, this);
    if (auto *split = qobject_cast<SplitButton *>(button))
        connect(action, &QAction::triggered, split, [split] { emit split->triggered({}); });
    else
        connect(action, &QAction::triggered, qobject_cast<QPushButton *>(button), &QPushButton::click);
    if (act)
        connect(qobject_cast<QPushButton *>(button), &QPushButton::clicked, this, act);
    m_offers.emplace_back(button, action);
}

QList<QAction *> DetailPane::offers()
{
    QList<QAction *> offers;
    for (const auto &[button, action] : std::as_const(m_offers)) {
        action->setEnabled(button->isEnabled());
        action->setToolTip(button->toolTip());
        if (!button->isHidden() || !button->testAttribute(Qt::WA_WState_ExplicitShowHide))
            offers << action;
    }
    return offers;
}

FactList::FactList() : m_grid(makeLayout<QGridLayout>(this, space::s))
{
    m_grid->setHorizontalSpacing(space::l);
    m_grid->setColumnStretch(1, 1);
}

// The labels are reused, so that a refresh does not disturb someone who is selecting a path.
void FactList::setFacts(QList<Fact> facts)
{
    facts.removeIf([](const Fact &fact) { return fact.value.isEmpty(); });
    setVisible(!facts.isEmpty());
    for (int row = int(m_rows.size()); row < facts.size(); ++row) {
        const auto [label, value] = m_rows.emplace_back(makeMutedLabel(), makeParagraph());
        label->setAlignment(Qt::AlignTop);
        value->setAlignment(Qt::AlignTop);
        m_grid->addWidget(label, row, 0);
        m_grid->addWidget(value, row, 1);
    }
    for (int row = 0; row < m_rows.size(); ++row) {
        const auto [label, value] = m_rows[row];
        const Fact fact = facts.value(row);
        label->setText(fact.label);
        value->setText(breakable(fact.value));
        value->setFont(ui::font(fact.type));
        label->setVisible(row < facts.size());
        value->setVisible(row < facts.size());
    }
}

ListAndDetail::ListAndDetail(QWidget *list, DetailPane *detail) : m_list(list), m_detail(detail)
{
    list->setParent(this);
    detail->setParent(this);
    detail->hide();
}

void ListAndDetail::setDetailVisible(bool visible)
{
    m_detail->setVisible(visible);
    resizeEvent(nullptr);
}

QSize ListAndDetail::minimumSizeHint() const
{
    return {scaled(metrics::detail), scaled(5 * metrics::row)};
}

void ListAndDetail::resizeEvent(QResizeEvent *)
{
    const int detailWidth = scaled(metrics::detail);
    const bool sharesWidth = !m_detail->isHidden() && width() >= scaled(1200) - 2 * space::xl;
    m_list->setGeometry(0, 0, width() - (sharesWidth ? detailWidth + space::m : 0), height());
    m_detail->setGeometry(width() - detailWidth, 0, detailWidth, height());
}

} // namespace gresdeck::ui
