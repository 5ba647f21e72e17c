#pragma once

#include "ssh/process.h"
#include "ssh/session.h"

#include <map>

namespace gresdeck::ssh {

/// All of a cluster's sessions and commands, driven from one thread without blocking. Only values cross
/// to other threads.
class Worker : public QObject
{
    Q_OBJECT

public:
    explicit Worker(QList<Host> hops);
    ~Worker() override;

    void open();

    /// Runs on the login node, or on `node` through it.
    void start(int id, const QByteArray &line, std::optional<PtySize> pty, const std::optional<Host> &node);

    /// Calls `change` on a process, unless it has ended.
    void withProcess(int id, const std::function<void(Process &)> &change);

    void answer(int sessionId, const std::optional<QString> &text);

signals:
    void hopReached(int index);
    void opened();
    void closed(const gresdeck::Error &why);

    void asked(int sessionId, const gresdeck::Question &question);
    void accepted(int sessionId, gresdeck::Question::Kind kind);
    void sessionEnded(int sessionId);

    void written(int id, qsizetype bytes);
    void output(int id, const QByteArray &output, const QByteArray &errors);
    void finished(int id, const gresdeck::Result<int> &exitStatus);

private:
    struct Task {
        std::unique_ptr<Process> process;
        int sessionId = 0;
    };

    int addSession(const Host &host, Session *through);
    void endSession(int sessionId, const Error &why);
    void close(const Error &why);
    bool isOpen() const { return m_hopsReached == m_hops.size(); }
    quint64 bytesReceived() const;

    void pump();
    void advanceSessions();
    void extendChain();
    void advanceTasks();

    QList<Host> m_hops;
    qsizetype m_hopsReached = 0;
    int m_lastSessionId = 0;
    QList<int> m_chain;                                 // The sessions of the hops so far.
    QHash<QString, int> m_nodes;                        // The sessions of compute nodes.
    std::map<int, std::unique_ptr<Session>> m_sessions; // Each comes after the one that it goes through.
    std::map<int, Task> m_tasks;
    QTimer m_soon{this};
    QTimer m_retry{this};
};

} // namespace gresdeck::ssh
