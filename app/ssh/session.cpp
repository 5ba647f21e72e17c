#include "ssh/session.h"

#include "base/tr.h"

#include <QLoggingCategory>

#include <fcntl.h>

namespace gresdeck::ssh {
namespace {

Q_LOGGING_CATEGORY(logSsh, "gresdeck.ssh")

/// The kinds on record go first, or a server with several keys would seem to have changed.
QByteArray hostKeyAlgorithms(const QStringList &knownTypes)
{
    QStringList algorithms{"ssh-ed25519",         "ecdsa-sha2-nistp256", "ecdsa-sha2-nistp384",
                           "ecdsa-sha2-nistp521", "rsa-sha2-512",        "rsa-sha2-256"};
    std::stable_partition(algorithms.begin(), algorithms.end(), [&knownTypes](const QString &algorithm) {
        return knownTypes.contains(algorithm.startsWith(u"rsa-") ? QString("ssh-rsa") : algorithm);
    });
    return algorithms.join(u',').toLatin1();
}

HostKey serverKey(ssh_session session)
{
    ssh_key key = nullptr;
    char *base64 = nullptr;
    if (ssh_get_server_publickey(session, &key) != SSH_OK)
        return {};
    const KeyHandle owner(key);
    ssh_pki_export_pubkey_base64(key, &base64);
    return {.type = QString::fromLatin1(ssh_key_type_to_char(ssh_key_type(key))),
            .blob = QByteArray::fromBase64(TextHandle(base64).get())};
}

} // namespace

Session::Session(Host host, Session *through) : m_host(std::move(host))
{
    auto knownHosts = KnownHosts::read(m_host);
    if (!knownHosts) {
        m_error = knownHosts.error();
        return;
    }
    m_knownHosts = std::move(*knownHosts);

    if (through)
        m_carrier = std::make_unique<TunnelCarrier>(through->handle(), through->host().alias, m_host);
    else
        m_carrier = std::make_unique<TcpCarrier>(m_host);
    connect(m_carrier.get(), &Carrier::connected, this, &Session::adopt);
    connect(m_carrier.get(), &Carrier::failed, this, &Session::failWith);
    connect(m_carrier.get(), &Carrier::needsAttention, this, &Session::needsAttention);
    connect(&m_readable, &QSocketNotifier::activated, this, &Session::needsAttention);
    connect(&m_writable, &QSocketNotifier::activated, this, &Session::needsAttention);

    m_deadline.setSingleShot(true);
    m_deadline.callOnTimeout(this, [this] {
        fail(Tr::tr("%1 did not answer in time.").arg(m_host.alias),
             Tr::tr("Check the network, and whether you need a VPN or a jump host."));
    });
    m_deadline.start(m_host.connectTimeout);
}

Session::~Session()
{
    if (m_event)
        ssh_event_remove_session(m_event.get(), handle());
}

void Session::adopt(int descriptor)
{
    m_watched.open(fcntl(descriptor, F_DUPFD_CLOEXEC, 0), QIODevice::ReadOnly, QFile::AutoCloseHandle);
    m_readable.setSocket(m_watched.handle());
    m_writable.setSocket(m_watched.handle());

    const bool processConfig = false;
    ssh_options_set(handle(), SSH_OPTIONS_PROCESS_CONFIG, &processConfig);
    ssh_options_set(handle(), SSH_OPTIONS_FD, &descriptor);
    ssh_options_set(handle(), SSH_OPTIONS_HOST, "host"); // Unused, since we connect and check keys ourselves.
    ssh_options_set(handle(), SSH_OPTIONS_USER, m_host.user.toUtf8().constData());
    ssh_options_set(handle(), SSH_OPTIONS_HOSTKEYS, hostKeyAlgorithms(m_knownHosts.keyTypes()).constData());
    if (!m_host.agentSocket.isEmpty())
        ssh_options_set(handle(), SSH_OPTIONS_IDENTITY_AGENT,
                        QFile::encodeName(m_host.agentSocket).constData());
    ssh_set_counters(handle(), &m_traffic, nullptr);
    ssh_set_blocking(handle(), 0);

    // From the first ssh_connect() on, libssh owns the descriptor, provided that ssh_disconnect() is never
    // called.
    m_stage = Stage::Handshake;
    shakeHands();
    emit needsAttention();
}

void Session::advance()
{
    if (!m_error)
        m_carrier->advance();
    if (!m_error && m_stage == Stage::Handshake)
        shakeHands();
    if (m_error || !m_event)
        return;

    ssh_event_dopoll(m_event.get(), 0);
    if (m_stage == Stage::Authenticating) {
        const auto loggedIn = m_authenticator->advance();
        if (!loggedIn)
            return failWith(loggedIn.error());
        if (*loggedIn) {
            m_stage = Stage::Ready;
            m_deadline.stop();
            m_authenticator.reset();
        }
    }
    if (!ssh_is_connected(handle()) || (ssh_get_status(handle()) & (SSH_CLOSED | SSH_CLOSED_ERROR))) {
        fail(Tr::tr("The connection to %1 was lost.").arg(m_host.alias),
             Tr::tr("Check the network, then connect again."), QString::fromUtf8(ssh_get_error(handle())));
    }
}

void Session::watchSocket()
{
    if (m_stage == Stage::Dialling)
        return;
    m_readable.setEnabled(!m_error);
    m_writable.setEnabled(!m_error && (ssh_get_status(handle()) & SSH_WRITE_PENDING));
}

void Session::shakeHands()
{
    const int result = ssh_connect(handle());
    if (result == SSH_OK) {
        // libssh has made the socket blocking. A large write into a tunnel would then wait for this very
        // thread.
        fcntl(m_watched.handle(), F_SETFL, fcntl(m_watched.handle(), F_GETFL) | O_NONBLOCK);
        m_event.reset(ssh_event_new());
        ssh_event_add_session(m_event.get(), handle());
        checkHostKey();
    } else if (result != SSH_AGAIN) {
        fail(Tr::tr("%1 did not complete the SSH handshake.").arg(m_host.alias),
             Tr::tr("Check that port %1 is its SSH port.").arg(m_host.port),
             QString::fromUtf8(ssh_get_error(handle())));
    }
}

void Session::checkHostKey()
{
    m_stage = Stage::Trusting;
    m_hostKey = serverKey(handle());
    const QString offered = m_hostKey.type + u' ' + m_hostKey.fingerprint();
    const KnownHosts::Check check = m_knownHosts.check(m_hostKey);
    const QString evidence = Tr::tr("It offered %1").arg(offered);
    switch (check.verdict) {
    case KnownHosts::Verdict::Known:
        return startAuthenticating();
    case KnownHosts::Verdict::Revoked:
        return fail(Tr::tr("The host key of %1 is revoked, in %2.").arg(m_host.alias, check.origin),
                    Tr::tr("Somebody may be posing as this host. Tell its administrator."), evidence);
    case KnownHosts::Verdict::Changed:
        return fail(
            Tr::tr("The host key of %1 has changed. Somebody may be posing as this host.").arg(m_host.alias),
            Tr::tr("If its administrator confirms the new key, delete the old one at %1.").arg(check.origin),
            evidence);
    case KnownHosts::Verdict::Unknown:
        if (m_host.refusesUnknownKeys) {
            return fail(Tr::tr("The host key of %1 is unknown.").arg(m_host.alias),
                        Tr::tr("StrictHostKeyChecking is on, so add the key to your known hosts first."),
                        evidence);
        }
        return ask({.kind = Question::Kind::HostKey,
                    .subject = m_host.alias == m_host.knownAs()
                                   ? m_host.alias
                                   : Tr::tr("%1 (%2)").arg(m_host.alias, m_host.knownAs()),
                    .text = offered});
    }
}

void Session::startAuthenticating()
{
    m_stage = Stage::Authenticating;
    m_authenticator = std::make_unique<Authenticator>(handle(), m_host);
    connect(m_authenticator.get(), &Authenticator::asked, this, &Session::ask);
    connect(m_authenticator.get(), &Authenticator::accepted, this, &Session::accepted);
}

void Session::ask(const Question &question)
{
    m_deadline.stop();
    emit asked(question);
}

void Session::answer(const std::optional<QString> &text)
{
    // A server may take a while over an answer, for instance until a phone is tapped.
    m_deadline.start(std::chrono::minutes(2));
    if (m_authenticator) {
        m_authenticator->answer(text);
    } else if (!text) {
        fail(Tr::tr("The host key of %1 is unknown, and was not accepted.").arg(m_host.alias),
             Tr::tr("Connect again and compare its fingerprint with the one that your site publishes."),
             Tr::tr("It offered %1").arg(m_hostKey.type + u' ' + m_hostKey.fingerprint()));
    } else {
        if (const auto kept = KnownHosts::remember(m_host, m_hostKey); !kept)
            qCWarning(logSsh).noquote() << kept.error().message;
        startAuthenticating();
    }
    emit needsAttention();
}

void Session::fail(const QString &message, const QString &advice, const QString &detail)
{
    failWith({.kind = ErrorKind::Unreachable, .message = message, .advice = advice, .detail = detail});
}

void Session::failWith(const Error &error)
{
    if (!m_error)
        m_error = error;
    emit needsAttention();
}

} // namespace gresdeck::ssh
