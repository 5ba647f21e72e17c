#pragma once

#include <QString>

namespace gresdeck::slurm {

/// The family of a job's or node's state. Each has its own shape and colour on screen.
enum class Tone { Busy, Good, Waiting, Drained, Failed, Unknown };

/// Accepts the states of jobs ("RUNNING") and of nodes ("mixed").
Tone toneOf(const QString &state);

/// Slurm's own word, written for people: "OUT_OF_MEMORY" is "Out of memory".
QString stateLabel(const QString &state);

} // namespace gresdeck::slurm
