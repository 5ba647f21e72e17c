#pragma once

#include "profiles/profile.h"

#include <QScrollArea>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace gresdeck::ui {

class Badge;
class Banner;

/// The first screen: saved clusters, a form for a new one, and progress hop by hop.
class ConnectPage : public QScrollArea
{
    Q_OBJECT

public:
    ConnectPage();

    void setSaved(const QList<Profile> &profiles);

    /// Fills the form, and offers the hosts of that profile's SSH configuration.
    void setProfile(const Profile &profile);

    void showProgress(const QStringList &hops, qsizetype reached);
    void showError(const Error &error);
    void showIdle();

signals:
    void connectRequested(const gresdeck::Profile &profile);
    void stopRequested();
    void forgetRequested(const QString &name);

private:
    QLayout *makeForm();
    void submit();
    void setBusy(bool busy);

    QString m_configFile;
    bool m_isBusy = false;
    QWidget *m_saved;
    QWidget *m_form;
    QComboBox *m_host;
    QLabel *m_hostHint;
    QLineEdit *m_jumps;
    QLineEdit *m_key;
    QLineEdit *m_name;
    QWidget *m_trail;
    Badge *m_currentHop = nullptr;
    Banner *m_banner;
    QPushButton *m_connect;
};

} // namespace gresdeck::ui
