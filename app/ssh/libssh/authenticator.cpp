#include "ssh/libssh/authenticator.h"

#include "base/logging.h"
#include "base/tr.h"
#include "ssh/client/connection.h"
#include "ssh/client/failures.h"

#include <QFile>

namespace gresdeck::ssh {
namespace {

constexpr int attemptLimit = 3;

struct PrivateKey {
    KeyHandle key;
    bool isEncrypted = false;
};

PrivateKey loadPrivateKey(const QString &path, const QByteArray &passphrase = {})
{
    PrivateKey result;
    // Without a callback, OpenSSL would ask for the passphrase on our terminal.
    const auto noteEncrypted = [](const char *, char *, size_t, int, int, void *flag) {
        *static_cast<bool *>(flag) = true;
        return -1;
    };
    ssh_key key = nullptr;
    ssh_pki_import_privkey_file(QFile::encodeName(path).constData(),
                                passphrase.isEmpty() ? nullptr : passphrase.constData(), noteEncrypted,
                                &result.isEncrypted, &key);
    result.key.reset(key);
    return result;
}

/// For the log.
QString answerOf(ssh_session session, int result)
{
    if (result == SSH_AUTH_SUCCESS || result == SSH_AUTH_ERROR)
        return result == SSH_AUTH_SUCCESS ? QString("accepted") : lastError(session);
    static const std::map<unsigned, QString> names{{SSH_AUTH_METHOD_PUBLICKEY, "publickey"},
                                                   {SSH_AUTH_METHOD_INTERACTIVE, "keyboard-interactive"},
                                                   {SSH_AUTH_METHOD_PASSWORD, "password"},
                                                   {SSH_AUTH_METHOD_HOSTBASED, "hostbased"},
                                                   {SSH_AUTH_METHOD_GSSAPI_MIC, "gssapi-with-mic"}};
    QString text =
        result == SSH_AUTH_PARTIAL ? QString("accepted, but it also needs") : QString("denied, it takes");
    for (const auto &[flag, name] : names) {
        if (unsigned(ssh_userauth_list(session, nullptr)) & flag)
            text += u' ' + name;
    }
    return text;
}

} // namespace

Authenticator::Authenticator(ssh_session session, Host host) : m_session(session), m_host(std::move(host))
{
    AgentLogin::Preferences preferences{.socketPath = m_host.agentSocket,
                                        .onlyThose = m_host.identitiesOnly,
                                        .certificates = certificatesOf(m_host)};
    std::vector<Identity> afterAgent;
    for (const QString &path : keyFilesOf(m_host)) {
        const PrivateKey loaded = loadPrivateKey(path);
        const QByteArray blob = loaded.key ? blobOf(loaded.key.get()) : statedBlobOf(path);
        preferences.keys << blob;
        if (!loaded.key && !loaded.isEncrypted) {
            m_tried << (QFile::exists(path) ? Tr::tr("%1 (not a private key that can be read)")
                                            : Tr::tr("%1 (no such file)"))
                           .arg(path);
            qCDebug(logSsh).noquote() << "skipping" << m_tried.constLast();
            continue;
        }
        const auto add = [&](const QString &label, const QByteArray &offered) {
            Identity identity{path, label, keyFromBlob(offered), offered != blob, loadPrivateKey(path).key};
            if (loaded.key && !m_host.identityFiles.isEmpty())
                m_identities.push_back(std::move(identity));
            else
                afterAgent.push_back(std::move(identity));
        };
        for (const Certificate &certificate : std::as_const(preferences.certificates)) {
            if (certificate.certifies(blob))
                add(certificate.path, certificate.blob);
        }
        add(path, blob);
    }
    if (!m_host.agentSocket.isEmpty()) {
        m_agent = std::make_unique<AgentLogin>(m_session, preferences);
        connect(m_agent.get(), &AgentLogin::needsAttention, this, &Authenticator::needsAttention);
        m_identities.push_back({.label = Tr::tr("the SSH agent's keys")});
    }
    std::ranges::move(afterAgent, std::back_inserter(m_identities));
}

Result<bool> Authenticator::advance()
{
    while (takeStep()) {
    }
    if (m_step == Step::Failed)
        return failure(rejection());
    return m_step == Step::Done;
}

bool Authenticator::takeStep()
{
    if (m_step != Step::Done && m_step != Step::Failed && !ssh_is_connected(m_session))
        return conclude(SSH_AUTH_ERROR);
    switch (m_step) {
    case Step::Greet:
        return conclude(ssh_userauth_none(m_session, nullptr));
    case Step::Choose:
        choose();
        return true;
    case Step::Agent:
        return conclude(m_agent->advance());
    case Step::OfferKey: {
        // Asking first spares the user a passphrase for a key that the server would not take.
        const int result = m_identity.offered
                               ? ssh_userauth_try_publickey(m_session, nullptr, m_identity.offered.get())
                               : SSH_AUTH_SUCCESS;
        if (result != SSH_AUTH_SUCCESS)
            return conclude(result);
        m_step = Step::SignWithKey;
        if (!m_identity.privateKey)
            askForPassphrase(false);
        return true;
    }
    case Step::SignWithKey:
        if (std::exchange(m_identity.isCertificate, false))
            ssh_pki_copy_cert_to_privkey(m_identity.offered.get(), m_identity.privateKey.get());
        return conclude(ssh_userauth_publickey(m_session, nullptr, m_identity.privateKey.get()));
    case Step::Interactive:
        return converse();
    case Step::Password:
        return conclude(ssh_userauth_password(m_session, nullptr, m_password.constData()));
    case Step::Prompting:
    case Step::Done:
    case Step::Failed:
        break;
    }
    return false;
}

bool Authenticator::converse()
{
    const int result = ssh_userauth_kbdint(m_session, nullptr, nullptr);
    if (result == SSH_AUTH_INFO) {
        const QString words = QString::fromUtf8(ssh_userauth_kbdint_getinstruction(m_session)).trimmed();
        if (!words.isEmpty() && ssh_userauth_kbdint_getnprompts(m_session) == 0) {
            m_notices += u'\n' + words;
            emit asked({.kind = Question::Kind::Notice, .subject = m_host.alias, .text = words});
        }
        m_prompt = 0;
        askNextPrompt();
        return true;
    }
    // Without a question, it has either had an approval from elsewhere or has nothing to ask.
    if (!m_hasBeenPrompted && (result == SSH_AUTH_SUCCESS || result == SSH_AUTH_PARTIAL))
        emit awaitedApproval();
    if (!m_hasBeenPrompted && result == SSH_AUTH_DENIED) {
        m_host.methods.removeAll("keyboard-interactive");
        --m_attempts;
    }
    return conclude(result);
}

void Authenticator::choose()
{
    const auto offered = unsigned(ssh_userauth_list(m_session, nullptr));
    m_step = Step::Failed;
    m_hasBeenPrompted = false;
    for (const QString &method : std::as_const(m_host.methods)) {
        if (method == u"publickey" && (offered & SSH_AUTH_METHOD_PUBLICKEY) && !m_identities.empty()) {
            m_identity = std::move(m_identities.front());
            m_identities.pop_front();
            m_passphraseAttempts = 0;
            m_tried << m_identity.label;
            m_step = m_identity.path.isEmpty() ? Step::Agent : Step::OfferKey;
        } else if (method == u"keyboard-interactive" && (offered & SSH_AUTH_METHOD_INTERACTIVE)
                   && m_attempts++ < attemptLimit) {
            m_step = Step::Interactive;
        } else if (method == u"password" && (offered & SSH_AUTH_METHOD_PASSWORD)
                   && m_attempts++ < attemptLimit) {
            askForPassword(Step::Password);
        }
        if (m_step != Step::Failed) {
            qCDebug(logSsh).noquote() << "trying" << method << "on" << m_host.alias
                                      << (method == u"publickey" ? "with " + m_identity.label : QString());
            return;
        }
    }
}

bool Authenticator::conclude(int result)
{
    if (result == SSH_AUTH_AGAIN)
        return false;
    qCDebug(logSsh).noquote() << m_host.alias << "answers:" << answerOf(m_session, result);
    const bool worked = result == SSH_AUTH_SUCCESS || result == SSH_AUTH_PARTIAL;
    m_hasPassedAFactor = m_hasPassedAFactor || worked;
    if (worked && !m_password.isEmpty())
        emit accepted(Question::Kind::Password);
    if (worked && m_sinceAnswer.isValid() && m_sinceAnswer.hasExpired(approvalMs))
        emit awaitedApproval();
    if (m_sinceAnswer.isValid())
        m_wasAnswerRejected = !worked;
    if (!worked && !m_password.isEmpty())
        m_isPasswordGiven = false;
    m_password.fill('\0').clear();
    m_sinceAnswer.invalidate();

    if (result == SSH_AUTH_SUCCESS)
        m_step = Step::Done;
    else // An agent that fails is no reason to give up on the other ways.
        m_step = result != SSH_AUTH_ERROR || (m_step == Step::Agent && ssh_is_connected(m_session))
                     ? Step::Choose
                     : Step::Failed;
    return true;
}

void Authenticator::askNextPrompt()
{
    m_step = Step::Interactive;
    if (m_prompt >= ssh_userauth_kbdint_getnprompts(m_session))
        return;
    m_hasBeenPrompted = true;
    char echo = 0;
    const QString prompt = QString::fromUtf8(ssh_userauth_kbdint_getprompt(m_session, m_prompt, &echo));
    if (asksForPassword(prompt))
        return askForPassword(Step::Interactive);
    const QString instruction = QString::fromUtf8(ssh_userauth_kbdint_getinstruction(m_session));
    ask({.kind = Question::Kind::Challenge,
         .subject = m_host.alias,
         .text = (instruction + u'\n' + prompt).trimmed(),
         .echo = echo != 0,
         .isRepeat = m_wasAnswerRejected},
        Step::Interactive);
}

void Authenticator::askForPassword(Step then)
{
    // An account has one password, so a second one is a code by that name.
    if (std::exchange(m_isPasswordGiven, true))
        return ask(
            {.kind = Question::Kind::Challenge, .subject = m_host.alias, .text = Tr::tr("Second password:")},
            then);
    ask({.kind = Question::Kind::Password,
         .subject = m_host.account(),
         .isRepeat = std::exchange(m_hasAskedPassword, true),
         .mayBeCode = m_hasPassedAFactor},
        then);
}

void Authenticator::askForPassphrase(bool isRepeat)
{
    if (m_passphraseAttempts++ >= attemptLimit)
        m_step = Step::Choose;
    else
        ask({.kind = Question::Kind::Passphrase, .subject = m_identity.path, .isRepeat = isRepeat},
            Step::SignWithKey);
}

void Authenticator::ask(Question question, Step then)
{
    m_step = Step::Prompting;
    m_stepAfterAnswer = then;
    m_question = std::move(question);
    emit asked(m_question);
}

void Authenticator::answer(const std::optional<QString> &text)
{
    if (!text) {
        m_wasDeclined = true;
        m_step = m_step == Step::Prompting && m_question.kind == Question::Kind::Passphrase ? Step::Choose
                                                                                            : Step::Failed;
    }
    if (m_step != Step::Prompting)
        return;

    m_step = m_stepAfterAnswer;
    if (m_step == Step::SignWithKey) {
        m_identity.privateKey = loadPrivateKey(m_identity.path, text->toUtf8()).key;
        if (m_identity.privateKey)
            emit accepted(Question::Kind::Passphrase);
        else
            askForPassphrase(true);
        return;
    }
    m_sinceAnswer.start();
    if (m_step == Step::Password || m_question.kind == Question::Kind::Password)
        m_password = text->toUtf8();
    if (m_step == Step::Interactive) {
        ssh_userauth_kbdint_setanswer(m_session, m_prompt++, text->toUtf8().constData());
        askNextPrompt();
    }
}

Error Authenticator::rejection() const
{
    const QString banner = QString::fromUtf8(TextHandle(ssh_get_issue_banner(m_session)).get()) + m_notices;
    const QString problem = ssh_is_connected(m_session) ? QString() : lastError(m_session);
    // A server that hangs up says why, in a banner or as it goes. Otherwise the network has failed.
    if (!problem.isEmpty() && !problem.contains(u"DISCONNECT") && !m_wasAnswerRejected
        && !banner.contains(u"denied"))
        return connectionLost(m_host, problem);

    const QString tried = m_tried.isEmpty() ? Tr::tr("No key and no SSH agent was found.")
                                            : Tr::tr("Tried: %1").arg(m_tried.join(", "));
    QString detail = tried + u'\n' + (banner.trimmed() + u'\n' + problem).trimmed();
    if (m_agent && m_agent->hasRefused())
        detail = detail.trimmed() + u'\n' + agentRefusal;
    Error error = m_wasDeclined && !m_wasAnswerRejected ? loginUnanswered(m_host, detail)
                                                        : loginRejected(m_host, m_wasAnswerRejected, detail);
    error = withExpiredCertificate(error, m_host, m_agent ? m_agent->heldKeys() : QByteArrayList());
    constexpr unsigned ours =
        SSH_AUTH_METHOD_PUBLICKEY | SSH_AUTH_METHOD_INTERACTIVE | SSH_AUTH_METHOD_PASSWORD;
    if (const auto offered = unsigned(ssh_userauth_list(m_session, nullptr));
        offered != 0 && !(offered & ours)) {
        error.advice =
            Tr::tr("It takes only Kerberos or host-based logins, which need your own ssh program.");
        error.cause = Cause::NeedsOpenSsh;
    }
    return error;
}

} // namespace gresdeck::ssh
