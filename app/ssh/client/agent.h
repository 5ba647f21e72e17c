#pragma once

#include <QObject>

#include <functional>

// The user's SSH agent, which is never waited for: it may be waiting for the user. A handler runs once and
// later, unless its context is destroyed first.
namespace gresdeck::ssh::agent {

/// From the agent protocol.
enum Message : char { RequestIdentities = 11, IdentitiesAnswer, SignRequest, SignResponse };

/// Its public keys and certificates, in SSH's wire format. None if it does not answer.
void list(const QString &socketPath, QObject *context,
          const std::function<void(const QByteArrayList &keys)> &handler);

/// Passes on a request for a signature. The answer is empty if the agent gives none.
using AnswerHandler = std::function<void(const QByteArray &answer)>;
void sign(const QString &socketPath, const QByteArray &request, QObject *context,
          const AnswerHandler &handler);

/// A message or a field as it travels: after its length.
QByteArray framed(const QByteArray &bytes);

} // namespace gresdeck::ssh::agent
