#include "window/main_window.h"

#include "base/tr.h"
#include "diagnosis/check_sheet.h"
#include "settings/preferences.h"
#include "window/cluster_menu.h"
#include "window/cluster_view.h"
#include "window/connect_page.h"
#include "window/preferences_sheet.h"

#include <QCloseEvent>
#include <QScopedValueRollback>
#include <QScreen>

namespace gresdeck::ui {

MainWindow::MainWindow(ProfileStore store) : m_store(std::move(store))
{
    applyPreferences();
    setWindowIcon(applicationIcon());
    setMinimumSize(1024, 640);
    constexpr QSize frame(2 * space::xl, 2 * space::xl); // Its true size is known only once it is shown.
    if (!restoreGeometry(preference("geometry").toByteArray()))
        resize(QSize(1440, 900).boundedTo(screen()->availableSize() - frame));

    m_menu = new ClusterMenu(this);
    m_connectPage = new ConnectPage;
    addWidget(m_connectPage);
    connect(m_connectPage, &ConnectPage::connectRequested, this,
            [this](const Profile &profile) { connectTo(profile, Saving::OnSuccess); });
    connect(m_connectPage, &ConnectPage::stopRequested, this, &MainWindow::showConnectPage);
    connect(m_connectPage, &ConnectPage::backRequested, this, [this] { switchTo(m_current); });
    connect(m_connectPage, &ConnectPage::checkRequested, this, [this] {
        if (!m_pending.empty())
            showClusterCheck(*m_pending.front().cluster, this);
    });
    connect(m_connectPage, &ConnectPage::forgetRequested, this, &MainWindow::forget);
    connect(m_connectPage, &ConnectPage::preferencesRequested, this, &MainWindow::showPreferences);
    connect(this, &QStackedWidget::currentChanged, this, [this] { setShown(m_isShown); });
    connectMenu();
    m_next = addAction(Tr::tr("Next cluster"), Qt::CTRL | Qt::Key_Tab, this, &MainWindow::switchToNext);
    addAction(icon("preferences"), Tr::tr("Preferences…"), Qt::CTRL | Qt::Key_Comma, this,
              &MainWindow::showPreferences);
    addAction(Tr::tr("Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
    showConnectPage();
}

MainWindow::~MainWindow()
{
    disconnect(this, &QStackedWidget::currentChanged, this, nullptr);
}

void MainWindow::connectMenu()
{
    connect(m_menu, &QMenu::aboutToShow, this, [this] {
        QList<const Cluster *> open;
        for (const Seat &seat : m_seats)
            open << seat.cluster.get();
        m_menu->fill(*find(m_current)->cluster, open, m_store.load().value_or(QList<Profile>()));
    });
    connect(m_menu, &ClusterMenu::switchRequested, this, &MainWindow::switchTo);
    connect(m_menu, &ClusterMenu::paceChosen, this, &MainWindow::setPace);
    connect(m_menu, &ClusterMenu::connectRequested, m_connectPage, &ConnectPage::connectRequested);
    connect(m_menu, &ClusterMenu::newRequested, this, [this] {
        showConnectPage();
        m_connectPage->setProfile({});
    });
    connect(m_menu, &ClusterMenu::editRequested, this, [this] {
        showConnectPage();
        m_connectPage->setProfile(find(m_current)->profile);
    });
    // Queued, because it destroys the button that shows the menu.
    connect(
        m_menu, &ClusterMenu::disconnectRequested, this,
        [this] { leave({m_current}, [this, name = m_current] { unseat(name); }); }, Qt::QueuedConnection);
}

void MainWindow::start(const Start &start)
{
    m_wantedTab = start.tab;
    m_wantedJob = start.jobId;
    if (start.profile && !start.profile->name.isEmpty())
        return connectTo(*start.profile, Saving::Never);
    if (const auto last = m_store.find(preference("lastCluster").toString());
        last && start.resumes && start.profile == Profile()) {
        if (m_wantedTab.isEmpty() && m_wantedJob.isEmpty()
            && Console::tabNames().contains(preference("lastTab").toString()))
            m_wantedTab = preference("lastTab").toString();
        return connectTo(*last, Saving::Never);
    }
    m_connectPage->setProfile(start.profile.value_or(Profile{}));
    if (!start.profile)
        m_connectPage->showError(start.profile.error());
}

void MainWindow::connectTo(const Profile &profile, Saving saving)
{
    if (const Seat *seat = find(profile.name); seat && seat->profile == profile) {
        seat->cluster->open();
        return switchTo(profile.name);
    }
    // One that is open with other settings is replaced, once the new ones have worked.
    leave({profile.name}, [this, profile, saving] {
        showConnectPage();
        if (!profile.isDemo)
            m_connectPage->setProfile(profile);
        m_connectPage->showProgress({profile.name}, 0);
        Cluster *cluster =
            m_pending.emplace_back(Seat{profile, makeCluster(profile, m_prompter)}).cluster.get();
        connect(&cluster->transport(), &Transport::progressed, m_connectPage, &ConnectPage::showProgress);
        connect(cluster, &Cluster::stateChanged, this, [this, saving] { followPending(saving); });
        connect(m_connectPage, &ConnectPage::kubernetesRequested, cluster, [this, saving] {
            m_wantedTab = "kubernetes";
            m_wantedJob.clear();
            seatPending(saving);
        });
        cluster->watch();
    });
}

void MainWindow::followPending(Saving saving)
{
    const Seat &seat = m_pending.front();
    if (seat.cluster->state() == Cluster::State::Ready)
        return seatPending(saving);
    const std::optional<Error> &error = seat.cluster->error();
    if (!error)
        return;
    // That side is most wanted when Slurm is down. It would not help with kubectl's own settings or login.
    const bool isKubectlAtFault =
        seat.profile.usesExec() && (error->needsUser() || error->kind == ErrorKind::Input);
    const bool offersKubernetes = seat.profile.policy.kubernetes && !isKubectlAtFault;
    if (offersKubernetes && m_wantedTab == u"kubernetes")
        seatPending(saving);
    else
        m_connectPage->showError(*error, offersKubernetes);
}

void MainWindow::seatPending(Saving saving)
{
    Seat &seat = m_pending.front();
    seat.cluster->disconnect(this);
    m_connectPage->disconnect(seat.cluster.get());
    seat.cluster->transport().disconnect(m_connectPage);
    const std::list<Seat> replaced = takeSeat(seat.name());
    m_seats.splice(m_seats.end(), m_pending);

    seat.console = std::make_unique<Console>(*seat.cluster, m_menu);
    addWidget(seat.console.get());
    connect(seat.console.get(), &Console::attentionRequested, this, [this, name = seat.name()] {
        switchTo(name);
        setWindowState(windowState() & ~Qt::WindowMinimized);
        raise();
        activateWindow();
    });
    switchTo(seat.profile.name);
    seat.console->navigate(std::exchange(m_wantedTab, {}), std::exchange(m_wantedJob, {}));
    const Result<> saved =
        saving == Saving::OnSuccess && !seat.profile.isDemo ? m_store.save(seat.profile) : Result<>();
    if (const Result<> fine = saved.and_then(checkPreferences); !fine)
        seat.console->notify(fine.error());
    // Logging out of the desktop can end the program without closing its window.
    if (preference("lastCluster").toString() != resumableName())
        setPreference("lastCluster", resumableName());
}

void MainWindow::switchTo(const QString &name)
{
    const Seat *seat = find(name);
    if (!seat)
        return showConnectPage();
    m_pending.clear();
    m_current = name;
    m_next->setVisible(m_seats.size() > 1);
    setCurrentWidget(seat->console.get());
    seat->console->setFocus();
    setWindowTitle(seat->profile.isDemo ? Tr::tr("%1 (simulated)").arg(name) : name);
}

void MainWindow::switchToNext()
{
    const QStringList names = openNames();
    switchTo(names.value(names.indexOf(m_current) + 1, names.value(0)));
}

// A seat leaves the list before it is destroyed, because that changes the page, which looks at the list.
std::list<MainWindow::Seat> MainWindow::takeSeat(const QString &name)
{
    std::list<Seat> taken;
    if (const auto seat = std::ranges::find(m_seats, name, &Seat::name); seat != m_seats.end())
        taken.splice(taken.end(), m_seats, seat);
    return taken;
}

void MainWindow::unseat(const QString &name)
{
    const std::list<Seat> leaving = takeSeat(name);
    switchTo(openNames().value(0));
}

void MainWindow::showConnectPage()
{
    m_pending.clear();
    setWindowTitle({});
    setCurrentWidget(m_connectPage);
    m_connectPage->showIdle();
    m_connectPage->setFocus();
    const auto saved = m_store.load();
    m_connectPage->setSaved(saved.value_or(QList<Profile>()));
    m_connectPage->setCanGoBack(!m_seats.empty());
    if (const Result<> fine = saved.and_then([](const auto &) { return checkPreferences(); }); !fine)
        m_connectPage->showError(fine.error());
}

void MainWindow::forget(const QString &name)
{
    const Confirmation question{.title = Tr::tr("Forget %1?").arg(name),
                                .explanation = Tr::tr("Only its entry in this list is deleted."),
                                .action = Tr::tr("Forget")};
    confirm(this, question, [this, name] {
        const auto removed = m_store.remove(name);
        showConnectPage();
        if (!removed)
            m_connectPage->showError(removed.error());
    });
}

void MainWindow::showPreferences()
{
    const Seat *seat = currentWidget() == m_connectPage ? nullptr : find(m_current);
    auto *sheet = new PreferencesSheet(seat ? seat->cluster.get() : nullptr, this);
    connect(sheet, &PreferencesSheet::paceChosen, this, &MainWindow::setPace);
    sheet->open();
}

void MainWindow::setPace(Pace pace)
{
    Seat &seat = *find(m_current);
    seat.profile.policy.pace = pace;
    seat.cluster->setPace(pace);
    // Only the pace: the command line may have changed other settings for this run.
    if (auto stored = m_store.find(m_current)) {
        stored->policy.pace = pace;
        if (const auto saved = m_store.save(*stored); !saved)
            seat.console->notify(saved.error());
    }
}

void MainWindow::setShown(bool shown)
{
    m_isShown = shown;
    for (const Seat &seat : m_seats)
        seat.cluster->setAttended(shown && seat.console.get() == currentWidget());
}

MainWindow::Seat *MainWindow::find(const QString &name)
{
    const auto seat = std::ranges::find(m_seats, name, &Seat::name);
    return seat == m_seats.end() ? nullptr : &*seat;
}

QStringList MainWindow::openNames() const
{
    QStringList names;
    for (const Seat &seat : m_seats)
        names << seat.profile.name;
    return names;
}

bool MainWindow::leave(const QStringList &names, const std::function<void()> &then)
{
    int shells = 0;
    int activities = 0;
    for (const QString &name : names) {
        if (const Seat *seat = find(name)) {
            shells += seat->console->runningShells();
            activities += seat->cluster->activities().underWay();
        }
    }
    if (shells + activities == 0) {
        then();
        return true;
    }
    QStringList lines;
    if (shells > 0)
        lines << Tr::tr("%n shell(s) will close, and what you started there will end.", nullptr, shells);
    if (activities > 0)
        lines << Tr::tr("%n transfer(s) or forwarded port(s) will stop.", nullptr, activities);
    confirm(this,
            {.title = Tr::tr("Disconnect from %1?").arg(names.join(", ")),
             .explanation = (lines << Tr::tr("Your jobs go on.")).join(u' '),
             .action = Tr::tr("Disconnect")},
            then);
    return false;
}

// Qt stops at a page that has a focus proxy, and so leaps over the controls that come before that proxy.
bool MainWindow::focusNextPrevChild(bool forward)
{
    QWidget *const start = focusWidget() ? focusWidget() : this;
    const auto step = forward ? &QWidget::nextInFocusChain : &QWidget::previousInFocusChain;
    for (QWidget *widget = (start->*step)(); widget != start; widget = (widget->*step)()) {
        const bool isStop = (widget->focusPolicy() & Qt::TabFocus) && !widget->focusProxy();
        if (isStop && widget->isVisible() && widget->isEnabled() && widget->window() == this) {
            widget->setFocus(forward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
            return true;
        }
    }
    return false;
}

// Only a cluster that is open just as it is saved comes back: one run with --read-only must not return
// without.
QString MainWindow::resumableName()
{
    const Seat *seat = find(m_current);
    return seat && m_store.find(m_current) == seat->profile ? m_current : QString();
}

void MainWindow::rememberLayout()
{
    const QString name = resumableName();
    setPreferences({{"geometry", saveGeometry()},
                    {"lastCluster", name},
                    {"lastTab", name.isEmpty() ? QString() : find(name)->console->tabName()}});
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (!m_isClosing)
        rememberLayout();
    event->setAccepted(leave(openNames(), [this] {
        const QScopedValueRollback closing(m_isClosing, true);
        for (const QString &name : openNames())
            unseat(name);
        close();
    }));
}

} // namespace gresdeck::ui
