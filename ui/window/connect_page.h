#pragma once

#include "base/tr.h"
#include "settings/profile.h"
#include "widgets/banner.h"
#include "widgets/controls.h"
#include "window/profile_form.h"

#include <QScrollArea>

namespace gresdeck::ui {

/// The first screen: saved clusters, a form for a new one, and progress hop by hop.
class ConnectPage : public QScrollArea
{
    Q_OBJECT

public:
    ConnectPage();

    void setSaved(const QList<Profile> &profiles);
    void setProfile(const Profile &profile);

    /// Whether there is an open cluster to return to.
    void setCanGoBack(bool canGoBack) { m_back->setVisible(canGoBack); }

    void showProgress(const QStringList &hops, qsizetype reached);

    /// After an attempt, `offersKubernetes` says that the cluster's Kubernetes side may work all the same.
    void showError(const Error &error, bool offersKubernetes = false);
    void showIdle();

signals:
    void connectRequested(const gresdeck::Profile &profile);
    void stopRequested();
    void backRequested();
    void preferencesRequested();
    void helpRequested();

    // For the cluster that has just failed to open.
    void checkRequested();
    void kubernetesRequested();

    void forgetRequested(const QString &name);

private:
    void submit();
    void setBusy(bool busy);

    QList<Profile> m_profiles;
    QString m_editedName;
    bool m_isBusy = false;
    QWidget *m_saved = new QWidget;
    ProfileForm *m_form = new ProfileForm;
    QWidget *m_trail = new QWidget;
    Badge *m_currentHop = nullptr;
    Banner *m_banner = new Banner("connectBanner");
    QWidget *m_fixes = new QWidget;
    QPushButton *m_kubernetes = makeButton("connectKubernetes", Tr::tr("Open the Kubernetes tab"), "forward");
    QPushButton *m_back = makeButton("backToCluster", Tr::tr("Back"));
    QPushButton *m_connect = makeButton("connect", {}, {}, Look::Primary);
};

} // namespace gresdeck::ui
