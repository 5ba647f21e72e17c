#include "diagnosis/cluster/checks.h"

#include "slurm/errors.h"

namespace gresdeck::diagnosis {

// The first match wins. Slurm ends each complaint with its vaguest words, so causes stand first.
QList<Fault> controllerFaults()
{
    return {
        {"slurm-missing",
         R"(\b(sinfo|scontrol)\W*: (command )?not found|scontrol\W*: No such file)",
         Tr::tr("Slurm's commands were not found on %1."),
         {},
         slurm::slurmNotFound().advice},
        {"slurm-config", "Unable to process configuration file|Could not establish a configuration source",
         Tr::tr("Slurm's commands cannot read slurm.conf on %1."),
         Tr::tr(
             "Daemons that are running keep their old settings, but would not start again with this file."),
         Tr::tr("Correct or restore slurm.conf before any daemon is restarted.")},
        {"munge-socket", "Munge encode failed",
         Tr::tr("munged does not answer on %1, so Slurm can authenticate nobody there."),
         Tr::tr("Every Slurm command gets its credential through munged's socket. The controller may well be "
                "up."),
         Tr::tr("Start munged on %1. If it does not stay up, its log says why: often the owner or mode of "
                "its key.")},
        {"sackd-socket", "failed to connect to any sack sockets",
         Tr::tr("sackd does not answer on %1, so Slurm can authenticate nobody there."),
         Tr::tr("With auth/slurm, every Slurm command gets its credential from sackd."),
         Tr::tr("Start sackd on %1.")},
        {"munge-clock", "(Rewound|Expired) credential|out of sync clocks",
         Tr::tr("The clocks of %1 and the controller are too far apart for munge."),
         Tr::tr("Munge rejects a credential whose time is more than five minutes off."),
         Tr::tr("Synchronise the clocks of all hosts, with chrony or another NTP client.")},
        {"version-refused", "Incompatible versions of client and server|Protocol version has changed",
         Tr::tr("The controller does not understand the release of Slurm on %1."),
         Tr::tr("Commands must not be newer than the controller, nor more than two or three major releases "
                "older."),
         Tr::tr("Install the controller's release on %1, or load the module that has it.")},
        {"munge-key", "Munge decode failed: Invalid credential",
         Tr::tr("The munge key of %1 is not the controller's."),
         Tr::tr("Every host must have the same key, and munged reads it only when it starts."),
         Tr::tr("Copy the controller's key to %1, and restart munged there.")},
        // Most releases hang up on a credential that they reject, and tell only their own log why.
        {"munge-key",
         "Zero Bytes were transmitted|Protocol authentication error|Invalid authentication credential",
         Tr::tr("The controller is up but turns %1 away, most likely because their munge keys differ."),
         Tr::tr("Only the controller's log tells for certain. “Invalid credential” there means the key, "
                "“Expired” or “Rewound credential” a clock, and “Incompatible versions” that %1 has a Slurm "
                "that is too new or too old."),
         Tr::tr("Compare the keys' checksums. If they differ, copy the controller's key to %1, and restart "
                "munged there.")},
        {"controller-name",
         R"(Unable to resolve "|getaddrinfo\(.*\) failed)",
         Tr::tr("%1 cannot resolve the name of the controller's host."),
         {},
         Tr::tr("Check SlurmctldHost in slurm.conf, and DNS or /etc/hosts on %1."),
         Reach::Slurm},
        {"controller-down", "Unable to contact slurm controller",
         Tr::tr("The Slurm controller on %2 is down, or the network to it is cut."),
         Tr::tr("Running jobs continue, but none can be listed, submitted or started."),
         Tr::tr("Read the end of slurmctld's log on %2, and then start it. Keep its state folder as it is: "
                "the queue is in there."),
         Reach::Slurm},
        {"controller-hung", "Socket timed out",
         Tr::tr("The Slurm controller on %2 does not answer in time: it is overloaded or stuck."),
         Tr::tr("Running jobs continue. Common causes are a script that calls squeue in a loop, a slow disk "
                "under the state folder, and slow lookups of users."),
         Tr::tr("Look at slurmctld's log and at the load on %2. Once it answers, sdiag shows who calls it "
                "most."),
         Reach::Slurm},
    };
}

QList<Fault> accountingFaults()
{
    const QString effect = Tr::tr("Jobs still run, and the controller keeps their records for later. History "
                                  "cannot be read, and accounts and limits cannot be changed.");
    return {
        {"accounting-database", "Unable to connect to database",
         Tr::tr("Accounting's daemon is up, but cannot reach its database."), effect,
         Tr::tr(
             "Start MySQL or MariaDB. If it is up, check its disk, and the credentials in slurmdbd.conf.")},
        {"accounting-down", "failed to open persistent connection",
         Tr::tr("Accounting's daemon is down, or the network to it is cut."), effect,
         Tr::tr("Read the end of slurmdbd's log, and then start it.")},
        {"accounting-refused",
         "Failed to unpack SLURM_PERSIST_INIT|authentication error|Incompatible versions",
         Tr::tr("Accounting's daemon turns %1 away: their keys, clocks or releases of Slurm differ."), effect,
         Tr::tr("slurmdbd's log says which. Give both hosts the same key and time, and upgrade slurmdbd "
                "first.")},
        {"accounting-hung", "Socket timed out", Tr::tr("Accounting does not answer in time."), effect,
         Tr::tr("Look at slurmdbd's log and at the database's load. After an upgrade, let it finish "
                "converting its tables.")},
    };
}

} // namespace gresdeck::diagnosis
