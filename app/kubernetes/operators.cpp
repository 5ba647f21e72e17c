#include "kubernetes/operators.h"

namespace gresdeck::kube {

const QList<Operator> &operators()
{
    static const QString name = "app.kubernetes.io/name";
    static const QString component = "app.kubernetes.io/component";
    static const QList<Operator> all{
        {.name = "SUNK",
         .group = "sunk.coreweave.com",
         .resources = {"nodesets", "sunkclusters"},
         .parts = {{Role::Controller, name, "slurmctld", "slurmctld"},
                   {Role::Accounting, name, "slurmdbd", "slurmdbd"},
                   {Role::Database, name, "mysql", "mysql"},
                   {Role::Database, name, "mysqld", "mysqld"},
                   {Role::Login, name, "login", "sshd"},
                   {Role::Worker, component, "compute", "slurmd"}},
         .counts = {.desired = "desiredNumberScheduled",
                    .feasible = "numberFeasible",
                    .ready = "numberReady",
                    .running = "numberRunning",
                    .drained = "numberDrain"}},
        {.name = "Slinky",
         .group = "slinky.slurm.net",
         .resources = {"nodesets"},
         .parts = {{Role::Controller, name, "slurmctld", "slurmctld"},
                   {Role::Accounting, name, "slurmdbd", "slurmdbd"},
                   {Role::Database, name, "mariadb", "mariadb"},
                   {Role::Login, name, "login", "login"},
                   {Role::Worker, name, "slurmd", "slurmd"}},
         .counts = {.desired = "desired",
                    .ready = "readyReplicas",
                    .running = "slurmAllocated",
                    .drained = "slurmDrain"},
         .nodeNameLabel = "nodeset.slinky.slurm.net/pod-hostname",
         // A pod's preStop hook deletes its node or, from 1.2, gives it a reason that the operator clears.
         .drain = Operator::Drain::IsLifted},
        {.name = "Soperator",
         .group = "slurm.nebius.ai",
         .resources = {"nodesets", "nodesetpowerstates", "slurmclusters"},
         .parts = {{Role::Controller, component, "controller", "slurmctld"},
                   {Role::Accounting, component, "accounting", "accounting"},
                   {Role::Database, name, "mariadb", "mariadb"},
                   {Role::Login, component, "login", "sshd"},
                   {Role::Worker, "slurm.nebius.ai/worker", "true", "slurmd"}},
         .counts = {.ready = "replicas"},
         .loginRoot = "/mnt/jail",
         .placeholderLabel = "slurm.nebius.ai/controller-type",
         .drain = Operator::Drain::IsLiftedWithTopology},
    };
    return all;
}

} // namespace gresdeck::kube
