#include "ssh/libssh/session.h"

#include "base/logging.h"
#include "base/tr.h"
#include "ssh/client/connection.h"
#include "ssh/client/failures.h"

#include <libssh/server.h>

namespace gresdeck::ssh {
namespace {

// A server may take a while over a login, for instance until a phone is tapped. So may a ProxyCommand.
constexpr std::chrono::seconds loginLimit{120};

// libssh's own, but with those first that processors do in hardware.
constexpr char ciphers[] = "aes256-gcm@openssh.com,aes128-gcm@openssh.com,chacha20-poly1305@openssh.com,"
                           "aes256-ctr,aes192-ctr,aes128-ctr";

// A server compresses some tens of megabytes a second, which pays only where round trips are the limit.
constexpr std::chrono::milliseconds farFrom{30};

// libssh reads 4 KiB at a time. This many reads go by before other sessions and channels have their turn.
constexpr int readsPerTurn = 64;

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
    if (ssh_get_server_publickey(session, &key) != SSH_OK)
        return {};
    const KeyHandle owner(key);
    return {.type = QString::fromLatin1(ssh_key_type_to_char(ssh_key_type(key))), .blob = blobOf(key)};
}

} // namespace

Session::Session(Host host, Session *through) : m_host(std::move(host)), m_through(through)
{
    auto knownHosts = KnownHosts::read(m_host);
    if (!knownHosts) {
        m_error = knownHosts.error();
        return;
    }
    m_knownHosts = std::move(*knownHosts);

    if (through)
        m_sessionSocket = std::make_unique<TunnelSocket>(through->handle(), through->host().alias, m_host);
    else if (!m_host.proxyCommand.isEmpty())
        m_sessionSocket = std::make_unique<CommandSocket>(m_host);
    else
        m_sessionSocket = std::make_unique<TcpSocket>(m_host);
    connect(m_sessionSocket.get(), &SessionSocket::asked, this, &Session::ask);
    connect(m_sessionSocket.get(), &SessionSocket::connected, this, &Session::adopt);
    connect(m_sessionSocket.get(), &SessionSocket::failed, this, &Session::fail);
    connect(m_sessionSocket.get(), &SessionSocket::needsAttention, this, &Session::needsAttention);
    connect(&m_readable, &QSocketNotifier::activated, this, &Session::needsAttention);
    connect(&m_writable, &QSocketNotifier::activated, this, &Session::needsAttention);

    m_sinceAnswer.start();
    m_deadline.setSingleShot(true);
    m_deadline.callOnTimeout(this, [this] { fail(timedOut(m_host)); });
    m_deadline.start(m_host.proxyCommand.isEmpty() ? m_host.connectTimeout : loginLimit);
}

Session::~Session()
{
    if (m_event)
        ssh_event_remove_session(m_event.get(), handle());
}

void Session::adopt(qintptr socket)
{
    const auto descriptor = socket_t(socket);
    m_watched = platform::Socket::duplicateOf(socket);
    m_readable.setSocket(m_watched.handle());
    m_writable.setSocket(m_watched.handle());

    const bool processConfig = false;
    ssh_options_set(handle(), SSH_OPTIONS_PROCESS_CONFIG, &processConfig);
    ssh_options_set(handle(), SSH_OPTIONS_FD, &descriptor);
    ssh_options_set(handle(), SSH_OPTIONS_HOST, "host"); // Unused, since we connect and check keys ourselves.
    ssh_options_set(handle(), SSH_OPTIONS_USER, m_host.user.toUtf8().constData());
    ssh_options_set(handle(), SSH_OPTIONS_HOSTKEYS, hostKeyAlgorithms(m_knownHosts.keyTypes()).constData());
    ssh_options_set(handle(), SSH_OPTIONS_CIPHERS_C_S, ciphers);
    ssh_options_set(handle(), SSH_OPTIONS_CIPHERS_S_C, ciphers);
    m_roundTrip = m_through ? m_through->m_roundTrip : m_watched.roundTrip();
    // What we send is little, and holds passwords, whose length compression would tell of.
    if (m_host.compression == Compression::Yes
        || (m_host.compression == Compression::WhenFar && m_roundTrip >= farFrom))
        ssh_options_set(handle(), SSH_OPTIONS_COMPRESSION_S_C, "yes");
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
        m_sessionSocket->advance();
    if (!m_error && m_stage == Stage::Handshake)
        shakeHands();
    if (m_error || !m_event)
        return;

    for (int reads = 0; reads < readsPerTurn; ++reads) {
        const quint64 before = bytesReceived();
        ssh_event_dopoll(m_event.get(), 0);
        if (!isReady() || bytesReceived() == before)
            break;
    }
    if (m_stage == Stage::Authenticating) {
        const auto loggedIn = m_authenticator->advance();
        if (!loggedIn)
            return fail(loggedIn.error());
        if (*loggedIn) {
            m_stage = Stage::Ready;
            m_deadline.stop();
            m_authenticator.reset();
            emit ready();
        }
    }
    if (!isConnected() || (ssh_get_status(handle()) & (SSH_CLOSED | SSH_CLOSED_ERROR)))
        fail(connectionLost(m_host, lastError(handle())));
}

