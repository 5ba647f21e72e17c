#pragma once

#include "demo/simulation.h"

namespace gresdeck::demo {

/// Serves the simulated cluster through the same seam as a real one.
class DemoTransport : public Transport
{
public:
    void open(Asking) override;
    std::unique_ptr<Channel> start(const Command &command, std::optional<PtySize> pty = {}) override;
    std::unique_ptr<Channel> openTunnel(const Endpoint &) override;
    bool isSimulated() const override { return true; }
    QString describe(const Command &command) const override;

private:
    Simulation m_simulation;
    QDateTime m_started = QDateTime::currentDateTimeUtc();
};

} // namespace gresdeck::demo
