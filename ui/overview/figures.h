#pragma once

#include "models/overview.h"
#include "widgets/controls.h"

#include <QTableWidget>

namespace gresdeck::ui {

class Placeholder;

/// One large figure on a card of its own.
class FigureButton : public QAbstractButton
{
    Q_OBJECT

public:
    FigureButton(const QString &name, QString title, Tone tone);

    void setFigure(const Figure &figure, const QString &caption);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    void opened(const gresdeck::Figure::Link &link);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *) override;

private:
    QString m_title;
    Tone m_tone;
    QString m_caption;
    Figure::Link m_link;
};

/// A few rows of figures, as tall as they need. It is one stop for Tab; arrows move, and Enter or a click
/// opens.
class FigureTable : public QTableWidget
{
    Q_OBJECT

public:
    struct Column {
        enum class Kind { Text, Wide, Number }; // At most one is wide.

        QString title; ///< Without one in the first column, there is no header.
        Kind kind = Kind::Text;
    };
    FigureTable(const QString &name, const QList<Column> &columns);

    /// The keyboard's place stays where it is.
    void setRows(const FigureRows &rows);
    QSize sizeHint() const override;
    Figure figureAt(const QModelIndex &index) const
    {
        return m_rows.value(index.row()).value(index.column());
    }

signals:
    void opened(const gresdeck::Figure::Link &link);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    QList<int> naturalWidths() const;
    void fitColumns();

    QList<Column> m_columns;
    FigureRows m_rows;
};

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
