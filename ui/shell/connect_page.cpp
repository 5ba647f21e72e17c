#include "shell/connect_page.h"

#include "base/tr.h"
#include "ssh/config.h"
#include "ssh/config_file.h"
#include "widgets/banner.h"
#include "widgets/controls.h"

#include <QComboBox>
#include <QFileDialog>
#include <QGridLayout>

namespace gresdeck::ui {
namespace {

QLineEdit *makeField(const QString &name, const QString &placeholder)
{
    auto *field = new QLineEdit;
    field->setObjectName(name);
    field->setPlaceholderText(placeholder);
    return field;
}

/// Deleting is put off, because a click on one of the children may be what led here.
void empty(QWidget *container)
{
    while (const std::unique_ptr<QLayoutItem> item{container->layout()->takeAt(0)}) {
        if (QWidget *child = item->widget()) {
            child->hide();
            child->deleteLater();
        }
    }
}

} // namespace

ConnectPage::ConnectPage()
    : m_saved(new QWidget), m_form(new QWidget), m_host(new QComboBox),
      m_hostHint(makeMutedLabel({}, Type::Caption)),
      m_jumps(makeField("jumps", Tr::tr("As configured, or bastion1,bastion2"))),
      m_key(makeField("keyFile", Tr::tr("SSH agent and configured keys"))),
      m_name(makeField("profileName", Tr::tr("Same as the host"))), m_trail(new QWidget),
      m_banner(new Banner("connectBanner")), m_connect(makeButton("connect", {}, {}, Look::Primary))
{
    auto *logo = new QLabel;
    logo->setPixmap(applicationIcon().pixmap(scaled(44)));
    auto *titles = makeLayout<QVBoxLayout>(nullptr, 2);
    titles->addWidget(makeLabel(Tr::tr("Connect to a cluster"), Type::Title));
    titles->addWidget(makeMutedLabel(Tr::tr("Gresdeck uses SSH, and installs nothing there.")));
    auto *heading = makeLayout<QHBoxLayout>(nullptr, space::l, {0, 0, 0, space::s});
    heading->addWidget(logo);
    heading->addLayout(titles, 1);

    QPushButton *demo = makeButton("demo", Tr::tr("Explore the demo"));
    auto *buttons = makeLayout<QHBoxLayout>(nullptr, space::s, {0, space::s, 0, 0});
    buttons->addWidget(demo);
    buttons->addStretch();
    buttons->addWidget(m_connect);

    makeLayout<QVBoxLayout>(m_saved, 0);
    makeLayout<QHBoxLayout>(m_trail, space::xs);
    m_form->setLayout(makeForm());
    auto *card = new Card;
    card->setFixedWidth(scaled(600));
    auto *column = makeLayout<QVBoxLayout>(card, space::l, all(space::xl + space::s));
    column->addLayout(heading);
    for (QWidget *part : QList<QWidget *>{m_saved, m_form, m_trail, m_banner})
        column->addWidget(part);
    column->addLayout(buttons);

    auto *canvas = new QWidget;
    auto *centre = makeLayout<QGridLayout>(canvas, 0, all(space::xl));
    centre->addWidget(card, 1, 1);
    centre->setRowStretch(0, 2);
    centre->setRowStretch(2, 3);
    centre->setColumnStretch(0, 1);
    centre->setColumnStretch(2, 1);
    setWidget(canvas);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusProxy(m_host);

    connect(demo, &QPushButton::clicked, this, [this] { emit connectRequested(Profile::demo()); });
    connect(m_connect, &QPushButton::clicked, this, &ConnectPage::submit);
    setSaved({});
    showIdle();
}

QLayout *ConnectPage::makeForm()
{
    m_host->setObjectName("host");
    m_host->setEditable(true);
    m_host->setInsertPolicy(QComboBox::NoInsert);
    m_host->setCompleter(nullptr); // It would turn a typed name into a longer alias.
    m_host->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_host->lineEdit()->setPlaceholderText(Tr::tr("user@login.example.org"));
    m_hostHint->setWordWrap(true);

    QPushButton *browse = makeButton("browse", Tr::tr("Browse…"));
    connect(browse, &QPushButton::clicked, this, [this] {
        auto *dialog = new QFileDialog(this, Tr::tr("Choose a private key"), ssh::expandTilde("~/.ssh"));
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setFileMode(QFileDialog::ExistingFile);
        connect(dialog, &QFileDialog::fileSelected, m_key, &QLineEdit::setText);
        dialog->open();
    });

    auto *grid = makeLayout<QGridLayout>(nullptr, space::s);
    const auto addRow = [grid](int row, const QString &label, QWidget *field, int span = 2) {
        field->setAccessibleName(label);
        grid->addWidget(makeLabel(label), row, 0);
        grid->addWidget(field, row, 1, 1, span);
    };
    addRow(0, Tr::tr("Host"), m_host);
    grid->addWidget(m_hostHint, 1, 1, 1, 2);
    addRow(2, Tr::tr("Via"), m_jumps);
    addRow(3, Tr::tr("Key"), m_key, 1);
    grid->addWidget(browse, 3, 2);
    addRow(4, Tr::tr("Save as"), m_name);
    grid->setColumnMinimumWidth(0, scaled(64));
    grid->setColumnStretch(1, 1);
    for (const QLineEdit *field : {m_host->lineEdit(), m_jumps, m_key, m_name})
        connect(field, &QLineEdit::returnPressed, m_connect, &QPushButton::animateClick);
    return grid;
}

void ConnectPage::setSaved(const QList<Profile> &profiles)
{
    empty(m_saved);
    auto *list = static_cast<QBoxLayout *>(m_saved->layout());
    list->addWidget(makeMutedLabel(Tr::tr("Saved clusters"), Type::Caption));
    list->addSpacing(space::xs);
    for (const Profile &profile : profiles) {
        QPushButton *open =
            makeButton("saved:" + profile.name, asButtonText(profile.name), "server", Look::Quiet);
        open->setToolTip(asToolTip(profile.ssh.host));
        open->setMinimumWidth(1);
        QPushButton *forget =
            makeIconButton("forget:" + profile.name, "close", Tr::tr("Forget %1").arg(profile.name));
        connect(open, &QPushButton::clicked, this, [this, profile] { emit connectRequested(profile); });
        connect(forget, &QPushButton::clicked, this, [this, profile] { emit forgetRequested(profile.name); });
        auto *row = new QWidget;
        auto *layout = makeLayout<QHBoxLayout>(row, 0);
        layout->addWidget(open, 1);
        layout->addWidget(forget);
        list->addWidget(row);
    }
    list->addSpacing(space::m);
    list->addWidget(makeDivider());
    m_saved->setVisible(!profiles.isEmpty());
}

void ConnectPage::setProfile(const Profile &profile)
{
    m_configFile = profile.ssh.configFile;
    const auto config = ssh::configuredHosts(m_configFile);
    const QStringList aliases = config.value_or(QStringList());
    m_host->clear();
    m_host->addItems(aliases);
    m_host->setCurrentIndex(-1);
    m_host->setEditText(profile.ssh.host);
    m_jumps->setText(profile.ssh.jumps);
    m_key->setText(profile.ssh.keyFile);
    m_name->setText(profile.name == profile.ssh.host ? QString() : profile.name);
    if (!config)
        m_hostHint->setText(config.error().message);
    else if (aliases.isEmpty())
        m_hostHint->setText(Tr::tr("The cluster's login node."));
    else
        m_hostHint->setText(
            Tr::tr("The list has %n host(s) from your SSH configuration.", nullptr, int(aliases.size())));
}

void ConnectPage::submit()
{
    if (m_isBusy)
        return emit stopRequested();
    const QString host = m_host->currentText().trimmed();
    if (host.isEmpty())
        return showError({.message = Tr::tr("Choose a host, or type the login node's name.")});
    const QString name = m_name->text().trimmed();
    emit connectRequested({.name = name.isEmpty() ? host : name,
                           .ssh = {.host = host,
                                   .jumps = m_jumps->text().remove(u' '),
                                   .keyFile = m_key->text().trimmed(),
                                   .configFile = m_configFile}});
}

void ConnectPage::showProgress(const QStringList &hops, qsizetype reached)
{
    setBusy(true);
    m_banner->hide();
    empty(m_trail);
    const QStringList stages = hops + QStringList{Tr::tr("Slurm")};
    for (qsizetype index = 0; index < stages.size(); ++index) {
        auto *badge = new Badge;
        badge->setState(
            index < reached    ? Tone::Good
            : index == reached ? Tone::Waiting
                               : Tone::Unknown,
            fontMetrics().elidedText(stages[index], Qt::ElideMiddle, scaled(480) / int(stages.size()) - 48));
        if (index == reached)
            m_currentHop = badge;
        if (index > 0)
            m_trail->layout()->addWidget(makeDivider());
        m_trail->layout()->addWidget(badge);
    }
    m_trail->show();
}

void ConnectPage::showError(const Error &error)
{
    if (m_isBusy)
        m_currentHop->setState(Tone::Failed, m_currentHop->text());
    else
        m_trail->hide();
    setBusy(false);
    m_banner->present(Tone::Failed, error);
}

void ConnectPage::showIdle()
{
    setBusy(false);
    m_trail->hide();
    m_banner->hide();
}

void ConnectPage::setBusy(bool busy)
{
    m_isBusy = busy;
    m_form->setEnabled(!busy);
    m_saved->setEnabled(!busy);
    m_connect->setText(busy ? Tr::tr("Stop") : Tr::tr("Connect"));
    setLook(m_connect, busy ? Look::Normal : Look::Primary);
}

} // namespace gresdeck::ui
