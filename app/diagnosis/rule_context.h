#pragma once

#include "base/plan.h"
#include "base/text.h"
#include "base/tr.h"
#include "diagnosis/diagnosis.h"
#include "slurm/node.h"
#include "slurm/site.h"

#include <QRegularExpression>

namespace gresdeck::diagnosis {

/// What is known of a cluster and its user without a probe.
struct ClusterFacts {
    QString name;
    slurm::Site site;
    QDateTime now = QDateTime::currentDateTimeUtc(); ///< By the cluster's clock.
    std::optional<Error> closed;                     ///< Why it is, if it is.
    QStringList warnings;                            ///< The transport's.
    bool mayWrite = true;
    slurm::AdminLevel level = slurm::AdminLevel::Unlisted;
    bool hidesJobs = false;
    SnapshotPtr<slurm::Node> nodes;                  ///< Null if there is no recent list.
    std::optional<Result<slurm::SiteConfig>> config; ///< Absent until a rule has asked for it.

    bool isOperator() const { return level >= slurm::AdminLevel::Operator; }
    bool isAdministrator() const { return level == slurm::AdminLevel::Administrator; }
};

template <typename T>
struct Parsed {
    T value;
    Reading reading;
};

/// What every rule works with: the facts, the readings, and the diagnosis as it grows. A rule asks for a
/// reading where it needs one, and makes do without it. The rules are run again once it is there, so that the
/// cluster is asked only what the case turns on.
struct RuleContext : Diagnosis {
    ClusterFacts facts;

    /// Asks for the probe, unless it has been run, and returns ran(name).
    const Reading *run(const QString &name, const Probe &probe);

    /// The reading, whatever its status. Null while it is to come, or if the command did not run to its end.
    const Reading *ran(const QString &name) const;

    /// run(), and then need().
    std::optional<Reading> read(const QString &name, const QString &what, const Probe &probe);

    /// The query must be the same in every round, since its parser may share a separator with its command.
    template <typename T>
    std::optional<Parsed<T>> read(const QString &name, const QString &what, const slurm::Query<T> &query,
                                  std::chrono::seconds maxAge = Probe().maxAge)
    {
        const auto reading = read(name, what, Probe{query.command, maxAge});
        if (!reading)
            return {};
        Result<T> value = query.parse(reading->output.toUtf8());
        if (value)
            return Parsed<T>{std::move(*value), *reading};
        skip(what, value.error().sentence());
        return {};
    }

    /// The first group of `pattern` in a reading's output, in which ^ and $ match at each line.
    QString capture(const QString &name, const QString &pattern) const;

    /// Asks for Slurm's configuration. If it cannot be read, `what` is listed as not checked.
    bool readConfig(const QString &what, std::chrono::seconds maxAge);

    /// Empty if it is not set, or the configuration has not been read.
    QString setting(const QString &key) const;
    QString quoteSetting(const QString &key) const;
};

/// They run on the pool, once for each round of reading.
using Rules = std::function<Diagnosis(const RuleContext &)>;

/// Runs the script at that path under app/diagnosis. Like a Slurm command, it is safe from the user's
/// profile.
Command probeScript(const QString &path, const QStringList &arguments = {});

/// Slurm's listing of the nodes, with the same separators each time.
const slurm::Query<Snapshot<slurm::Node>> &nodesQuery(slurm::Version version = {});

/// For a finding's button. Null if there is no such plan.
std::shared_ptr<const Plan> offer(const Result<Plan> &plan);

void addExplanation(Finding &finding, const QString &sentence);
Finding findingOf(const QString &id, Severity severity, const Error &error);

/// Gresdeck asks for times as seconds since the epoch. This puts dates in their place.
QStringList withReadableTimes(QStringList lines);

} // namespace gresdeck::diagnosis
