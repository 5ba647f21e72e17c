#pragma once

#include "ssh/route.h"
#include "transport/prompter.h"
#include "transport/transport.h"

#include <QHash>

#include <map>
#include <thread>

namespace gresdeck::ssh {

class SshChannel;
class Worker;

/// Reaches a cluster with libssh, in this process, on a thread of its own. It never forwards the agent.
class SshTransport : public Transport
{
    Q_OBJECT

public:
    /// The prompter must outlive the transport.
    SshTransport(Route route, Prompter &prompter);
    ~SshTransport() override;

    void open() override;
    std::unique_ptr<Channel> start(const Command &command, std::optional<PtySize> pty = {}) override;
    QStringList hops() const override;
    QStringList warnings() const override { return m_route.warnings; }
    QString describe(const Command &command) const override;

private:
    friend class SshChannel;

    /// The questions of one session. Destroying it withdraws an open one.
    struct Dialogue {
        QObject context;
        std::map<Question::Kind, std::pair<Question, Answer>> answered;
    };

    void ask(int sessionId, const Question &question);
    void confirm(int sessionId, Question::Kind kind);

    Route m_route;
    Prompter &m_prompter;
    // Not a QThread, whose wait() returns before OpenSSL has cleaned up for the thread. That would race
    // with OpenSSL's own clean-up when the program exits.
    std::thread m_thread;
    Worker *m_worker = nullptr; // Lives on the thread's stack.
    QHash<int, SshChannel *> m_channels;
    std::map<int, Dialogue> m_dialogues;
    int m_lastChannelId = 0;
};

} // namespace gresdeck::ssh
