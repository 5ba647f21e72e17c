#pragma once

#include "cluster/lookup.h"
#include "slurm/site.h"

namespace gresdeck {

class Cluster;

/// What the user may do and see on a cluster. Nothing else asks Slurm about that. A watched cluster learns it
/// by itself, and keeps trying for as long as it is unknown. Whoever needs it for an answer calls learn().
class Permissions : public QObject
{
    Q_OBJECT

public:
    explicit Permissions(Cluster &cluster);

    /// Reads what is unknown, or older than `maxAge`. The handler fails if something could not be read.
    void learn(QObject *context, const Handler<> &handler,
               std::chrono::milliseconds maxAge = std::chrono::minutes(10));

    /// Nothing while it is unknown.
    std::optional<slurm::AdminLevel> level() const;

    /// Both are true only once that is known. An administrator is an operator too.
    bool isOperator() const { return level() >= slurm::AdminLevel::Operator; }
    bool isAdministrator() const { return level() == slurm::AdminLevel::Administrator; }

    /// Whether PrivateData is known to name `kind`, such as "jobs", and the user is not known to be exempt.
    bool hides(QStringView kind) const;

    /// Fails, with the reason, if the user is known not to be allowed, or for a read-only profile. Otherwise
    /// they may try, and Slurm decides.
    [[nodiscard]] Result<> checkNodeChanges() const;

signals:
    void changed();

private:
    void learnInBackground(std::chrono::milliseconds maxAge);
    void conclude(const Result<> &outcome);

    Cluster &m_cluster;
    Lookup<slurm::AdminLevel> m_level;
    ClockTimer m_retry;
    int m_failures = 0;
};

} // namespace gresdeck
