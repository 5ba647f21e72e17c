#pragma once

#include "diagnosis/cluster/checks.h"

#include <QRegularExpression>

// What the cluster's checks share. The list of them is in cluster_checks.cpp.
namespace gresdeck::diagnosis::checkup {

/// How far a question gets. Each step needs the one before it.
enum class Reach { Nothing, LoginNode, Slurm, Controller };

/// The diagnosis as it grows, and what it is made from.
struct Checkup : Diagnosis {
    ClusterFacts facts;
    QString subject; ///< Of the check whose turn it is.

    /// The reading, whatever its status. Null if the command did not run to its end.
    const Reading *ran(const QString &name) const;

    /// The first group of `pattern` in a reading's output, in which ^ and $ match at each line.
    QString capture(const QString &name, const QString &pattern) const;

    /// The last lines of a command's complaint, or why it did not run, as evidence.
    QString complaintOf(const QString &name) const;

    QString loginNode() const;

    /// Adds a finding with the words that ask an administrator for its fixes.
    void report(Finding finding);
};

Reach reachOf(const Checkup &context);

void checkConnection(Checkup &context);
void checkController(Checkup &context);
void checkClocks(Checkup &context);
void checkAccounting(Checkup &context);
void checkBacklog(Checkup &context);

/// Counts major releases from 23.11. They came every nine months until then, and every six since.
std::optional<int> seriesOf(const QString &release);

/// From 24.11 a daemon understands three earlier releases, and before that two. None understands a later one.
bool serves(int server, int client);

struct Component {
    QString name;
    QString release;
    QString evidence;
    bool isAccounting = false;
};

/// All but the controller.
QList<Component> componentsOf(Checkup &context);
Probe accountingVersion();
Probes versionProbes();
void checkVersions(Checkup &context);

Probes storageProbes(const Checkup &context);
void checkStorage(Checkup &context);

/// Short enough that a second look, after mending something by hand, is a new one.
inline Probe fresh(Command command, std::chrono::seconds timeout = std::chrono::seconds(20))
{
    command.timeout = timeout;
    return {std::move(command), std::chrono::seconds(5)};
}

/// Only some lines of a command's output. It goes by the command's own name in the evidence.
Probe filtered(const QString &program, const QStringList &arguments, const QString &pattern);

} // namespace gresdeck::diagnosis::checkup
