#include "shell/terminal_dock.h"

#include "base/tr.h"
#include "shell/shell_tab.h"
#include "widgets/controls.h"

#include <QStackedWidget>
#include <QTabBar>

namespace gresdeck::ui {

TerminalDock::TerminalDock(Cluster &cluster)
    : m_cluster(cluster), m_tabs(new QTabBar), m_shells(new QStackedWidget)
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
    layout->addWidget(m_shells, 1);

    connect(add, &QPushButton::clicked, this, [this] { openShell({}); });
    connect(collapse, &QPushButton::clicked, this, &QWidget::hide);
    connect(m_tabs, &QTabBar::tabCloseRequested, this, &TerminalDock::closeShell);
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) {
        m_shells->setCurrentIndex(index);
        if (index >= 0)
            m_shells->currentWidget()->setFocus();
    });
    hide();
}

void TerminalDock::openShell(const Place &place)
{
    show();
    m_shells->addWidget(new ShellTab(m_cluster, place));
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
        m_shells->currentWidget()->setFocus();
}

int TerminalDock::runningShells() const
{
    return int(std::ranges::count_if(findChildren<ShellTab *>(), &ShellTab::isRunning));
}

void TerminalDock::closeShell(int index)
{
    delete m_shells->widget(index);
    m_tabs->removeTab(index);
    m_shells->setCurrentIndex(m_tabs->currentIndex());
    setVisible(m_tabs->count() > 0);
}

} // namespace gresdeck::ui
