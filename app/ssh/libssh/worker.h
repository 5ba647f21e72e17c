#pragma once

#include "ssh/libssh/process.h"
#include "ssh/libssh/session.h"

#include <map>

namespace gresdeck::ssh {

/// All of a cluster's sessions and commands, driven from one thread without blocking. Only values cross
/// to other threads. The caller numbers both, in rising order.
class Worker : public QObject
{
    Q_OBJECT

public:
    Worker();
    ~Worker() override;

    /// `throughId` is the session of the hop before, or 0.
    void dial(int sessionId, const Host &host, int throughId);
    void answer(int sessionId, const std::optional<QString> &text);

    /// Ends those that go through it too.
    void endSession(int sessionId, const Error &why);

    void start(int id, int sessionId, const ChannelSpec &spec);

    /// Calls `change` on a process, unless it has ended.
    void withProcess(int id, const std::function<void(Process &)> &change);

signals:
    void asked(int sessionId, const gresdeck::Question &question);
    void accepted(int sessionId, gresdeck::Question::Kind kind);
    void awaitedApproval(int sessionId);
    void warned(int sessionId, const QString &warning);
    void ready(int sessionId);
    void sessionEnded(int sessionId, const gresdeck::Error &why);

    void connected(int id);
    void written(int id, qsizetype bytes);
    void output(int id, const QByteArray &output, const QByteArray &errors);
    void finished(int id, const gresdeck::Result<int> &exitStatus);

private:
    void pumpSoon();
    void pump();
    void advanceSessions();
    void advanceProcesses();
    void keepAlive();
    quint64 bytesReceived() const;

    std::map<int, Session> m_sessions; // Each comes after the one that it goes through.
    std::map<int, Process> m_processes;
    QTimer m_soon{this};
    QTimer m_keepAlive{this};
};

} // namespace gresdeck::ssh
