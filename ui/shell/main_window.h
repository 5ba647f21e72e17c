#pragma once

#include "profiles/keychain_prompter.h"
#include "profiles/profile_store.h"
#include "shell/dialog_prompter.h"

#include <QStackedWidget>

class QMenu;

namespace gresdeck::ui {

class ConnectPage;
class Console;

/// Shows the connect page until a cluster is ready, and then that cluster's console.
class MainWindow : public QStackedWidget
{
    Q_OBJECT

public:
    explicit MainWindow(ProfileStore store = ProfileStore());
    ~MainWindow() override;

    /// What the command line asked for.
    struct Start {
        Result<Profile> profile; ///< Without a name, it only fills the form.
        QString tab;
        QString jobId;
    };
    void start(const Start &start);

protected:
    void closeEvent(QCloseEvent *event) override;
    void showEvent(QShowEvent *) override;
    void hideEvent(QHideEvent *) override;

private:
    enum class Saving { OnSuccess, Never };

    void connectTo(const Profile &profile, Saving saving);
    void showConsole(const Profile &profile, Saving saving);
    void closeCluster();
    void showConnectPage();
    void forget(const QString &name);
    void fillMenu();

    /// Asks first if that would end shells.
    void leave(const std::function<void()> &then);

    ProfileStore m_store;
    DialogPrompter m_dialogs{this};
    KeychainPrompter m_prompter{m_dialogs};
    std::unique_ptr<Cluster> m_cluster;
    Console *m_console = nullptr;
    ConnectPage *m_connectPage;
    QMenu *m_menu;
    QString m_wantedTab;
    QString m_wantedJob;
};

} // namespace gresdeck::ui
