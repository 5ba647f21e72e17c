#pragma once

#include <QDateTime>
#include <QString>

#include <chrono>
#include <optional>

// Readers for Slurm's single values. What cannot be read is absent, never zero.
namespace gresdeck::slurm {

/// Empty for Slurm's ways to say nothing: "(null)", "N/A", "n/a" and "None".
QString textOrNothing(const QString &text);

std::optional<qint64> parseCount(QStringView text);

/// "2-03:04:05", "3:04:05" or "4:05".
std::optional<std::chrono::seconds> parseDuration(const QString &text);

/// Seconds since the epoch, as SLURM_TIME_FORMAT=%s prints them.
QDateTime parseTime(QStringView text);

/// The exit code and the signal, from "3:0" or from the status that wait() gives.
std::pair<std::optional<qint64>, std::optional<qint64>> parseExitStatus(const QString &text);

/// A step's MaxRSS: "1234K", "1.5G", or bytes.
std::optional<qint64> parseRssMib(const QString &text);

/// One value of a TRES list such as "cpu=16,mem=128G,gres/gpu=6".
std::optional<qint64> tresCpus(const QString &tres);
std::optional<qint64> tresMemoryMib(const QString &tres);
std::optional<qint64> tresGpus(const QString &tres);

/// Tells a list without GPUs from one whose count of them cannot be read.
bool tresNamesGpus(const QString &tres);

/// The GPUs among generic resources such as "gpu:h100:3(IDX:0-1,3),shard:8".
struct GpuGres {
    std::optional<qint64> count;
    QStringList types;
    QList<int> indices;
};
GpuGres parseGpuGres(const QString &gres);

/// Parts of GPUs, which several jobs share: shards, or percentages under MPS. A job that has them has no
/// whole GPU.
struct SharedGres {
    QString name; ///< "shard" or "mps". Empty if there are none.
    std::optional<qint64> count = 0;
    QList<int> indices; ///< Of the GPUs that they are on. Only an allocation and a node's GresUsed have them.
    QList<qint64> unused; ///< How many each GPU has left, where Slurm says.

    bool operator==(const SharedGres &) const = default;
};

/// From "gres/shard:3", "shard:3(IDX:2)" or "shard:h100:3(0/4,0/4,3/4)".
SharedGres parseSharedGres(const QString &gres);

/// From a TRES list, which has them only where the site accounts for them.
SharedGres tresSharedGres(const QString &tres);

struct Version {
    int year = 0;
    int month = 0;

    bool isAtLeast(int laterYear, int laterMonth) const
    {
        return year * 100 + month >= laterYear * 100 + laterMonth;
    }

    /// Before 22.05, --overlap shares CPUs only: a step that holds GPUs or memory blocks the job's own.
    bool overlapSharesEverything() const { return isAtLeast(22, 5); }

    /// In AllowAccounts and DenyAccounts.
    bool partitionsCoverSubAccounts() const { return isAtLeast(23, 2); }
};

} // namespace gresdeck::slurm
