#pragma once

#include "settings/profile.h"

#include <QScrollArea>

class QPushButton;

namespace gresdeck::ui {

class Badge;
class Banner;
class ProfileForm;

/// The first screen: saved clusters, a form for a new one, and progress hop by hop.
class ConnectPage : public QScrollArea
{
    Q_OBJECT

public:
    ConnectPage();

    void setSaved(const QList<Profile> &profiles);
    void setProfile(const Profile &profile);

    /// Whether there is an open cluster to return to.
    void setCanGoBack(bool canGoBack);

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
    QWidget *m_saved;
    ProfileForm *m_form;
    QWidget *m_trail;
    Badge *m_currentHop = nullptr;
    Banner *m_banner;
    QWidget *m_fixes;
    QPushButton *m_kubernetes;
    QPushButton *m_back;
    QPushButton *m_connect;
};

} // namespace gresdeck::ui
