#pragma once

#include "transport/transport.h"

namespace gresdeck::kube {

/// Runs a kubectl command. One from enterContainer() becomes a PodChannel with that keeper.
std::unique_ptr<Channel> startOnWorkstation(QObject &keeper, const Command &command,
                                            std::optional<PtySize> pty);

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
