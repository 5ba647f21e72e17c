#pragma once

#include "base/snapshot.h"
#include "slurm/parsing.h"
#include "slurm/query.h"

#include <variant>

namespace gresdeck::slurm {

/// What a job runs and where it writes. Accounting keeps little of this.
struct JobFiles {
    QString command;
    QString workDir;
    QString dependency;
    QString outputPath; ///< Empty if Slurm writes no file, or if its name is not settled or not known.
    QString errorPath;
    QString submitLine; ///< From accounting, since Slurm 21.08. Its words are joined without quotes.
    bool isBatch = false;

    // What the paths are made from, kept for tasks that start when nobody is looking. Empty if not known.
    QString outputPattern;
    QString errorPattern;

    bool operator==(const JobFiles &) const = default;
};

/// One row of a list: a job, an array task, a range of waiting tasks or a heterogeneous component.
struct Job {
    QString id;        ///< As Slurm writes it: "12", "12_3", "12_[4-9%2]" or "12+1".
    qint64 number = 0; ///< The plain number, which differs from `id` for tasks and components.
    QString name;
    QString user;
    QString account;
    QString partition;
    QString qos;
    QString state;
    QString reason;
    QString nodeList;
    qint64 tasks = 1; ///< How many array tasks the row stands for.
    std::optional<qint64> nodeCount;
    std::optional<qint64> cpus;
    std::optional<qint64> memoryMib;
    std::optional<qint64> gpus; ///< Allocated, or while the job waits, requested.
    bool sharesGpus = false;    ///< It has shards or an MPS share of those GPUs, not the whole of them.
    std::optional<qint64> priority;
    std::optional<std::chrono::seconds> elapsed;
    std::optional<std::chrono::seconds> timeLimit;
    bool isUnlimited = false;
    QDateTime submittedAt;
    QDateTime startsAt;             ///< For a waiting job, the scheduler's estimate.
    std::optional<qint64> restarts; ///< How often it was requeued. Accounting tells since Slurm 24.11.
    QString sluid;                  ///< This run's unique ID, since Slurm 25.11, whose log names can hold it.

    // Once it has ended.
    QDateTime endedAt;
    std::optional<qint64> exitCode;
    std::optional<qint64> signal;        ///< The one that ended it, or 0.
    std::optional<qint64> peakMemoryMib; ///< Of its largest task.
    QString failedNode;                  ///< Accounting names it since Slurm 23.02.
    QString cancelledBy;        ///< From accounting: the job's own user, "root", or anybody else's UID.
    bool hasFailedStep = false; ///< It completed, although a step that it started with srun failed.
    bool isForgotten = false;   ///< By the controller, which can then no longer act on it.

    /// Only on a row that sums up an array, and only if all its tasks are known: see foldArrays().
    std::optional<qint64> tasksEnded;

    /// Null where nothing is known. Lists keep it for the user's own jobs only.
    std::shared_ptr<const JobFiles> files;

    QString key() const { return id; }
    bool isRunning() const { return state == u"RUNNING"; }
    bool isPending() const { return state == u"PENDING" || state == u"EXPEDITING"; }
    bool isHeld() const;
    bool hasEnded() const;

    /// It was given nodes.
    bool hasStarted() const { return !nodeList.isEmpty(); }

    /// It ended, and neither well nor at somebody's wish.
    bool hasFailed() const;

    /// Lower for the states that people look for first: running, waiting, failed, otherwise ended, completed.
    int urgency() const;

    /// Whether it sums up an array: see foldArrays().
    bool isFolded() const { return tasks > 1 && !id.contains(u'_'); }

    /// Until its limit, for a running job, `age` after it was read.
    std::optional<std::chrono::seconds> timeLeft(std::chrono::seconds age) const;

    /// "12" for "12_3" and "12_[4-9]". Empty outside arrays.
    QString arrayId() const { return id.contains(u'_') ? id.section(u'_', 0, 0) : QString(); }

    QStringList nodes() const;
    QString timeLimitText() const;
};

/// How a member of Job is read from Slurm, stored in the history and printed as JSON.
struct JobField {
    enum Use { Printed, PrintedOnceEnded, NotPrinted, NotStored };

    const char *key; ///< In the history and in JSON, so it never changes.
    std::variant<QString Job::*, qint64 Job::*, bool Job::*, std::optional<qint64> Job::*,
                 std::optional<std::chrono::seconds> Job::*, QDateTime Job::*>
        member;
    Use use = Printed;

