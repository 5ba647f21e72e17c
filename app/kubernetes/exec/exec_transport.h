#pragma once

#include "kubernetes/resources.h"
#include "transport/transport.h"

#include <QDeadlineTimer>
#include <QPointer>

namespace gresdeck::kube {

struct PodTarget;
class ExecWatchdog;
class PodChannel;

/// A running login pod that is for everyone, and if possible a ready one.
[[nodiscard]] Result<const Pod *> chooseLoginPod(const Resources &resources);

/// Reaches Slurm without SSH: by `kubectl exec` into the login pod, or for a node into its worker pod.
class ExecTransport : public Transport
{
public:
    ExecTransport(Scope scope, Entry entry) : m_scope(std::move(scope)), m_entry(std::move(entry)) {}

    /// Looks for the login pod anew each time.
    void open(Prompting prompting) override;

    std::unique_ptr<Channel> start(const Command &command, std::optional<PtySize> pty = {}) override;
    std::unique_ptr<Channel> openTunnel(const Endpoint &endpoint) override;
    void setEnvironment(const QMap<QString, QString> &environment) override { m_environment = environment; }
    Result<> checkJumps() const override;
    QString describe(const Command &command) const override;
    CommandLines commandLines(const NodeName &node, const QStringList &allNodes) const override;

private:
    enum class State { Closed, Opening, Open };

    /// A command for a node, which awaits its turn or the list of pods.
    struct Waiting {
        QPointer<PodChannel> channel;
        QString node;
    };

    void listPods(const QString &only, const Handler<ResourcesPtr> &handler);
    void enterLoginPod(const Pod &pod);
    void close(const Error &why);
    std::unique_ptr<Channel> send(std::unique_ptr<PodChannel> channel, const QString &node);
    void serveWorkers();
    void relistWorkers();
    void failWaiting(const Error &why);
    PodTarget targetIn(const Pod &pod) const;

    Scope m_scope;
    Entry m_entry;
    QMap<QString, QString> m_environment;
    State m_state = State::Closed;
    std::unique_ptr<QObject> m_session; // The context of all that closing cancels.
    std::shared_ptr<ExecWatchdog> m_watchdog;
    Pod m_login;
    QStringList m_chroot; // To where the pods keep the users' file system.
    ResourcesPtr m_workers;
    QDeadlineTimer m_workersAreFresh;
    bool m_isRelisting = false;
    QList<Waiting> m_waiting;
    QList<QPointer<PodChannel>> m_briefRuns; // In worker pods.
};

/// Adds this computer's kubectl to the transport that reaches Slurm.
class WithKubectl : public Transport
{
public:
    explicit WithKubectl(std::unique_ptr<Transport> slurm);

    void open(Prompting prompting) override { m_slurm->open(prompting); }
    std::unique_ptr<Channel> start(const Command &command, std::optional<PtySize> pty = {}) override;
    std::unique_ptr<Channel> openTunnel(const Endpoint &endpoint) override
    {
        return m_slurm->openTunnel(endpoint);
    }
    void setEnvironment(const QMap<QString, QString> &variables) override
    {
        m_slurm->setEnvironment(variables);
    }
    Result<> checkJumps() const override { return m_slurm->checkJumps(); }
    QString describe(const Command &command) const override;
    CommandLines commandLines(const NodeName &node, const QStringList &allNodes) const override
    {
        return m_slurm->commandLines(node, allNodes);
    }

private:
    std::unique_ptr<Transport> m_slurm;
};

} // namespace gresdeck::kube
