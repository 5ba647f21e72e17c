#pragma once

#include "cluster/access.h"
#include "terminal/shell.h"

#include <QWidget>

namespace gresdeck::ui {

class Banner;
class ElidedLabel;
class TerminalView;

/// One shell, under the command that opened it. When it ends, its text stays and it can be reopened.
class ShellTab : public QWidget
{
    Q_OBJECT

public:
    ShellTab(Cluster &cluster, Place place);
    ~ShellTab() override;

    bool isRunning() const { return m_shell.isRunning(); }

private:
    void open();
    void showEnd(const Result<int> &status);

    Cluster &m_cluster;
    Place m_place;
    terminal::Shell m_shell;
    bool m_awaitsConnection = false;
    ElidedLabel *m_command;
    Banner *m_banner;
    TerminalView *m_view;
};

} // namespace gresdeck::ui