    // Slurm's names for it, where its type says how to read it. The readers work out the others themselves.
    const char *squeue = nullptr;
    const char *sacct = nullptr;
    Version sacctSince = {};
};

inline constexpr JobField jobFields[] = {
    {"user", &Job::user, JobField::Printed, "UserName", "User"},
    {"account", &Job::account, JobField::NotPrinted, "Account", "Account"},
    {"partition", &Job::partition, JobField::Printed, "Partition", "Partition"},
    {"qos", &Job::qos, JobField::NotPrinted, "QOS", "QOS"},
    {"priority", &Job::priority, JobField::NotStored, "PriorityLong"},
    {"submitted_at", &Job::submittedAt, JobField::NotPrinted, "SubmitTime", "Submit"},
    {"started_at", &Job::startsAt, JobField::PrintedOnceEnded, "StartTime", "Start"},
    {"run_time_s", &Job::elapsed, JobField::Printed, "TimeUsed", "Elapsed"},
    {"time_limit_s", &Job::timeLimit, JobField::Printed, "TimeLimit", "Timelimit"},
    {"failed_node", &Job::failedNode, JobField::NotPrinted, nullptr, "FailedNode", {23, 2}},
    {"id", &Job::id},
    {"number", &Job::number, JobField::NotPrinted},
    {"name", &Job::name},
    {"state", &Job::state},
    {"reason", &Job::reason},
    {"node_list", &Job::nodeList, JobField::NotPrinted},
    {"tasks", &Job::tasks},
    {"node_count", &Job::nodeCount, JobField::NotPrinted},
    {"cpus", &Job::cpus, JobField::NotPrinted},
    {"memory_mib", &Job::memoryMib, JobField::NotPrinted},
    {"gpus", &Job::gpus},
    {"shares_gpus", &Job::sharesGpus},
    {"unlimited", &Job::isUnlimited, JobField::NotPrinted},
    {"restarts", &Job::restarts, JobField::NotPrinted},
    {"sluid", &Job::sluid, JobField::NotPrinted},
    {"ended_at", &Job::endedAt, JobField::PrintedOnceEnded},
    {"exit_code", &Job::exitCode, JobField::PrintedOnceEnded},
    {"signal", &Job::signal, JobField::PrintedOnceEnded},
    {"peak_memory_mib", &Job::peakMemoryMib, JobField::PrintedOnceEnded},
    {"cancelled_by", &Job::cancelledBy, JobField::PrintedOnceEnded},
    {"step_failed", &Job::hasFailedStep, JobField::PrintedOnceEnded},
};

/// Our own state for a job that left the queue unobserved, on a cluster whose accounting does not tell.
inline constexpr char endedUnseen[] = "ENDED";

/// All that it takes to submit a job again.
struct Submission {
    QString script;
    QString workDir;
    QStringList options;   ///< For sbatch, before the script.
    QStringList arguments; ///< For the script.

    // The file that the script was read from, if any: on the cluster, or on this computer.
    QString remoteFile;
    QString localFile;

    bool operator==(const Submission &) const = default;
};

enum class JobScope { Mine, Everyone };

/// The jobs that wait or run.
Query<Snapshot<Job>> listJobs(JobScope scope);

/// Also those that ended in the last minutes, at no further cost to the controller. `me`'s have their files.
/// Texts that are as in the `previous` answer share its storage.
Query<Snapshot<Job>> watchJobs(JobScope scope, const QString &me, const SnapshotPtr<Job> &previous = {},
                               Version version = {});

/// One job, or the rows of an array or heterogeneous job. Slurm remembers ended ones for a few minutes.
[[nodiscard]] Result<Query<std::vector<Job>>> findJobs(const QString &id, Version version = {});

/// One user's jobs with their files, also those that ended in the last minutes.
Query<Snapshot<Job>> findJobsOf(const QString &user, Version version);

/// The row that `id` means, among those that findJobs() gave.
[[nodiscard]] Result<Job> pickJob(const std::vector<Job> &rows, const QString &id);

/// Among an array's tasks, the one that failed first, or else the first with a failed step. Null if none.
const Job *firstFailure(const std::vector<Job> &tasks);

/// The IDs of the first few jobs in the queue that wait for this one. Only rows with files can tell.
QStringList dependantsOf(const Job &job, const Snapshot<Job> &queue);

bool isJobId(const QString &id);

/// "12" for "12", "12_3" and "12+1".
QString familyOf(const QString &id);

/// How many array tasks an ID stands for.
qint64 countTasks(const QString &id);

/// `id` in a form that Slurm accepts back: it prints an array's throttle and stride, but reads neither.
QString idForCommand(QString id);

Error unknownJob(const QString &id);

} // namespace gresdeck::slurm
