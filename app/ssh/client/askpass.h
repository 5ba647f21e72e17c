#pragma once

#include "transport/prompter.h"

#include <QLocalServer>
#include <QLocalSocket>
#include <QPointer>
#include <QProcessEnvironment>
#include <QTemporaryDir>

namespace gresdeck::ssh {

/// Brings the ssh program's prompts to the user. ssh runs gresdeck-askpass, which talks to this object over
/// a private socket, so that no answer is ever in a file, an argument or a variable.
class Askpass : public QObject
{
    Q_OBJECT

public:
    /// `account` is whose password is asked for. If empty, each prompt must say.
    Askpass(QString hostName, QString account);

    /// For the program that is to ask.
    QProcessEnvironment environment() const;

    /// A path in a folder that only this user can enter, and that goes with this object.
    QString privatePath(const QString &name) const { return m_folder.filePath(name); }

    /// There is no way to decline: ssh would send an empty password. End the program instead.
    void answer(const QString &text);

    /// Whether the server was sent a password or a code.
    bool hasAnsweredServer() const { return m_hasAnsweredServer; }
    const Question &lastQuestion() const { return m_last; }

signals:
    void asked(const gresdeck::Question &question);

private:
    Question interpret(const QString &mode, const QString &prompt) const;

    QString m_hostName;
    QString m_account;
    QTemporaryDir m_folder;
    QLocalServer m_server;
    QPointer<QLocalSocket> m_caller;
    QStringList m_prompts;
    Question m_last;
    bool m_hasAnsweredServer = false;
};

} // namespace gresdeck::ssh
