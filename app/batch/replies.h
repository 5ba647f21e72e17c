#pragma once

#include "base/command.h"
#include "base/result.h"

#include <QDateTime>

// What sbatch answers. A site's filter adds words of its own, and its wrapper may print anything, anywhere.
namespace gresdeck::batch {

/// A job's ID means success, whatever the status. It gives all that was said, for the functions below.
[[nodiscard]] Result<QByteArray> judgeSubmission(const Command &command, int status, const QByteArray &output,
                                                 const QByteArray &errors);

/// The same for --test-only.
[[nodiscard]] Result<QByteArray> judgeTest(const Command &command, int status, const QByteArray &output,
                                           const QByteArray &errors);

[[nodiscard]] Result<QString> readJobId(const QByteArray &said);

/// Which cluster took the job. sbatch names it only where it was given some to choose from.
QString readClusterName(const QByteArray &said);

/// When the tested job would start at the latest. Invalid if sbatch did not say.
QDateTime readExpectedStart(const QByteArray &said);

/// The lines beside the ID and the forecast, without sbatch's prefix.
QStringList readRemarks(const QByteArray &said);

/// Whether a refusal has words beside those of Slurm's error code. They then lead its message.
bool hasSiteWords(const Error &refusal);

/// Whether the test failed only for want of nodes. It does so even if they are just drained.
bool mayBeQueuedAnyway(const Error &refusal);

QString submittedText(const QString &id, const QString &cluster);

/// Empty without remarks.
QString remarksText(const QStringList &remarks);

} // namespace gresdeck::batch
