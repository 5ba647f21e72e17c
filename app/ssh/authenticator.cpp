#include "ssh/authenticator.h"

#include "base/tr.h"
#include "ssh/config_file.h"

#include <QFile>
#include <QRegularExpression>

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

KeyHandle loadPublicKey(const QString &path)
{
    // OpenSSH's own format keeps the public half readable inside an encrypted file.
    ssh_key key = nullptr;
    for (const QString &candidate : {path, path + ".pub"}) {
        if (ssh_pki_import_pubkey_file(QFile::encodeName(candidate).constData(), &key) == SSH_OK)
            return KeyHandle(key);
    }
    return {};
}

/// Only the account's plain password may be stored. Any other prompt could be for a one-time code.
bool asksForPassword(const QString &prompt)
{
    static const QRegularExpression plain(R"(\A(\S+'s )?password( for \S+)?:\s*\z)",
                                          QRegularExpression::CaseInsensitiveOption);
    return plain.match(prompt).hasMatch();
}

} // namespace

Authenticator::Authenticator(ssh_session session, Host host) : m_session(session), m_host(std::move(host))
{
    gatherIdentities();
}

void Authenticator::gatherIdentities()
{
    const bool isConfigured = !m_host.identityFiles.isEmpty();
    QStringList paths = m_host.identityFiles;
    if (!isConfigured)
        paths = {expandTilde("~/.ssh/id_ed25519"), expandTilde("~/.ssh/id_ecdsa"),
                 expandTilde("~/.ssh/id_rsa")};

    std::vector<Identity> afterAgent;
    bool needsAgent = !m_host.identitiesOnly;
    for (const QString &path : std::as_const(paths)) {
        if (!QFile::exists(path)) {
            if (isConfigured)
                m_tried << Tr::tr("%1 (no such file)").arg(path);
            continue;
        }
        PrivateKey loaded = loadPrivateKey(path);
        needsAgent = needsAgent || !loaded.key;
        if (!loaded.key && !loaded.isEncrypted)
            m_tried << Tr::tr("%1 (not a private key that can be read)").arg(path);
        else if (loaded.key && isConfigured)
            m_identities.push_back({path, loadPublicKey(path), std::move(loaded.key)});
        else
            afterAgent.push_back({path, loadPublicKey(path), std::move(loaded.key)});
    }
    if (needsAgent && !m_host.agentSocket.isEmpty())
        m_identities.emplace_back();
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
    switch (m_step) {
    case Step::Greet:
        return conclude(ssh_userauth_none(m_session, nullptr));
    case Step::Choose:
        choose();
        return true;
    case Step::Agent:
        return conclude(ssh_userauth_agent(m_session, nullptr));
    case Step::OfferKey: {
        // Asking first spares the user a passphrase for a key that the server would not take.
        const int result = m_identity.publicKey
                               ? ssh_userauth_try_publickey(m_session, nullptr, m_identity.publicKey.get())
                               : SSH_AUTH_SUCCESS;
        if (result != SSH_AUTH_SUCCESS)
            return conclude(result);
        m_step = Step::SignWithKey;
        if (!m_identity.privateKey)
            askForPassphrase(false);
        return true;
    }
    case Step::SignWithKey:
        return conclude(ssh_userauth_publickey(m_session, nullptr, m_identity.privateKey.get()));
    case Step::Interactive: {
        const int result = ssh_userauth_kbdint(m_session, nullptr, nullptr);
        if (result == SSH_AUTH_INFO) {
            m_prompt = 0;
            askNextPrompt();
            return true;
        }
        // A server may offer the method and then have nothing to ask.
        if (result == SSH_AUTH_DENIED && !m_hasBeenPrompted) {
            m_mayBeInteractive = false;
            --m_attempts;
        }
        return conclude(result);
    }
    case Step::Password:
        return conclude(ssh_userauth_password(m_session, nullptr, m_password.constData()));
    case Step::Asking:
    case Step::Done:
    case Step::Failed:
        break;
    }
    return false;
}

