#pragma once

#include "base/command.h"
#include "base/result.h"

namespace gresdeck::slurm {

/// Puts a failed command's complaint into plain words, and keeps the original as evidence.
Error explainFailure(const Command &command, int status, const QByteArray &errors);

Error slurmNotFound();

} // namespace gresdeck::slurm
