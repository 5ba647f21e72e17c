#pragma once

#include "settings/keychain.h"
#include "settings/profile_store.h"
#include "window/dialog_prompter.h"

#include <QPointer>
#include <QStackedWidget>

#include <list>

class QMenu;

namespace gresdeck::ui {

class ConnectPage;
class ClusterView;

/// Shows the connect page, the manual, or one of the open clusters.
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
        bool resumes = false; ///< Whether an empty profile stands for the cluster that was open last.
    };
    void start(const Start &start);

protected:
    bool focusNextPrevChild(bool forward) override;
    void closeEvent(QCloseEvent *event) override;
    void showEvent(QShowEvent *) override { setShown(true); }
    void hideEvent(QHideEvent *) override { setShown(false); }

private:
    enum class Saving { OnSuccess, Never };

    struct OpenCluster {
        Profile profile;
        std::unique_ptr<Cluster> cluster;
        std::unique_ptr<ClusterView> clusterView; // Once it has connected. It refers to the cluster.

        const QString &name() const { return profile.name; }
    };

    void addClusterEntries();
    void fillMenu();
    void connectTo(const Profile &profile, Saving saving);
    void followPending(Saving saving);
    void showPending(Saving saving);
    void switchTo(const QString &name);
    void switchToNext();
    std::list<OpenCluster> takeCluster(const QString &name);
    void closeCluster(const QString &name);
    void showConnectPage();
    void edit(const Profile &profile);
    void forget(const QString &name);
    void showPreferences();
    void showHelp();
    QString resumableName();
    void rememberLayout();
    void setPollRate(PollRate pollRate);
    void setShown(bool shown);
    OpenCluster *find(const QString &name);

    /// Asks first if leaving those clusters would end shells, transfers or forwards.
    /// Returns whether `then` has been called already.
    bool leave(const QStringList &names, const std::function<void()> &then);
    QStringList openNames() const;

    ProfileStore m_store;
    DialogPrompter m_dialogs{this};
    KeychainPrompter m_prompter{m_dialogs};
    std::list<OpenCluster> m_openClusters;
    std::list<OpenCluster> m_pending; // At most one.
    QString m_current;                // The one last shown.
    bool m_isShown = true;
    bool m_isClosing = false;
    ConnectPage *m_connectPage;
    QWidget *m_help = nullptr; // From when it is first shown.
    QPointer<QWidget> m_beforeHelp;
    QMenu *m_menu;
    QAction *m_next;
    QString m_wantedTab;
    QString m_wantedJob;
};

} // namespace gresdeck::ui
