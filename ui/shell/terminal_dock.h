#pragma once

#include "cluster/access.h"

#include <QWidget>

class QStackedWidget;
class QTabBar;

namespace gresdeck::ui {

class ActivityPane;

/// The shells, transfers and forwarded ports, as tabs beneath every page. Hiding it leaves them running.
class TerminalDock : public QWidget
{
    Q_OBJECT

public:
    explicit TerminalDock(Cluster &cluster);

    void openShell(const Place &place);

    /// Shows it, with a shell on the login node if it has none, or hides it.
    void toggle();

    int runningShells() const;

private:
    void showActivity();
    void removeTab(int index);

    Cluster &m_cluster;
    QTabBar *m_tabs;
    QStackedWidget *m_panes;
    ActivityPane *m_activity; // Has a tab only while it has something to show.
};

} // namespace gresdeck::ui
