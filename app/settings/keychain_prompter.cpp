#include "settings/keychain_prompter.h"

#include "base/async.h"
#include "base/logging.h"
#include "settings/keychain_job.h"

namespace gresdeck {
namespace {

QString keyOf(const Question &question)
{
    if (question.kind == Question::Kind::Passphrase)
        return "passphrase:" + question.subject;
    const QString key = "password:" + question.subject;
    return question.via.isEmpty() ? key : key + " via " + question.via;
}

bool isSecret(const Question &question)
{
    return question.kind == Question::Kind::Password || question.kind == Question::Kind::Passphrase;
}

} // namespace

void KeychainPrompter::ask(const Question &question, QObject *context, Reply reply)
{
    if (!isSecret(question))
        return m_user.ask(question, context, std::move(reply));

    if (const auto known = recall(question))
        return later(context, [reply, known] { reply(known); });

    auto *read = makeKeychainJob<QKeychain::ReadPasswordJob>(keyOf(question));
    QObject::connect(read, &QKeychain::Job::finished, context, [this, read, question, context, reply] {
        const bool isStored = read->error() == QKeychain::NoError;
        qCDebug(logKeychain) << question.subject
                             << (isStored ? QString("has an entry") : read->errorString());
        if (isStored && !m_rejected.contains(keyOf(question)))
            return reply(Answer{read->textData()});

        // Only a keychain that works can say that it has no such entry.
        Question forUser = question;
        forUser.canRemember = isStored || read->error() == QKeychain::EntryNotFound;
        m_user.ask(forUser, context, reply);
    });
    read->start();
}

std::optional<Answer> KeychainPrompter::recall(const Question &question)
{
    if (isSecret(question) && question.isRepeat)
        rejected(question);
    const auto known = isSecret(question) ? m_memory.constFind(keyOf(question)) : m_memory.cend();
    return known == m_memory.cend() ? std::nullopt : std::optional(Answer{*known});
}

void KeychainPrompter::rejected(const Question &question)
{
    makeKeychainJob<QKeychain::DeletePasswordJob>(keyOf(question))->start();
    m_rejected.insert(keyOf(question));
    m_memory.remove(keyOf(question));
}

void KeychainPrompter::accepted(const Question &question, const Answer &answer)
{
    if (!isSecret(question) || (question.mayBeCode && !answer.remember))
        return;
    m_memory.insert(keyOf(question), answer.text);
    m_rejected.remove(keyOf(question));
    if (!answer.remember)
        return;
    auto *write = makeKeychainJob<QKeychain::WritePasswordJob>(keyOf(question));
    write->setTextData(answer.text);
    QObject::connect(write, &QKeychain::Job::finished, write, [write] {
        if (write->error() != QKeychain::NoError)
            qCWarning(logKeychain) << "The secret was not stored:" << write->errorString();
    });
    write->start();
}

} // namespace gresdeck
