#include "overview/figure_card.h"

#include "widgets/layout.h"
#include "widgets/placeholder.h"

namespace gresdeck::ui {

FigureCard::FigureCard(const QString &name, const QString &title, const QList<FigureTable::Column> &columns)
    : m_heading(makeLayout<QHBoxLayout>(nullptr, space::s, {space::s, 0, 0, 0})),
      m_table(new FigureTable(name, columns)), m_note(new QWidget),
      m_emptiness(new ElidedLabel(Type::Body, QPalette::PlaceholderText)),
      m_action(makeButton(name + "Action", {}, "add")), m_skeleton(new Placeholder(m_note))
{
    m_table->setAccessibleName(title);
    m_note->setMinimumHeight(scaled(metrics::control));
    QLabel *label = makeLabel(title, Type::Strong);
    label->setFixedHeight(scaled(metrics::row));
    m_heading->addWidget(label, 1);
    makeRow(m_note, space::m, {{m_emptiness, 1}, m_action}, {space::s, 0, space::s, 0});

    makeColumn(this, space::xs, {m_heading, m_table, m_note}, {space::s, space::s, space::s, space::m});
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(m_action, &QPushButton::clicked, this, &FigureCard::actionRequested);
    presentLoading();
}

void FigureCard::setAside(QWidget *aside)
{
    m_heading->addWidget(aside);
    setTabOrder(aside, m_table);
    setTabOrder(m_table, m_action);
}

void FigureCard::present(const FigureRows &rows, const QString &emptiness, const QString &action)
{
    m_table->setRows(rows);
    m_note->setVisible(rows.isEmpty());
    m_emptiness->setText(emptiness);
    setTextOrHide(m_action, action);
    m_skeleton->hide();
}

void FigureCard::presentLoading()
{
    if (!m_skeleton->isHidden())
        return;
    present({}, {});
    m_skeleton->presentLoading();
}

} // namespace gresdeck::ui
