#pragma once

#include <QString>

// What the simulated jobs do. Everything is a function of its arguments, so it needs no state.
namespace gresdeck::demo {

/// The sampler's CSV row for one GPU at one moment.
QByteArray gpuRow(const QString &node, int index, double seconds);

/// Line `number` of a training run's standard output or standard error. It may be empty.
QByteArray logLine(qint64 number, bool isErrors);

/// What the pretend shell prints for a line.
QString shellAnswer(const QString &line, const QString &node, const QString &jobId);

} // namespace gresdeck::demo
