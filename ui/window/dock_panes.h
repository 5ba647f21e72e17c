#pragma once

#include "cluster/cluster.h"
#include "terminal/terminal_dock.h"

// What the window adds to the dock, beside its shells.
namespace gresdeck::ui {

/// The Activity log: every change that this user has made to the cluster from this computer, newest first.
QWidget *makeActivityPane(AuditTrail &audit);

/// Gives the dock a tab of the transfers and forwarded ports, newest first, whenever there are any.
void showTasksIn(TerminalDock &dock, BackgroundTasks &tasks);

} // namespace gresdeck::ui
