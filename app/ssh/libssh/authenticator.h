#pragma once

#include "ssh/libssh/agent_login.h"
#include "transport/prompter.h"

#include <QElapsedTimer>

#include <deque>

namespace gresdeck::ssh {

/// Logs in to one host without blocking, least intrusive way first: configured keys that need no
/// passphrase, the agent, other keys, then the server's questions and a password.
class Authenticator : public QObject
{
    Q_OBJECT

public:
    Authenticator(ssh_session session, Host host);

    /// Goes as far as it can without the server or the user. True once logged in.
    [[nodiscard]] Result<bool> advance();

    /// Nothing means that the user declined.
    void answer(const std::optional<QString> &text);

signals:
    void asked(const gresdeck::Question &question);
    void accepted(gresdeck::Question::Kind kind);
    void needsAttention();

    /// The server seems to have waited for an approval that came by another way, such as a phone.
    void awaitedApproval();

private:
    enum class Step {
        Greet,
        Choose,
        Agent,
        OfferKey,
        SignWithKey,
        Interactive,
        Password,
        Prompting,
        Done,
        Failed
    };

    struct Identity {
        QString path; // Empty for the agent.
        QString label;
        KeyHandle offered; // The public key or its certificate, if it can be had without the passphrase.
        bool isCertificate = false;
        KeyHandle privateKey; // Absent while it is locked.
    };

    bool takeStep();
    bool converse();
    void choose();
    bool conclude(int result);
    void askNextPrompt();
    void ask(Question question, Step then);
    void askForPassword(Step then);
    void askForPassphrase(bool isRepeat);
    Error rejection() const;

    ssh_session m_session;
    Host m_host;
    Step m_step = Step::Greet;
    Step m_stepAfterAnswer = Step::Choose;
    Question m_question;
    std::deque<Identity> m_identities;
    Identity m_identity;
    std::unique_ptr<AgentLogin> m_agent;
    QStringList m_tried;
    QString m_notices;
    QElapsedTimer m_sinceAnswer;
    QByteArray m_password;
    int m_prompt = 0;
    int m_attempts = 0;
    int m_passphraseAttempts = 0;
    bool m_hasAskedPassword = false;
    bool m_isPasswordGiven = false; // And not rejected.
    bool m_hasBeenPrompted = false; // In this attempt.
    bool m_wasAnswerRejected = false;
    bool m_hasPassedAFactor = false;
    bool m_wasDeclined = false;
};

} // namespace gresdeck::ssh
