#pragma once

#include "kubernetes/objects.h"

namespace gresdeck::kube {

/// All that tells one Slurm operator from another.
struct Operator {
    /// The pods of one role carry this label, and run its daemon in this container.
    struct Part {
        Role role;
        QString label;
        QString value;
        QString container;
    };

    /// Where a NodeSet's status has each count. Without a field, it is unknown.
    struct Counts {
        QString desired, feasible, ready, running, drained;
    };

    /// What becomes of a node's drain when its pod is replaced.
    enum class Drain {
        Stays,
        IsLifted,
        IsLiftedWithTopology, ///< By the init container that tells Slurm the node's place in the network.
    };

    QString name;
    QString group;
    QStringList resources; ///< Those that are worth listing, without the group.
    QList<Part> parts;
    Counts counts;
    QString nodeNameLabel;    ///< Holds a worker's name in Slurm. Without one, the pod's name is that.
    QString loginRoot;        ///< Where the login container keeps the users' file system, if not at /.
    QString placeholderLabel; ///< Is "placeholder" on a pod that has a role's labels, but only sleeps.
    Drain drain = Drain::Stays;
};

const QList<Operator> &operators();

} // namespace gresdeck::kube
