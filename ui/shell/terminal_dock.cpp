#include "shell/terminal_dock.h"

#include "base/tr.h"
#include "shell/activity_pane.h"
#include "shell/shell_tab.h"
#include "widgets/controls.h"

#include <QStackedWidget>
#include <QTabBar>

namespace gresdeck::ui {

TerminalDock::TerminalDock(Cluster &cluster)
    : m_cluster(cluster), m_tabs(new QTabBar), m_panes(new QStackedWidget),
      m_activity(new ActivityPane(cluster.activities(), this))
{
    setObjectName("terminalDock");
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    m_tabs->setObjectName("shellTabs");
    m_tabs->setAccessibleName(Tr::tr("Shells"));
    m_tabs->setTabsClosable(true);
    m_tabs->setExpanding(false);

    QPushButton *add = makeIconButton("newShell", "add", Tr::tr("New shell on the login node"));
    QPushButton *collapse = makeIconButton("hideDock", "down", Tr::tr("Hide the terminal (Ctrl+`)"));
    auto *bar = makeLayout<QHBoxLayout>(nullptr, space::xs, {space::xs, 2, space::s, 0});
    bar->addWidget(m_tabs);
    bar->addWidget(add);
    bar->addStretch();
    bar->addWidget(collapse);
    auto *layout = makeLayout<QVBoxLayout>(this, 0);
    layout->addLayout(bar);
    layout->addWidget(makeDivider());
    layout->addWidget(m_panes, 1);

    connect(add, &QPushButton::clicked, this, [this] { openShell({}); });
    connect(collapse, &QPushButton::clicked, this, &QWidget::hide);
    connect(m_tabs, &QTabBar::tabCloseRequested, this, [this](int index) {
        const std::unique_ptr<QWidget> shell(m_panes->widget(index));
        removeTab(index);
    });
    connect(&cluster.activities(), &Activities::added, this, &TerminalDock::showActivity);
    connect(m_activity, &ActivityPane::emptied, this, [this] { removeTab(m_panes->indexOf(m_activity)); });
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) {
        m_panes->setCurrentIndex(index);
        if (index >= 0)
            m_panes->currentWidget()->setFocus();
    });
    m_activity->hide();
    hide();
}

void TerminalDock::openShell(const Place &place)
{
    show();
    m_panes->addWidget(new ShellTab(m_cluster, place));
    const QString kind = !place.job                  ? QString("server")
                         : place.container.isEmpty() ? QString("terminal")
                                                     : QString("container");
    m_tabs->setCurrentIndex(m_tabs->addTab(icon(kind), asButtonText(place.title())));
}

void TerminalDock::toggle()
{
    if (m_tabs->count() == 0)
        return openShell({});
    setVisible(isHidden());
    if (!isHidden())
        m_panes->currentWidget()->setFocus();
}

int TerminalDock::runningShells() const
{
    return int(std::ranges::count_if(findChildren<ShellTab *>(), &ShellTab::isRunning));
}

void TerminalDock::showActivity()
{
    show();
    if (m_panes->indexOf(m_activity) < 0) {
        m_panes->addWidget(m_activity);
        const int index = m_tabs->addTab(icon("transfer"), Tr::tr("Transfers and ports"));
        for (const auto side : {QTabBar::LeftSide, QTabBar::RightSide})
            m_tabs->setTabButton(index, side, nullptr);
    }
    m_tabs->setCurrentIndex(m_panes->indexOf(m_activity));
}

void TerminalDock::removeTab(int index)
{
    m_panes->removeWidget(m_panes->widget(index));
    m_tabs->removeTab(index);
    m_panes->setCurrentIndex(m_tabs->currentIndex());
    setVisible(m_tabs->count() > 0);
}

} // namespace gresdeck::ui
