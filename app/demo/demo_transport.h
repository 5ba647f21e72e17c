#pragma once

#include "demo/kube_simulation.h"

namespace gresdeck::demo {

/// Serves the simulated cluster through the same seam as a real one.
class DemoTransport : public Transport
{
public:
    void open(Prompting) override;
    std::unique_ptr<Channel> start(const Command &command, std::optional<PtySize> pty = {}) override;
    std::unique_ptr<Channel> openTunnel(const Endpoint &) override;
    bool isSimulated() const override { return true; }
    QString describe(const Command &command) const override;

private:
    std::unique_ptr<Channel> startKubectl(const QStringList &arguments);

    Simulation m_simulation;
    KubeSimulation m_kubernetes{m_simulation};
    QDateTime m_started = QDateTime::currentDateTimeUtc();
};

} // namespace gresdeck::demo
