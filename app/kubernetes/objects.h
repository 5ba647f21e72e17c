#pragma once

#include "slurm/state.h"

#include <QDateTime>
#include <QJsonObject>

#include <chrono>
#include <optional>

// Kubernetes objects, as far as they bear on Slurm. `json` is the whole object, for the rarer questions. It
// can hold passwords, so it is never shown or saved whole.
namespace gresdeck::kube {

enum class Role { Controller, Accounting, Database, Login, Worker, Other };
QString roleText(Role role);

struct Object {
    QString kind;
    QString name;
    QString ownerKind; ///< Of its controlling owner.
    QString owner;
    QDateTime createdAt;
    QJsonObject json;
    std::chrono::milliseconds clockOffset{0}; ///< The cluster's clock minus this computer's.

    /// For one of its own times: "5m ago".
    QString ago(const QDateTime &time) const;

    QString key() const { return name; }
    QString uid() const;
    QString group() const; ///< Its API group, which is empty for the core kinds.
    QString label(QStringView key) const;

    /// The entry of status.conditions, or an empty object.
    QJsonObject condition(QStringView type) const;
    std::optional<bool> holds(QStringView conditionType) const;

    /// As kubectl takes it, with its API group: "statefulset.apps/slurm-controller".
    QString reference() const;
};

/// How a container's last run ended.
struct Exit {
    int code = 0;
    QString reason; ///< "Error", "OOMKilled"…
    QDateTime startedAt;
    QDateTime at;
};

struct Container {
    QString name;
    QString image;
    bool isInit = false;
    bool isRunning = false;
    bool isReady = false;
    std::optional<qint64> restarts;
    QString waiting; ///< "CrashLoopBackOff", "ImagePullBackOff"…
    QString message;
    std::optional<Exit> lastExit;
    QJsonObject spec;
};

struct Pod : Object {
    Role role = Role::Other;
    QString state; ///< As `kubectl get pods` would put it: "Running", "CrashLoopBackOff", "Terminating".
    bool isReady = false;
    QString machine;   ///< The Kubernetes Node. Empty until it is scheduled.
    QString slurmNode; ///< A worker's name in Slurm.
    QString nodeSet;
    QString workload;      ///< The key of its Workload.
    QString mainContainer; ///< The one that runs its role's daemon.
    QList<Container> containers;
    QStringList claims;
    qint64 gpus = 0;         ///< Those that it asks for.
    bool losesDrain = false; ///< A worker whose successor returns its node to service, without the reason.

    const Container *container(const QString &containerName) const;
    std::optional<qint64> restarts() const;
    bool runsItsDaemon() const;
    bool isBeingDeleted() const;
    bool hasEnded() const;
    slurm::Tone tone() const;
};

/// A Deployment, StatefulSet or DaemonSet.
struct Workload : Object {
    Role role = Role::Other;
    std::optional<qint64> desired;
    std::optional<qint64> ready;

    // Their list mixes kinds, so a name can repeat.
    // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method)
    QString key() const { return reference(); }
};

/// What an operator does not report stays unknown.
struct NodeSet : Object {
    /// What decides the number of its pods.
    enum class Scaling {
        Replicas,
        DaemonSet, ///< Slinky: one on each Kubernetes Node that fits.
        Ephemeral, ///< Soperator: one for each node that Slurm has powered up.
    };

    Scaling scaling = Scaling::Replicas;
    std::optional<qint64> replicas; ///< What its spec asks for, if that decides.
    std::optional<qint64> desired;
    std::optional<qint64> feasible;
    std::optional<qint64> ready;
    std::optional<qint64> running; ///< Nodes with a job.
    std::optional<qint64> drained;
};

/// A Kubernetes Node. "Node" alone always means Slurm's.
struct Machine : Object {
    std::optional<bool> isReady;
    bool isCordoned = false;
    std::optional<qint64> gpus; ///< Allocatable. Unknown if it advertises no such resource.
    QStringList taints;         ///< "key=value:Effect"
};

struct Event : Object {
    QString aboutKind;
    QString about;
    bool isWarning = false;
    QString reason;
    QString message;
    std::optional<qint64> count;
    QDateTime at;
};

/// A PersistentVolumeClaim.
struct Claim : Object {
    QString phase;
    QString capacity;
    QString storageClass;
};

/// A Kubernetes quantity, such as "960Gi" or "500m", in whole units. Nothing for what is not one.
std::optional<double> parseQuantity(QStringView text);

/// How many GPUs a map of resource limits or allocatable resources holds.
std::optional<qint64> gpusIn(const QJsonObject &resources);

/// The entries of an array. Anything else has none.
QList<QJsonObject> objectsIn(const QJsonValue &list);

} // namespace gresdeck::kube
