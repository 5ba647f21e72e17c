#pragma once

#include "ssh/config/host.h"
#include "ssh/config/target.h"

class QAbstractSocket;

// Why a host cannot be used, in the same words whichever client found out.
namespace gresdeck::ssh {

Error nameNotFound(const Host &host);
Error connectionRefused(const Host &host);
Error timedOut(const Host &host);
Error noRoute(const Host &host, const QString &detail);
Error badHandshake(const Host &host, const QString &detail);

/// It hung up before its greeting, as sshd does under PerSourcePenalties and MaxStartups.
Error closedBeforeGreeting(const Host &host, const QString &detail);

/// It has no key exchange, cipher or kind of host key in common with the built-in client, or with ssh.
Error noCommonAlgorithm(const Host &host, Client client, const QString &detail);

Error proxyFailed(const Host &host, const QString &detail);
Error connectionLost(const Host &host, const QString &detail);
Error noFreeSession(const Host &host);

Error socketFailed(const Host &host, const QAbstractSocket &socket);

/// `words` are the server's reason for not opening a forwarding channel.
Error tunnelRefused(const Host &host, const QString &throughName, const QString &words);

/// `origin` is the "file:line" of the known_hosts entry.
Error hostKeyChanged(const Host &host, const QString &origin, const QString &detail);
Error hostKeyRevoked(const Host &host, const QString &origin, const QString &detail);
Error revocationsUnreadable(const QString &path, const QString &detail);
Error hostKeyUnknown(const Host &host, const QString &detail);
Error hostKeyDeclined(const Host &host, const QString &detail);

/// A warning, for a changed key that StrictHostKeyChecking lets pass.
QString hostKeyTolerated(const Host &host);

/// ssh's words for an agent that does not sign.
inline constexpr char agentRefusal[] = "agent refused operation";

/// `detail` has the server's banner, where its reason may stand.
Error loginRejected(const Host &host, bool hasAnswered, const QString &detail);
Error loginUnanswered(const Host &host, const QString &detail = {});

/// Names an expired certificate as the cause of one of those two, if there is one.
Error withExpiredCertificate(Error error, const Host &host, const QByteArrayList &agentKeys);

/// A login that nobody has asked for would need the user.
Error loginDeferred(const Host &host);

/// Why ssh ended without logging in, from its error output.
Error explainOpenSshFailure(const Host &host, const QString &log, bool hasAnswered);

} // namespace gresdeck::ssh
