#pragma once

#include "base/tr.h"
#include "settings/profile.h"
#include "widgets/banner.h"
#include "widgets/layout.h"
#include "widgets/settle_timer.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>

namespace gresdeck::ui {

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

    Connection connection() const { return Connection(m_place->current()); }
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

    QGridLayout *m_grid = makeLayout<QGridLayout>(this, space::s);
    QList<Row> m_rows;
    Segments *m_place =
        new Segments("place", {Tr::tr("Over SSH"), Tr::tr("Kubernetes"), Tr::tr("This machine")});
    QComboBox *m_host = new QComboBox;
    QLabel *m_hostHint = makeSmallPrint();
    Banner *m_offer = new Banner("offer");
    QLineEdit *m_jumps = makeField("jumps", Tr::tr("As configured, or bastion1,bastion2"));
    QLineEdit *m_key = makeField("keyFile", Tr::tr("SSH agent and configured keys"));
    QCheckBox *m_onKubernetes = new QCheckBox(Tr::tr("Slurm runs on Kubernetes"));
    QComboBox *m_context = new QComboBox;
    QLabel *m_contextHint = makeSmallPrint();
    QLineEdit *m_namespace = makeField("kubeNamespace", Tr::tr("Where Slurm runs, such as tenant-slurm"));
    QLineEdit *m_user = makeField("kubeUser", Tr::tr("Your Slurm user. Without one, you are root."));
    QLineEdit *m_pod = makeField("kubePod", Tr::tr("The shared login pod"));
    QLineEdit *m_name = makeField("profileName", Tr::tr("Same as the host"));
    QCheckBox *m_readOnly = new QCheckBox(Tr::tr("Read-only"));
    QPushButton *m_more = makeButton("more", Tr::tr("More settings"), "down", Look::Quiet);
    QComboBox *m_client = makeChoice("client", {Tr::tr("Built in"), Tr::tr("My own ssh program")});
    QLineEdit *m_configFile = makeField("configFile", "~/.ssh/config");
    QLineEdit *m_options = makeField("options", Tr::tr("As after -o: Key=Value …"));
    QLineEdit *m_setup = makeField("setup", Tr::tr("If Slurm needs it: module load slurm"));
    QComboBox *m_pollRate = makeChoice("pace", pollRateTexts());
    QLineEdit *m_prometheus = makeField("prometheus", Tr::tr("With DCGM metrics: https://host:9090"));
    QCheckBox *m_tunnel = new QCheckBox(Tr::tr("Over SSH"));
    QLineEdit *m_token = makeField("token", Tr::tr("If Prometheus needs one. Kept in the keychain."));
    QLineEdit *m_tenant = makeField("tenant", Tr::tr("If the server has several, as Mimir does"));
    QLineEdit *m_caFile = makeField("caFile", Tr::tr("The system's authorities"));
    QLineEdit *m_price = makeField("price", Tr::tr("Of one GPU-hour, to show what a job cost"));
    QString m_tokenPlace; // The one that the keychain has a token for.
    qsizetype m_hostLength = 0;
    bool m_hasContexts = false;
    SettleTimer m_settle;
};

} // namespace gresdeck::ui
