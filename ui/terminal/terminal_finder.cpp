#include "terminal/terminal_finder.h"

#include "base/tr.h"
#include "terminal/terminal_view.h"
#include "widgets/layout.h"

#include <QKeyEvent>

namespace gresdeck::ui {

TerminalFinder::TerminalFinder(TerminalView &view)
    : m_view(view), m_field(makeSearchField("terminalSearch", Tr::tr("Find in the terminal"))),
      m_count(makeMutedLabel())
{
    QPushButton *earlier = makeIconButton("earlierMatch", "up", Tr::tr("Earlier match (Enter)"));
    QPushButton *later = makeIconButton("laterMatch", "down", Tr::tr("Later match (Shift+Enter)"));
    QPushButton *close = makeIconButton("closeSearch", "close", Tr::tr("Close the search (Escape)"));
    m_count->setObjectName("terminalMatches");
    makeRow(this, space::xs, {m_field, earlier, later, m_count, spring, close},
            {space::l, 0, space::s, space::xs});

    connect(&view, &TerminalView::findRequested, this, &TerminalFinder::open);
    connect(m_field, &QLineEdit::textChanged, this, [this] { step(0); });
    connect(earlier, &QPushButton::clicked, this, [this] { step(-1); });
    connect(later, &QPushButton::clicked, this, [this] { step(1); });
    connect(close, &QPushButton::clicked, this, &TerminalFinder::dismiss);
    hide();
}

void TerminalFinder::open()
{
    show();
    m_field->setFocus();
    m_field->selectAll();
    step(0);
}

void TerminalFinder::dismiss()
{
    m_view.setMatches({});
    m_view.setFocus();
    hide();
}

void TerminalFinder::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape)
        dismiss();
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        step(event->modifiers() & Qt::ShiftModifier ? 1 : -1);
    else
        QWidget::keyPressEvent(event);
}

// Searching anew each time takes in what has been printed since.
void TerminalFinder::step(int direction)
{
    const QList<terminal::Range> matches = findAll(m_view.terminalScreen(), m_field->text());
    m_view.setMatches(matches);
    if (matches.isEmpty())
        return m_count->setText(m_field->text().isEmpty() ? QString() : Tr::tr("No matches"));
    const qsizetype current = direction == 0 ? -1 : matches.indexOf(m_view.selection());
    const qsizetype next =
        current < 0 ? matches.size() - 1 : (current + direction + matches.size()) % matches.size();
    m_view.reveal(matches[next]);
    m_count->setText(Tr::tr("%L1 of %L2").arg(next + 1).arg(matches.size()));
}

} // namespace gresdeck::ui
