#pragma once

#include "diagnosis/kubernetes/checks.h"

// What the Kubernetes rules share. Their first round, before anything is read, is the summary.
namespace gresdeck::diagnosis::pods {

using kube::Container;
using kube::objectsIn;
using kube::Pod;
using kube::Role;

/// Stands in a title for all that share the finding.
inline const QString who(QChar::ObjectReplacementCharacter);

/// How long an exec may take. Its answer is from some moment within that time.
inline constexpr std::chrono::seconds execLimit{20};

enum class Run { Current, Recent, Previous }; ///< Recent is the last five minutes of the current one.

/// The namespace's objects, as one question sees them.
struct KubeCheck : RuleContext {
    const kube::Resources &resources;
    const Snapshot<slurm::Node> *nodes = nullptr;
    bool doesAccountingAnswer = false;
    QString worker;

    QList<QStringList> subjects; ///< Of each finding.
    QMap<QString, QStringList> askers;

    /// Like read(), with kubectl's failures in plain words.
    std::optional<Reading> readKubectl(const QString &name, const QString &what, Command command);
    std::optional<Reading> runIn(const Pod &pod, const QString &container, const QString &name,
                                 const Command &command, const QString &what);

    /// Its last lines, with secrets masked.
    std::optional<Reading> logOf(const Pod &pod, const QString &container, Run which);

    /// Whether `name` is among the first `most` to be looked at for this kind of thing.
    bool isAmongFirst(const QString &kind, const QString &name, qsizetype most);

    /// Whether this resource could be listed. Otherwise `what` is listed as not checked.
    bool sees(QStringView resource, const QString &what);

    /// Findings with the same ID and title become one.
    void report(const QString &subject, Finding finding);
    void report(const Pod &pod, Finding finding);
    void reportError(const Pod &pod, Finding finding);

    /// Of the latest warnings about an object, those that match.
    QStringList warningsAbout(const kube::Object &object, const QString &pattern = {}) const;

    /// Whether it has changed between ready and not so lately that nothing can be concluded.
    bool isSettling(const Pod &pod) const;
    bool isReachable(const Pod &pod) const;
    const slurm::Node *nodeOf(const Pod &pod) const;
};

Command inPod(const kube::Resources &resources, const Pod &pod, const QString &container,
              const Command &command);
QString namesText(const QStringList &names);
bool has(const QString &text, const QString &pattern);
const Container *mungeOf(const Pod &pod);

/// Down, or without an answer to the controller.
bool isLost(const slurm::Node &node);

/// The probe that would end a container that is slow to start, and when. A readiness probe ends none.
struct Deadline {
    QString probe;
    std::chrono::seconds after;
    QString settings;
};
std::optional<Deadline> deadlineOf(const QJsonObject &container);

/// What a daemon's log blames.
enum class Health { Failing, Silent, Answering };
std::optional<Finding> causeIn(const Reading &log, Role role, Health health);
QString sinceStart(const Reading &log);

/// Reports why a pod does not work. False if it does.
bool reportFault(KubeCheck &check, const Pod &pod);

void explainUnplaced(KubeCheck &check, const Pod &pod);
void explainShortage(KubeCheck &check, const kube::NodeSet &set, bool isEmpty);
void checkGpus(KubeCheck &check, const Pod &pod);

void checkControlPlane(KubeCheck &check);
void checkWorkers(KubeCheck &check);
void checkKeysAndClocks(KubeCheck &check);
void checkVolumes(KubeCheck &check);

} // namespace gresdeck::diagnosis::pods
