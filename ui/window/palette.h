#pragma once

#include "base/tr.h"
#include "common/page.h"
#include "widgets/controls.h"

#include <QAbstractButton>
#include <QDialog>
#include <QListWidget>

namespace gresdeck::ui {

/// Finds actions, jobs and nodes as the user types, among what is already known. It deletes itself when
/// closed.
class Palette : public QDialog
{
    Q_OBJECT

public:
    /// The selection's actions come first, and the general ones last unless they are searched for. A search
    /// also finds the entries of submenus, and every action and button that is in view in `parent`.
    Palette(Cluster &cluster, const QList<QAction *> &onSelection, const QList<QAction *> &general,
            QWidget *parent);

signals:
    void navigationRequested(const gresdeck::ui::Destination &destination);

    /// For an ID that is in no list.
    void jobRequested(const QString &id);

protected:
    bool eventFilter(QObject *, QEvent *event) override;
    void paintEvent(QPaintEvent *) override;

private:
    struct Entry {
        QIcon icon;
        QString text;
        QString hint;
        std::function<void()> run;
    };

    void collect(QList<Entry> &entries, const QList<QAction *> &actions, const QString &hint = {},
                 const QString &prefix = {});
    void collectInView(const QWidget &view);
    void search();
    void present(const QStringList &words, const std::vector<slurm::Job> &jobs,
                 const std::vector<slurm::Node> &nodes);
    void choose();

    Cluster &m_cluster;
    QList<Entry> m_selectionActions;
    QList<Entry> m_generalActions;
    QList<Entry> m_otherActions;
    QSet<const QAction *> m_collected;
    QList<Entry> m_shown;
    QLineEdit *m_field = makeField("paletteField", Tr::tr("Search jobs, nodes and actions"));
    QListWidget *m_list = new QListWidget;
    QLabel *m_footer = makeMutedLabel({}, Type::Caption);
    bool m_isSearching = false;
    bool m_isChosen = false; // Enter was pressed before the list had caught up with the field.
};

/// Looks like a search field, and shrinks to its icon where there is no room.
class PaletteButton : public QAbstractButton
{
public:
    PaletteButton();

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *) override;
};

} // namespace gresdeck::ui
