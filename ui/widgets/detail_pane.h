#pragma once

#include "widgets/controls.h"

class QGridLayout;

namespace gresdeck::ui {

/// Everything about a selection: a title and state, its actions, and a list of facts.
class DetailPane : public Card
{
    Q_OBJECT

public:
    DetailPane();

    struct Fact {
        QString label;
        QString value; ///< A fact without one is left out.
        Type type = Type::Body;
    };

    void setHeading(const QString &title, const QString &subtitle);
    void setFacts(QList<Fact> facts);

signals:
    void closeRequested();

protected:
    Badge *badge() const { return m_badge; }

    /// Between the heading and the facts.
    QVBoxLayout *actions() const { return m_actions; }

private:
    ElidedLabel *m_title;
    ElidedLabel *m_subtitle;
    Badge *m_badge;
    QVBoxLayout *m_actions;
    QGridLayout *m_grid;
    QList<std::pair<QLabel *, QLabel *>> m_rows;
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
