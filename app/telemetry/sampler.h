#pragma once

#include "base/command.h"
#include "telemetry/gpu_sample.h"

#include <QHash>

namespace gresdeck::telemetry {

/// The loop that runs on each node. It takes a sample for each line of input, and ends cleanly when its
/// input closes or falls silent, so that a killed app or a dead link leaves nothing behind.
Command samplerTask();

/// The nvidia-smi fields that the task asks for, in order.
QStringList sampledFields();

/// One row of nvidia-smi's CSV, with or without units. Nothing for any other line.
std::optional<GpuSample> parseGpuRow(const QString &row);

/// One node's answer to one request.
struct NodeReport {
    QString node;
    QList<GpuSample> gpus;
    QString problem; ///< Empty when nvidia-smi worked.
};

/// Reassembles reports from the interleaved lines of "srun --label".
class SamplerReader
{
public:
    QList<NodeReport> feed(const QByteArray &bytes, const QDateTime &now);

private:
    QByteArray m_partial;
    QHash<QString, QStringList> m_linesByRank;
};

} // namespace gresdeck::telemetry
