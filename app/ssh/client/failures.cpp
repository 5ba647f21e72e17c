#include "ssh/client/failures.h"

#include "base/text.h"
#include "base/tr.h"
#include "ssh/client/key_files.h"

#include <QAbstractSocket>
#include <QRegularExpression>

namespace gresdeck::ssh {
namespace {

Error unreachable(const QString &message, const QString &advice, const QString &detail = {},
                  Cause cause = Cause::Other)
{
    return {.kind = ErrorKind::Unreachable,
            .message = message,
            .advice = advice,
            .detail = detail.trimmed(),
            .cause = cause};
}

Error needsUser(const QString &message, const QString &advice, const QString &detail = {})
{
    return unreachable(message, advice, detail, Cause::NeedsUser);
}

QString checkTheNetwork()
{
    return Tr::tr("Check the network, and whether you need a VPN or a jump host.");
}

/// The keep-alive limit of the ssh program also bounds its wait for the server during a login.
Error loginTooSlow(const Host &host)
{
    return needsUser(Tr::tr("Logging in to %1 timed out.").arg(host.alias),
                     Tr::tr("If it waits for your phone, approve within 24 seconds."));
}

} // namespace

Error nameNotFound(const Host &host)
{
    return unreachable(Tr::tr("The name %1 was not found.").arg(host.hostName),
                       Tr::tr("Check its spelling, and whether you need a VPN or a jump host."), {},
                       Cause::NameNotFound);
}

Error connectionRefused(const Host &host)
{
    if (host.user.isEmpty())
        return unreachable(
            Tr::tr("Nothing listens on port %1 of %2.").arg(QString::number(host.port), host.alias), {}, {},
            Cause::NobodyListens);
    return unreachable(
        Tr::tr("%1 refused the connection on port %2.").arg(host.alias, QString::number(host.port)),
        Tr::tr("Its SSH server is off, or listens on another port."));
}

Error timedOut(const Host &host)
{
    return unreachable(Tr::tr("The connection to %1 timed out.").arg(host.alias), checkTheNetwork());
}

Error noRoute(const Host &host, const QString &detail)
{
    return unreachable(Tr::tr("%1 cannot be reached.").arg(host.alias), checkTheNetwork(), detail);
}

Error badHandshake(const Host &host, const QString &detail)
{
    return unreachable(Tr::tr("%1 did not complete the SSH handshake.").arg(host.alias),
                       Tr::tr("Check that port %1 is its SSH port.").arg(host.port), detail);
}

Error closedBeforeGreeting(const Host &host, const QString &detail)
{
    return unreachable(
        Tr::tr("%1 closed the connection before the login began.").arg(host.alias),
        Tr::tr("A server does that for a while after failed logins from your address, or when too many "
               "log in at once. If it lasts more than ten minutes, check that port %1 is its SSH port.")
            .arg(host.port),
        detail);
}

Error noCommonAlgorithm(const Host &host, Client client, const QString &detail)
{
    if (client == Client::OpenSsh) {
        return needsUser(
            Tr::tr("%1 allows only algorithms that your ssh program does not offer.").arg(host.alias),
            Tr::tr("Update OpenSSH, or allow one of the server's in your SSH configuration."), detail);
    }
    return unreachable(Tr::tr("%1 allows only algorithms that the built-in client lacks.").arg(host.alias),
                       Tr::tr("Your own ssh program may have them."), detail, Cause::NeedsOpenSsh);
}

Error proxyFailed(const Host &host, const QString &detail)
{
    // The command may have tried a login of its own.
    const bool wasRejected = detail.contains(u"Permission denied") || detail.contains(u"verification failed");
    Error error = unreachable(Tr::tr("The ProxyCommand of %1 did not reach it.").arg(host.alias),
                              Tr::tr("Try that command in a terminal."), detail,
                              wasRejected ? Cause::NeedsUser : Cause::Other);
    error.command = host.proxyCommand;
    return error;
}

Error connectionLost(const Host &host, const QString &detail)
{
    return unreachable(Tr::tr("The connection to %1 was lost.").arg(host.alias), {}, detail);
}

Error noFreeSession(const Host &host)
{
    return {.message = Tr::tr("%1 allows no more sessions.").arg(host.alias),
            .advice = Tr::tr("Close a shell or a log, and try again."),
            .cause = Cause::NoFreeSession};
}

Error socketFailed(const Host &host, const QAbstractSocket &socket)
{
    switch (socket.error()) {
    case QAbstractSocket::HostNotFoundError:
        return nameNotFound(host);
    case QAbstractSocket::ConnectionRefusedError:
        return connectionRefused(host);
    case QAbstractSocket::SocketTimeoutError:
        return timedOut(host);
    default:
        return noRoute(host, socket.errorString());
    }
}

Error tunnelRefused(const Host &host, const QString &throughName, const QString &words)
{
    Error error = noRoute(host, {});
    if (words.contains(u"error (1)") || words.contains(u"administratively prohibited")) {
        error =
            unreachable(Tr::tr("%1 does not allow connections onward to %2.").arg(throughName, host.alias),
                        Tr::tr("Its administrator has turned forwarding off."));
    } else if (words.contains(u"Connection refused")) {
        error = connectionRefused(host);
    } else if (words.contains(u"timed out")) {
        error = timedOut(host);
    } else if (words.contains(u"not known") || words.contains(u"name resolution")
               || words.contains(u"No address")) {
        error = nameNotFound(host);
    }
    error.detail = Tr::tr("Through %1: %2").arg(throughName, words);
    return error;
}

Error hostKeyChanged(const Host &host, const QString &origin, const QString &detail)
{
    return needsUser(
        Tr::tr("The host key of %1 has changed. Somebody may be posing as this host.").arg(host.alias),
        Tr::tr("If its administrator confirms the new key, delete the old one at %1.").arg(origin), detail);
}

Error hostKeyRevoked(const Host &host, const QString &origin, const QString &detail)
{
    return needsUser(Tr::tr("The host key of %1 is revoked, in %2.").arg(host.alias, origin),
                     Tr::tr("Somebody may be posing as this host. Tell its administrator."), detail);
}

Error revocationsUnreadable(const QString &path, const QString &detail)
{
    return needsUser(
        Tr::tr("The list of revoked host keys %1 cannot be read, so no host is trusted.").arg(path),
        Tr::tr("Fix the file, or RevokedHostKeys in your SSH configuration."), detail);
}

Error hostKeyUnknown(const Host &host, const QString &detail)
{
    return needsUser(Tr::tr("The host key of %1 is unknown.").arg(host.alias),
                     Tr::tr("StrictHostKeyChecking is on, so add the key to your known hosts first."),
                     detail);
}

Error hostKeyDeclined(const Host &host, const QString &detail)
{
    return needsUser(
        Tr::tr("The host key of %1 is unknown, and was not accepted.").arg(host.alias),
        Tr::tr("Connect again and compare its fingerprint with the one that your site publishes."), detail);
}

QString hostKeyTolerated(const Host &host)
{
    return Tr::tr("The host key of %1 has changed. StrictHostKeyChecking is off, so the login goes on, but "
                  "sends no password or code.")
        .arg(host.alias);
}

Error loginRejected(const Host &host, bool hasAnswered, const QString &detail)
{
    if (detail.contains(u"pam_slurm_adopt")) {
        return needsUser(Tr::tr("%1 admits only users who have a job running on it.").arg(host.alias),
                         Tr::tr("Open a shell from one of your jobs instead."), detail);
    }
    QString advice =
        hasAnswered
            ? Tr::tr("Check the user name and the password or code.")
            : Tr::tr("It rejected your key. Check the user name, and that the site has your public key.");
    if (!hasAnswered && detail.contains(QLatin1String(agentRefusal)))
        advice = Tr::tr("Your SSH agent did not sign. If it asks you to confirm, do so within a minute.");
    if (detail.contains(u"Too many authentication failures"))
        advice = Tr::tr("It allows fewer attempts than you have keys. Name the right one with IdentityFile "
                        "and IdentitiesOnly.");
    return needsUser(Tr::tr("%1 did not let %2 log in.").arg(host.alias, host.user), advice, detail);
}

Error loginUnanswered(const Host &host, const QString &detail)
{
    return needsUser(Tr::tr("Logging in to %1 needs an answer that was not given.").arg(host.alias),
                     Tr::tr("Connect again to be asked once more."), detail);
}

Error withExpiredCertificate(Error error, const Host &host, const QByteArrayList &agentKeys)
{
    const auto expired = findExpiredCertificate(host, agentKeys);
    if (!expired || error.detail.contains(u"pam_slurm_adopt"))
        return error;
    const Certificate::Terms terms = expired->terms();
    const QString advice =
        expired->path.isEmpty()
            ? Tr::tr("The certificate in your SSH agent has expired (%1). Renew it, and connect again.")
                  .arg(timeText(terms.expiry))
            : Tr::tr("Your certificate %1 has expired (%2). Renew it, and connect again.")
                  .arg(expired->path, timeText(terms.expiry));
    // One for another name may be another site's.
    error.advice = terms.principals.contains(host.user) ? advice : error.advice + u' ' + advice;
    return error;
}

Error loginDeferred(const Host &host)
{
    return needsUser(
        Tr::tr("%1 needs you to log in again.").arg(host.alias),
        Tr::tr("Gresdeck does not try that unasked, because a failed attempt could lock your account."));
}

Error explainOpenSshFailure(const Host &host, const QString &log, bool hasAnswered)
{
    const auto says = [&log](const QString &pattern) { return log.contains(QRegularExpression(pattern)); };
    const auto captured = [&log](const QString &pattern) {
        return QRegularExpression(pattern, QRegularExpression::MultilineOption).match(log).captured(1);
    };
    Error error = host.proxyCommand.isEmpty() ? badHandshake(host, log) : proxyFailed(host, log);
    if (says("REVOKED HOST KEY"))
        error = hostKeyRevoked(host, "known_hosts", log);
    else if (says("revoked by file"))
        error = hostKeyRevoked(host, captured(R"(revoked by file (.+?)\r?$)"), log);
    else if (says("in revoked keys file"))
        error = revocationsUnreadable(captured(R"(in revoked keys file (.+?): )"), log);
    else if (says("Unable to negotiate"))
        error = noCommonAlgorithm(host, Client::OpenSsh, log);
    else if (says("IDENTIFICATION HAS CHANGED"))
        error = hostKeyChanged(host, captured(R"(^Offending \S+ key in (.+?)\r?$)"), log);
    else if (says("Host key verification failed"))
        error = hostKeyUnknown(host, log);
    else if (says(R"(Connection to \S+ port \d+ timed out)") && !says("banner exchange"))
        error = loginTooSlow(host);
    else if (hasAnswered || says(R"(Permission denied \(|Too many authentication failures|pam_slurm_adopt)"))
        error = loginRejected(host, hasAnswered, log);
    else if (says("Could not resolve hostname"))
        error = nameNotFound(host);
    else if (says("connect to host .* Connection refused"))
        error = connectionRefused(host);
    else if (says("timed out"))
        error = timedOut(host);
    else if (says("connect to host"))
        error = noRoute(host, log);
    else if (host.proxyCommand.isEmpty() && says("kex_exchange_identification: .*Connection (closed|reset)"))
        error = closedBeforeGreeting(host, log);
    error.detail = log.trimmed().remove(u'\r');
    return error;
}

} // namespace gresdeck::ssh
