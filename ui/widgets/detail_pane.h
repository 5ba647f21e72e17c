#pragma once

#include "widgets/controls.h"

class QGridLayout;

namespace gresdeck::ui {

struct Fact {
    QString label;
    QString value; ///< A fact without one is left out.
    Type type = Type::Body;
};

/// Labels beside values that can be selected.
class FactList : public QWidget
{
public:
    FactList();
    void setFacts(QList<Fact> facts);

private:
    QGridLayout *m_grid;
    QList<std::pair<QLabel *, QLabel *>> m_rows;
};

/// Everything about a selection: a title and state, its buttons, and its facts.
class DetailPane : public Card
{
    Q_OBJECT

public:
    DetailPane();

    /// All that can be done to the selection, for menus and the palette.
    virtual QList<QAction *> offers();

signals:
    void closeRequested();

protected:
    void setHeading(const QString &title, const QString &subtitle);
    Badge *badge() const { return m_badge; }

    /// Beside the button that closes the pane.
    void addCornerButton(QWidget *button) { m_titleRow->insertWidget(1, button); }

    /// Beneath the heading, and beneath those.
    QVBoxLayout *buttons() const { return m_buttons; }
    QVBoxLayout *body() const { return m_body; }

    /// Adds the button to the offers, for as long as it is not hidden. A click on either calls `act`.
    void offer(QWidget *button, const QString &text, const std::function<void()> &act = {});

private:
    ElidedLabel *m_title = new ElidedLabel(Type::Title, QPalette::WindowText);
    ElidedLabel *m_subtitle = new ElidedLabel(Type::Body, QPalette::PlaceholderText);
    Badge *m_badge = new Badge;
    QHBoxLayout *m_titleRow = makeLayout<QHBoxLayout>(nullptr, space::xs);
    QVBoxLayout *m_buttons = makeLayout<QVBoxLayout>(nullptr, space::s);
    QVBoxLayout *m_body = makeLayout<QVBoxLayout>(nullptr, space::m);
    QList<std::pair<QWidget *, QAction *>> m_offers;
};

/// A list with a detail pane on its right, which lies over the list where the window is narrow.
class ListAndDetail : public QWidget
{
public:
    ListAndDetail(QWidget *list, DetailPane *detail);
    void setDetailVisible(bool visible);
    QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent *) override;

private:
    QWidget *m_list;
    DetailPane *m_detail;
};

} // namespace gresdeck::ui
