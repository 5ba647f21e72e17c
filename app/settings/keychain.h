#pragma once

#include "base/result.h"
#include "transport/prompter.h"

#include <QHash>
#include <QSet>

namespace gresdeck {

/// Answers for the user where it can: from this run's memory, then from the system's keychain.
/// A secret is kept only once it has worked, goes to the keychain only if the user says so, and is
/// forgotten as soon as it is rejected, because repeating it could lock the account.
class KeychainPrompter : public Prompter
{
public:
    explicit KeychainPrompter(Prompter &user) : m_user(user) {}

    void ask(const Question &question, QObject *context, Reply reply) override;
    std::optional<Answer> recall(const Question &question) override;
    void rejected(const Question &question) override;
    void accepted(const Question &question, const Answer &answer) override;

private:
    Prompter &m_user;
    QHash<QString, QString> m_memory;
    QSet<QString> m_rejected; // In case the keychain does not let us delete them.
};

/// The bearer tokens for Prometheus. They are kept in the keychain alone, each under its
/// Profile::tokenPlace(), so that no server gets another's token.
void saveToken(const QString &place, const QString &token, QObject *context, const Handler<> &handler);
void readToken(const QString &place, QObject *context, const Handler<QString> &handler);

} // namespace gresdeck
