#include "shell/main_window.h"

#include "base/tr.h"
#include "shell/connect_page.h"
#include "shell/console.h"
#include "widgets/sheet.h"

#include <QActionGroup>
#include <QCloseEvent>
#include <QMenu>
#include <QSettings>

namespace gresdeck::ui {
namespace {

const QStringList schemeKeys{"system", "light", "dark"};

Scheme savedScheme()
{
    return Scheme(std::max<qsizetype>(0, schemeKeys.indexOf(QSettings().value("theme").toString())));
}

} // namespace

MainWindow::MainWindow(ProfileStore store) : m_store(std::move(store))
{
    applyTheme(savedScheme());
    setWindowIcon(applicationIcon());
    setMinimumSize(1024, 640);
    if (!restoreGeometry(QSettings().value("geometry").toByteArray()))
        resize(1440, 900);

    m_menu = new QMenu(this);
    m_connectPage = new ConnectPage;
    addWidget(m_connectPage);
    connect(m_menu, &QMenu::aboutToShow, this, &MainWindow::fillMenu);
    connect(m_connectPage, &ConnectPage::connectRequested, this,
            [this](const Profile &profile) { connectTo(profile, Saving::OnSuccess); });
    connect(m_connectPage, &ConnectPage::stopRequested, this, &MainWindow::showConnectPage);
    connect(m_connectPage, &ConnectPage::forgetRequested, this, &MainWindow::forget);
    addAction(Tr::tr("Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
    showConnectPage();
}

MainWindow::~MainWindow()
{
    closeCluster();
}

void MainWindow::start(const Start &start)
{
    m_wantedTab = start.tab;
    m_wantedJob = start.jobId;
    if (start.profile && !start.profile->name.isEmpty())
        return connectTo(*start.profile, Saving::Never);
    m_connectPage->setProfile(start.profile.value_or(Profile{}));
    if (!start.profile)
        m_connectPage->showError(start.profile.error());
}

void MainWindow::connectTo(const Profile &profile, Saving saving)
{
    showConnectPage();
    if (!profile.isDemo)
        m_connectPage->setProfile(profile);
    m_cluster = makeCluster(profile, m_prompter);
    m_connectPage->showProgress({profile.name}, 0);
    connect(&m_cluster->transport(), &Transport::progressed, this,
            [this](const QStringList &hops, qsizetype reached) {
                if (!m_console)
                    m_connectPage->showProgress(hops, reached);
            });
    connect(m_cluster.get(), &Cluster::stateChanged, this, [this, profile, saving] {
        if (!m_console && m_cluster->state() == Cluster::State::Ready)
            showConsole(profile, saving);
        else if (!m_console && m_cluster->error())
            m_connectPage->showError(*m_cluster->error());
    });
    m_cluster->watch();
}

void MainWindow::showConsole(const Profile &profile, Saving saving)
{
    m_console = new Console(*m_cluster, m_menu);
    setCurrentIndex(addWidget(m_console));
    m_console->setFocus();
    m_console->navigate(std::exchange(m_wantedTab, {}), std::exchange(m_wantedJob, {}));
    setWindowTitle(profile.isDemo ? Tr::tr("%1 (simulated)").arg(profile.name) : profile.name);
    if (saving == Saving::OnSuccess && !profile.isDemo) {
        if (const auto saved = m_store.save(profile); !saved)
            m_console->notify(saved.error());
    }
}

// The console refers to the cluster, so it goes first.
void MainWindow::closeCluster()
{
    delete std::exchange(m_console, nullptr);
    m_cluster.reset();
}

void MainWindow::showConnectPage()
{
    closeCluster();
    setWindowTitle({});
    m_connectPage->showIdle();
    m_connectPage->setFocus();
    const auto saved = m_store.load();
    m_connectPage->setSaved(saved.value_or(QList<Profile>()));
    if (!saved)
        m_connectPage->showError(saved.error());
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

void MainWindow::fillMenu()
{
    m_menu->clear();
    qDeleteAll(m_menu->findChildren<QMenu *>());
    // Queued, because leaving destroys the button that shows this menu.
    const auto add = [this](const QString &text, const QString &iconName, const std::function<void()> &then) {
        connect(
            m_menu->addAction(icon(iconName), text), &QAction::triggered, this, [this, then] { leave(then); },
            Qt::QueuedConnection);
    };
    for (const Profile &profile : m_store.load().value_or(QList<Profile>())) {
        if (profile.name != m_cluster->name())
            add(asButtonText(profile.name), "server",
                [this, profile] { connectTo(profile, Saving::OnSuccess); });
    }
    add(Tr::tr("Connect to another cluster…"), "add", [this] {
        showConnectPage();
        m_connectPage->setProfile({});
    });
    m_menu->addSeparator();

    QMenu *themes = m_menu->addMenu(Tr::tr("Theme"));
    auto *group = new QActionGroup(themes);
    const QStringList titles{Tr::tr("As the system"), Tr::tr("Light"), Tr::tr("Dark")};
    for (int index = 0; index < titles.size(); ++index) {
        QAction *action = group->addAction(themes->addAction(titles[index], this, [index] {
            QSettings().setValue("theme", schemeKeys[index]);
            applyTheme(Scheme(index));
        }));
        action->setCheckable(true);
        action->setChecked(Scheme(index) == savedScheme());
    }
    m_menu->addActions(actions());
}

void MainWindow::leave(const std::function<void()> &then)
{
    const int shells = m_console ? m_console->runningShells() : 0;
    if (shells == 0)
        return then();
    confirm(this,
            {.title = Tr::tr("Close %n shell(s)?", nullptr, shells),
             .explanation = Tr::tr("What you started in a shell ends with it. Your jobs go on."),
             .action = Tr::tr("Close %n shell(s)", nullptr, shells)},
            then);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    QSettings().setValue("geometry", saveGeometry());
    if (!m_console || m_console->runningShells() == 0)
        return;
    event->ignore();
    leave([this] {
        closeCluster();
        close();
    });
}

void MainWindow::showEvent(QShowEvent *)
{
    if (m_cluster)
        m_cluster->setAttended(true);
}

void MainWindow::hideEvent(QHideEvent *)
{
    if (m_cluster)
        m_cluster->setAttended(false);
}

} // namespace gresdeck::ui