void Session::watchSocket()
{
    if (m_stage == Stage::Dialling)
        return;
    if (!m_error)
        // A jump host that only forwards keeps Nagle's algorithm on, and so holds each small packet back
        // until the last is acknowledged.
        m_watched.acknowledgeAtOnce();
    m_readable.setEnabled(!m_error);
    m_writable.setEnabled(!m_error && (ssh_get_status(handle()) & SSH_WRITE_PENDING));
}

void Session::shakeHands()
{
    const int result = ssh_connect(handle());
    if (result == SSH_OK) {
        // libssh has made the socket blocking. A large write into a tunnel would then wait for this very
        // thread.
        m_watched.setNonBlocking();
        m_event.reset(ssh_event_new());
        ssh_event_add_session(m_event.get(), handle());
        if (!m_host.proxyCommand.isEmpty() && m_sinceAnswer.hasExpired(approvalMs))
            emit awaitedApproval();
        if (m_hasSocketAsked) {
            emit accepted(Question::Kind::Password);
            emit accepted(Question::Kind::Passphrase);
        }
        checkHostKey();
    } else if (result != SSH_AGAIN) {
        fail(explainHandshake());
    }
}

Error Session::explainHandshake()
{
    const QString words = lastError(handle());
    qCDebug(logSsh).noquote() << "the handshake with" << m_host.alias << "failed:" << words;
    if (words.contains(u"no match for method"))
        return noCommonAlgorithm(m_host, Client::BuiltIn, words);
    return m_sessionSocket->explain(ssh_get_serverbanner(handle()) ? badHandshake(m_host, words)
                                                                   : closedBeforeGreeting(m_host, words));
}

QString Session::offeredKey() const
{
    return m_hostKey.type + u' ' + m_hostKey.fingerprint();
}

void Session::checkHostKey()
{
    m_stage = Stage::Trusting;
    m_hostKey = serverKey(handle());
    const KnownHosts::Check check = m_knownHosts.check(m_hostKey);
    const QString evidence = Tr::tr("It offered %1").arg(offeredKey());
    qCDebug(logSsh).noquote() << m_host.alias << "runs" << ssh_get_serverbanner(handle())
                              << "and its host key" << offeredKey() << "is"
                              << std::array{"known", "unknown", "changed", "revoked"}[size_t(check.verdict)]
                              << check.origin;
    switch (check.verdict) {
    case KnownHosts::Verdict::Known:
        return startAuthenticating();
    case KnownHosts::Verdict::Revoked:
        return fail(hostKeyRevoked(m_host, check.origin, evidence));
    case KnownHosts::Verdict::Changed:
        if (m_host.strictness != Strictness::No)
            return fail(hostKeyChanged(m_host, check.origin, evidence));
        // As in OpenSSH: an impostor learns nothing from a key, but would from a password.
        m_host.methods = m_host.methods.filter("publickey");
        emit warned(hostKeyTolerated(m_host));
        return startAuthenticating();
    case KnownHosts::Verdict::Unknown:
        if (m_host.strictness == Strictness::Yes)
            return fail(hostKeyUnknown(m_host, evidence));
        if (m_host.strictness != Strictness::Ask)
            return trustHostKey();
        return ask({.kind = Question::Kind::HostKey,
                    .subject = m_host.alias == m_host.knownAs()
                                   ? m_host.alias
                                   : Tr::tr("%1 (%2)").arg(m_host.alias, m_host.knownAs()),
                    .text = offeredKey()});
    }
}

void Session::trustHostKey()
{
    if (const auto kept = KnownHosts::remember(m_host, m_hostKey); !kept)
        emit warned(kept.error().message);
    startAuthenticating();
}

void Session::startAuthenticating()
{
    m_stage = Stage::Authenticating;
    m_deadline.start(loginLimit);
    m_authenticator = std::make_unique<Authenticator>(handle(), m_host);
    connect(m_authenticator.get(), &Authenticator::asked, this, &Session::ask);
    connect(m_authenticator.get(), &Authenticator::needsAttention, this, &Session::needsAttention);
    connect(m_authenticator.get(), &Authenticator::accepted, this, &Session::accepted);
    connect(m_authenticator.get(), &Authenticator::awaitedApproval, this, &Session::awaitedApproval);
}

void Session::ask(const Question &question)
{
    m_hasSocketAsked = m_hasSocketAsked || m_stage == Stage::Handshake;
    m_deadline.stop();
    emit asked(question);
}

void Session::answer(const std::optional<QString> &text)
{
    if (isReady())
        return;
    m_sinceAnswer.start();
    m_deadline.start(loginLimit);
    emit needsAttention();
    if (m_authenticator)
        m_authenticator->answer(text);
    else if (m_stage != Stage::Trusting)
        m_sessionSocket->answer(text);
    else if (text)
        trustHostKey();
    else
        fail(hostKeyDeclined(m_host, Tr::tr("It offered %1").arg(offeredKey())));
}

void Session::keepAlive()
{
    if (!isReady() || m_error)
        return;
    m_silence = std::exchange(m_bytesAtLastCheck, bytesReceived()) == bytesReceived() ? m_silence + 1 : 0;
    // If the last ping has been answered, libssh takes the first call to collect that answer.
    for (int call = 0; m_silence == 1 && call < 2; ++call)
        ssh_send_keepalive(handle());
    emit needsAttention();
}

void Session::fail(const Error &error)
{
    if (!m_error)
        m_error = error;
    emit needsAttention();
}

} // namespace gresdeck::ssh