void Authenticator::choose()
{
    const auto methods = unsigned(ssh_userauth_list(m_session, nullptr));
    const bool interactive = m_mayBeInteractive && (methods & SSH_AUTH_METHOD_INTERACTIVE);
    if ((methods & SSH_AUTH_METHOD_PUBLICKEY) && !m_identities.empty()) {
        m_identity = std::move(m_identities.front());
        m_identities.pop_front();
        m_passphraseAttempts = 0;
        m_tried << (m_identity.path.isEmpty() ? Tr::tr("the SSH agent's keys") : m_identity.path);
        m_step = m_identity.path.isEmpty() ? Step::Agent : Step::OfferKey;
    } else if (m_attempts++ >= attemptLimit || !(interactive || (methods & SSH_AUTH_METHOD_PASSWORD))) {
        m_step = Step::Failed;
    } else if (interactive) {
        m_step = Step::Interactive;
    } else {
        askForPassword(Step::Password);
    }
}

bool Authenticator::conclude(int result)
{
    if (result == SSH_AUTH_AGAIN)
        return false;
    if ((result == SSH_AUTH_SUCCESS || result == SSH_AUTH_PARTIAL) && !m_password.isEmpty())
        emit accepted(Question::Kind::Password);
    m_password.fill('\0').clear();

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
         .echo = echo != 0},
        Step::Interactive);
}

void Authenticator::askForPassword(Step then)
{
    ask({.kind = Question::Kind::Password,
         .subject = m_host.account(),
         .isRepeat = std::exchange(m_hasAskedPassword, true)},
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
    m_step = Step::Asking;
    m_stepAfterAnswer = then;
    m_question = std::move(question);
    emit asked(m_question);
}

void Authenticator::answer(const std::optional<QString> &text)
{
    if (m_step != Step::Asking)
        return;
    if (!text) {
        m_wasDeclined = true;
        m_step = m_question.kind == Question::Kind::Passphrase ? Step::Choose : Step::Failed;
        return;
    }

    m_step = m_stepAfterAnswer;
    if (m_question.kind == Question::Kind::Password)
        m_password = text->toUtf8();
    if (m_step == Step::Interactive) {
        ssh_userauth_kbdint_setanswer(m_session, m_prompt++, text->toUtf8().constData());
        askNextPrompt();
    } else if (m_step == Step::SignWithKey) {
        m_identity.privateKey = loadPrivateKey(m_identity.path, text->toUtf8()).key;
        if (m_identity.privateKey)
            emit accepted(Question::Kind::Passphrase);
        else
            askForPassphrase(true);
    }
}

Error Authenticator::rejection() const
{
    const QString banner = QString::fromUtf8(TextHandle(ssh_get_issue_banner(m_session)).get()).trimmed();
    Error error{.kind = ErrorKind::Unreachable,
                .message = Tr::tr("%1 did not let %2 log in.").arg(m_host.alias, m_host.user),
                .advice = Tr::tr("Check the user name, and that the site has your public key."),
                .detail = m_tried.isEmpty() ? Tr::tr("No key and no SSH agent was found.")
                                            : Tr::tr("Tried: %1").arg(m_tried.join(", "))};
    if (banner.contains(u"pam_slurm_adopt")) {
        error.message = Tr::tr("%1 admits only users who have a job running on it.").arg(m_host.alias);
        error.advice = Tr::tr("Open a shell from one of your jobs instead.");
    } else if (m_wasDeclined) {
        error.message = Tr::tr("Logging in to %1 needs an answer that was not given.").arg(m_host.alias);
        error.advice = Tr::tr("Connect again to be asked once more.");
    } else if (m_hasAskedPassword || m_hasBeenPrompted) {
        error.advice = Tr::tr("Check the user name and the password or code.");
    }
    if (!banner.isEmpty())
        error.detail += u'\n' + banner;
    return error;
}

} // namespace gresdeck::ssh
