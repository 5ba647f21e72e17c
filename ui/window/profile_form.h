#pragma once

#include "settings/profile.h"
#include "widgets/settle_timer.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QGridLayout;
class QLabel;
class QLineEdit;
class QPushButton;

namespace gresdeck::ui {

class Banner;
class Segments;

/// The fields of one profile. An ssh command that is pasted as the host is spread over them.
class ProfileForm : public QWidget
{
    Q_OBJECT

public:
    ProfileForm();

    /// Also offers the hosts of that profile's SSH configuration.
    void setProfile(const Profile &profile);

    /// What the fields say, or what is missing.
    [[nodiscard]] Result<Profile> take();

    /// Moves a token that was typed into the keychain, for a profile from take(). With nothing to wait for,
    /// the handler runs at once.
    void storeToken(const Profile &profile, const Handler<> &handler);

    void useOpenSsh();

signals:
    void submitted();

private:
    /// In the order of the choice.
    enum class Connection { Ssh, Exec, Local };

    /// When a row is shown.
    enum class Need { Always, Ssh, Exec, NoExec, Kubernetes };

    struct Row {
        QWidgetList widgets;
        Need need = Need::Always;
        bool isExtra = false;
    };

    Connection connection() const;
    bool has(Need need) const;
    void addRows(QPushButton *browse, QPushButton *browseCa);
    void addRow(const QString &label, const QWidgetList &fields, Need need);
    void offerContexts();
    [[nodiscard]] Result<Profile> withKubernetes(Profile profile) const;
    void showRows();
    void setTarget(const ssh::Target &target);
    [[nodiscard]] Result<ssh::Target> target() const;
    [[nodiscard]] Result<> fillFromCommand();
    [[nodiscard]] Result<ClusterSettings> settings() const;
    void offerOpenSsh();
    void browseFor(QLineEdit *field, const QString &title, const QString &folder);

    QGridLayout *m_grid;
    QList<Row> m_rows;
    Segments *m_place;
    QComboBox *m_host;
    QLabel *m_hostHint;
    Banner *m_offer;
    QLineEdit *m_jumps;
    QLineEdit *m_key;
    QCheckBox *m_onKubernetes;
    QComboBox *m_context;
    QLabel *m_contextHint;
    QLineEdit *m_namespace;
    QLineEdit *m_user;
    QLineEdit *m_pod;
    QLineEdit *m_name;
    QCheckBox *m_readOnly;
    QPushButton *m_more;
    QComboBox *m_client;
    QLineEdit *m_configFile;
    QLineEdit *m_options;
    QLineEdit *m_setup;
    QComboBox *m_pollRate;
    QLineEdit *m_prometheus;
    QCheckBox *m_tunnel;
    QLineEdit *m_token;
    QLineEdit *m_tenant;
    QLineEdit *m_caFile;
    QLineEdit *m_price;
    QString m_tokenPlace; // The one that the keychain has a token for.
    qsizetype m_hostLength = 0;
    bool m_hasContexts = false;
    SettleTimer m_settle;
};

} // namespace gresdeck::ui
