#pragma once

#include "base/listing.h"
#include "slurm/job.h"

namespace gresdeck {

struct Notice {
    enum class Kind { Started, Ended, NearsLimit, Failed }; // By rising importance.

    Kind kind = Kind::Started;
    QString title;
    QString text;
    QString jobId; ///< Empty if it is about several jobs.
};

/// Decides what is worth telling a user about their jobs, from one snapshot after another. An array counts as
/// one job: it starts with its first task, and ends with its last. Each thing is told once, and nothing that
/// had happened by the first snapshot.
class JobNotices
{
public:
    /// More notices than this at one time become a single one.
    static constexpr int flood = 3;

    explicit JobNotices(QString user) : m_user(std::move(user)) {}

    QList<Notice> read(const Listing<slurm::Job> &jobs);

private:
    struct Family;
    struct Told {
        bool start = false;
        bool limit = false;
        bool failure = false;
        bool end = false;
    };

    /// The most important thing that has not been told yet. The rest then counts as told too.
    std::optional<Notice::Kind> advance(Told &told, const Family &family) const;

    QString m_user;
    QDateTime m_since;
    QHash<QString, Told> m_told;
};

} // namespace gresdeck
