#pragma once

#include "base/command.h"
#include "ssh/client/connection.h"

#include <QDeadlineTimer>
#include <QSet>

namespace gresdeck::ssh {

/// Starts logins, and decides who answers their questions. With Prompting::Never it uses only what has worked
/// in this run, and leaves alone any account whose last login needed a person or was rejected.
class Logins : public QObject
{
    Q_OBJECT

public:
    /// The prompter must outlive this.
    Logins(std::unique_ptr<Dialer> dialer, Prompter &prompter)
        : m_dialer(std::move(dialer)), m_prompter(prompter)
    {
    }

    bool needsUser(const Host &host) const
    {
        return m_needUser.contains(host.account()) || !m_retryAfter.value(host.account()).hasExpired();
    }

    std::unique_ptr<Connection> borrow(const Host &host) { return m_dialer->borrow(host); }
    /// `via` is the account on `through`.
    std::unique_ptr<Connection> dial(Host host, Connection *through, const QString &via, Prompting prompting);

signals:
    void warned(const QString &warning);

private:
    std::unique_ptr<Dialer> m_dialer;
    Prompter &m_prompter;
    QSet<QString> m_needUser;
    QHash<QString, QDeadlineTimer> m_retryAfter;
    QSet<QString> m_takePassword;
};

} // namespace gresdeck::ssh
