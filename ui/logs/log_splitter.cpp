#include "logs/log_splitter.h"

#include "base/tr.h"
#include "logs/log_view.h"
#include "widgets/layout.h"

#include <QApplication>
#include <QRegularExpressionValidator>
#include <QSplitter>

namespace gresdeck::ui {

LogSplitter::LogSplitter(Cluster &cluster)
    : m_panes{new LogPane(cluster), new LogPane(cluster)}, m_lastFocused(m_panes[0]),
      m_text(makeSearchField("logSearch", Tr::tr("Find in the whole log"))),
      m_regex(makeIconButton("regex", "regex", Tr::tr("Regular expression"))),
      m_stop(makeIconButton("stopSearch", "close", Tr::tr("Stop searching"))),
      m_status(new ElidedLabel(Type::Body, QPalette::PlaceholderText)),
      m_firstError(makeButton("firstError", Tr::tr("First error"), "warning")),
      m_follow(makeButton("follow", Tr::tr("Follow"), "follow"))
{
    QPushButton *previous = makeIconButton("previousMatch", "up", Tr::tr("Previous match (Shift+Enter)"));
    QPushButton *next = makeIconButton("nextMatch", "down", Tr::tr("Next match (Enter)"));
    QPushButton *wrap = makeButton("wrap", Tr::tr("Wrap"));
    QLineEdit *rank = makeField("rank", Tr::tr("All ranks"));
    rank->setAccessibleName(Tr::tr("Only this rank"));
    rank->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,6}"), rank));
    rank->setFixedWidth(
        std::max(scaled(88), rank->fontMetrics().horizontalAdvance(rank->placeholderText()) + space::xl));
    m_status->setObjectName("matchCount");
    m_regex->setCheckable(true);
    wrap->setCheckable(true);
    m_follow->setCheckable(true);

    auto *finder = makeRow(nullptr, space::xs, {m_text, m_regex, previous, next, m_stop});
    auto *tools = makeRow(nullptr, space::s, {finder, {m_status, 1}, rank, m_firstError, wrap, m_follow},
                          all(space::s));
    auto *splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    makeColumn(this, 0, {tools, makeDivider(), {splitter, 1}});
    setFocusProxy(&first());

    for (LogPane *pane : m_panes) {
        splitter->addWidget(pane);
        connect(pane, &LogPane::changed, this, &LogSplitter::updateTools);
        connect(m_stop, &QPushButton::clicked, pane, &LogPane::stopSearching);
        connect(m_follow, &QPushButton::clicked, &pane->view(), &LogView::setFollowing);
        connect(wrap, &QPushButton::toggled, &pane->view(), &LogView::setWrapping);
        connect(rank, &QLineEdit::textChanged, pane, [pane](const QString &text) {
            pane->view().setRank(text.isEmpty() ? std::nullopt : std::optional(text.toInt()));
        });
        pane->view().installEventFilter(this);
    }
    splitter->setSizes({width(), width()});
    setSplit(false);

    // Each search reads the whole file, so it waits for a pause in the typing.
    m_typing.callOnTimeout(this, &LogSplitter::search);
    connect(m_text, &QLineEdit::textChanged, this, [this] { m_typing.start(); });
    connect(m_regex, &QPushButton::toggled, this, &LogSplitter::search);
    connect(m_text, &QLineEdit::returnPressed, this,
            [this] { step(QApplication::keyboardModifiers() & Qt::ShiftModifier ? -1 : 1); });
    connect(previous, &QPushButton::clicked, this, [this] { step(-1); });
    connect(next, &QPushButton::clicked, this, [this] { step(1); });
    connect(m_firstError, &QPushButton::clicked, this, &LogSplitter::firstErrorRequested);
}

void LogSplitter::setSplit(bool isSplit)
{
    second().setVisible(isSplit);
    if (!isSplit)
        second().clear();
}

void LogSplitter::focusSearch()
{
    m_text->setFocus();
    m_text->selectAll();
}

bool LogSplitter::eventFilter(QObject *view, QEvent *event)
{
    if (event->type() == QEvent::FocusIn)
        m_lastFocused = view == &first().view() ? &first() : &second();
    return false;
}

void LogSplitter::search()
{
    m_typing.stop();
    for (LogPane *pane : m_panes)
        pane->search({.text = m_text->text(), .isRegex = m_regex->isChecked()});
}

void LogSplitter::step(int direction)
{
    if (m_typing.isActive() || (!first().hasMatches() && !second().hasMatches()))
        return search();
    for (LogPane *pane : {m_lastFocused, &first(), &second()}) {
        if (pane->hasMatches())
            return pane->step(direction);
    }
}

void LogSplitter::updateTools()
{
    QStringList statuses{first().searchStatus(), second().searchStatus()};
    statuses.removeAll(QString());
    m_status->setText(statuses.join("  |  "));
    m_stop->setVisible(first().isSearching() || second().isSearching());
    m_firstError->setEnabled(first().isOpen() || second().isOpen());
    m_follow->setEnabled(m_firstError->isEnabled());
    m_follow->setChecked(first().view().isFollowing() && second().view().isFollowing());
}

} // namespace gresdeck::ui
