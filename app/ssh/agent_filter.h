#pragma once

#include "ssh/identities.h"

#include <thread>

namespace gresdeck::ssh {

/// Stands between libssh and the agent. libssh would offer all the agent's keys in the agent's order, which
/// uses up the server's few attempts, and cannot pair a certificate file with a key that the agent holds.
class AgentFilter
{
    Q_DISABLE_COPY_MOVE(AgentFilter)

public:
    struct Wishes {
        QByteArrayList keys; ///< Offered first.
        bool onlyThose = false;
        QList<Certificate> certificates;
    };

    /// The session must outlive the filter.
    AgentFilter(ssh_session session, const QString &agentSocket, const Wishes &wishes);
    ~AgentFilter();

private:
    int m_descriptor = -1;
    std::thread m_thread; // libssh blocks on the agent, so its own thread cannot answer.
};

} // namespace gresdeck::ssh
