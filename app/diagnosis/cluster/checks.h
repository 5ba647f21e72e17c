#pragma once

#include "diagnosis/rule_context.h"

// Is the cluster healthy? The list of checks is in checks.cpp. Each takes its name, for what it cannot check.
namespace gresdeck::diagnosis {

Diagnosis judgeCluster(RuleContext context);

/// Slurm's nodes, if those readings got as far.
std::optional<Snapshot<slurm::Node>> nodesIn(const Readings &readings);

/// How far a question gets. Each step needs the one before it.
enum class Reach { Nothing, LoginNode, Slurm, Controller };
Reach reachOf(const RuleContext &context);

void checkConnection(RuleContext &context, const QString &what);
void checkController(RuleContext &context, const QString &what);
void checkClocks(RuleContext &context, const QString &what);
void checkAccounting(RuleContext &context, const QString &what);
void checkBacklog(RuleContext &context, const QString &what);
void checkVersions(RuleContext &context, const QString &what);
void checkStorage(RuleContext &context, const QString &what);

/// What a command's complaint means. In the texts, %1 is the login node and %2 the daemon's host.
struct Fault {
    QString id;
    QString pattern;
    QString title;
    QString explanation;
    QString fix;
    Reach leaves = Reach::LoginNode;
};

QList<Fault> controllerFaults();
QList<Fault> accountingFaults();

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
QList<Component> componentsOf(RuleContext &context);
Probe accountingVersion();

QString loginNodeOf(const RuleContext &context);

/// The last lines of a command's complaint, or why it did not run, as evidence.
QString complaintOf(const RuleContext &context, const QString &name);

/// Adds a finding with the words that ask an administrator for its fixes.
void report(RuleContext &context, Finding finding);

/// Short enough that a second look, after fixing something by hand, is a new one.
inline constexpr std::chrono::seconds freshAge{5};
Probe fresh(Command command, std::chrono::seconds timeout = std::chrono::seconds(20));

/// Only the lines of a command's output that match. It goes by the command's own name in the evidence.
Probe filtered(const QString &program, const QStringList &arguments, const QString &pattern);

} // namespace gresdeck::diagnosis
