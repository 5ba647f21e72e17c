#pragma once

#include "base/command.h"
#include "transport/channel.h"

#include <QDateTime>

#include <optional>

namespace gresdeck {

/// A TCP port, as seen from one of the cluster's hosts.
struct Endpoint {
    NodeName from; ///< Without a name, the login node.
    QString address;
    int port = 0;
    Prompting prompting = Prompting::Never;
};

/// Text for the user's own terminal and ~/.ssh/config. What does not apply is empty.
struct CommandLines {
    QString ssh;
    QString rsync;
    QString scp;
    QString config;
};

/// The seam between the product and a cluster: all that we know or change passes through start().
class Transport : public QObject
{
    Q_OBJECT

public:
    /// Connects, and ends in opened() or closed().
    virtual void open(Prompting prompting) = 0;

    /// Never opens the transport: on one that is not open, the channel fails.
    virtual std::unique_ptr<Channel> start(const Command &command, std::optional<PtySize> pty = {}) = 0;
    virtual std::unique_ptr<Channel> openTunnel(const Endpoint &endpoint) = 0;

    /// Variables for every later command on the login node.
    virtual void setEnvironment(const QMap<QString, QString> &) {}

    virtual bool isSimulated() const { return false; }

    /// Fails, with the reason, where there is no SSH to jump through. A command for a node then runs in its
    /// pod.
    [[nodiscard]] virtual Result<> checkJumps() const { return {}; }

    /// What someone would type for the same effect.
    virtual QString describe(const Command &command) const = 0;

    /// Ways to reach a node, or the login node, without us. `allNodes` are the cluster's.
    virtual CommandLines commandLines(const NodeName & /*node*/, const QStringList & /*allNodes*/) const
    {
        return {};
    }

    /// The cluster's clock minus this computer's.
    void setClockOffset(std::chrono::milliseconds offset) { m_clockOffset = offset; }

    /// By the cluster's clock.
    QDateTime now() const { return QDateTime::currentDateTimeUtc().addMSecs(m_clockOffset.count()); }

signals:
    /// `hops` are the machines on the way, ending with the one that runs the commands.
    void progressed(const QStringList &hops, qsizetype reached);

    /// Something is odd about the way there, though it does not stop the connection.
    void warned(const QString &warning);

    void opened();
    void closed(const gresdeck::Error &why);

private:
    std::chrono::milliseconds m_clockOffset{0};
};

} // namespace gresdeck
