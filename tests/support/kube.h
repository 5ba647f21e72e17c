#pragma once

#include "settings/profile.h"
#include "support/lab.h"

// The test cluster's Kubernetes API, as seen without the product. tests/lab/sunk.yaml is what it holds.
namespace gresdeck::testing::kubelab {

#define NEEDS_KUBERNETES()                                                                                   \
    do {                                                                                                     \
        if (!gresdeck::testing::kubelab::isUp())                                                             \
            QSKIP("The Kubernetes programs are not installed: see tests/run.");                              \
    } while (false)

bool isUp();

/// The contexts are "admin"; "viewer", who may only list the pods and NodeSets; and "stranger", who is
/// unknown.
kube::Scope scope(const QString &context = "admin", const QString &space = "tenant-slurm");

/// SSH for Slurm, and kubectl for the rest.
Profile profile(const QString &user = "opal", const QString &context = "admin");

/// Runs the real kubectl as "admin", by default in the cluster's namespace. Returns all that it printed,
/// trimmed.
QString kubectl(const QStringList &arguments);

/// Merges YAML into an object such as "pod/gpu-01", or into its status.
void patch(const QString &object, const QString &yaml);
void patchStatus(const QString &object, const QString &yaml);

/// Shell text that runs before each exec in a pod, with mounts of its own.
void prepareExecs(const QString &pod, const QByteArray &text);

/// Creates or changes the objects, and gives each the status that it has there.
void stage(const QByteArray &yaml);

/// Makes a pod's container one that keeps exiting, having printed `log`.
void crash(const QString &pod, const QString &container, const QByteArray &log, int exitCode = 1);

/// What the stand-in kubelet gives as a container's log.
void setLog(const QString &pod, const QString &container, const QByteArray &log, bool isPrevious = false);

/// gresdeck-cli's exit status, and then both streams. Unlike cli(), it leaves kubectl on the PATH.
QString typed(const QStringList &words, const QString &context = "admin", const QString &user = "opal",
              const QString &space = "tenant-slurm");

/// Puts the namespace and the Nodes back as they were at the start.
void reset();

} // namespace gresdeck::testing::kubelab
