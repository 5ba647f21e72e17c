#pragma once

#include "access/exec_target.h"

#include <QWidget>

class QMenu;
class QSplitter;
class QStackedWidget;
class QTabBar;

namespace gresdeck::ui {

class TaskPane;
class ShellTab;

/// The shells, commands on all nodes, the Activity log, transfers and forwarded ports, as tabs beneath every
/// page. Hiding it leaves them running.
class TerminalDock : public QWidget
{
    Q_OBJECT

public:
    explicit TerminalDock(Cluster &cluster);

    void openShell(const Place &place);
    void openRun(const slurm::Job &job);

    void openChangeLog();

    /// Shows it, with a shell on the login node if it has none, or hides it.
    void toggle();

    int runningShells() const;

private:
    void addTab(QWidget *pane, const QString &iconName, const QString &title);
    void closeTab(int index);
    void showActivity();

    // A tab of shells is a splitter.
    QSplitter *currentShells() const;
    ShellTab *makeShell(const Place &place);
    void put(ShellTab *shell, QSplitter *shells);
    void tidy(QSplitter *shells);
    void fillSplitMenu(QMenu *menu);

    Cluster &m_cluster;
    QTabBar *m_tabs;
    QStackedWidget *m_panes;
    TaskPane *m_activity; // Has a tab only while it has something to show.
};

} // namespace gresdeck::ui
