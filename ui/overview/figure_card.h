#pragma once

#include "overview/figures.h"

namespace gresdeck::ui {

class Placeholder;

/// A titled table of figures, or the reason why it has none.
class FigureCard : public Card
{
    Q_OBJECT

public:
    FigureCard(const QString &name, const QString &title, const QList<FigureTable::Column> &columns);

    /// Beside the title.
    void setAside(QWidget *aside);

    /// Without rows it says `emptiness`, and with an `action` has a button of that name.
    void present(const FigureRows &rows, const QString &emptiness, const QString &action = {});
    void presentLoading();

signals:
    void actionRequested();

private:
    QHBoxLayout *m_heading;
    FigureTable *m_table;
    QWidget *m_note;
    QLabel *m_emptiness;
    QPushButton *m_action;
    Placeholder *m_skeleton;
};

} // namespace gresdeck::ui
