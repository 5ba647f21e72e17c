#include "support/wait_scene.h"

using namespace gresdeck::testing;
using namespace gresdeck::testing::waits;

/// The rules for what sbatch turns down, on written examples.
class RejectionRulesTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { isolate(); }

    /// Here `words` are the options and sbatch's complaint.
    void explainsARejection_data()
    {
        addColumns();
        const QString account = " > Invalid account or account/partition combination specified";
        const QString nodes = " > Requested node configuration is not available";
        row("no association", "-N1" + account,
            "associations UserName=", "associations:No associations currently cached", "no-association",
            "in no account");
        row("no default", "-N1" + account, "associations DefAssoc=No", "", "no-association",
            "no default account");
        row("other partition", "-A LAB" + account, "associations Partition=small",
            "associations Partition=big", "no-association", "not for the partition big");
        row("shut out", "-N1" + account, "partitions AllowAccounts=vip", "partitions AllowAccounts=vip,lab",
            "account-not-allowed", "the account lab");
        row("default QOS shut out", "-N1 > Invalid qos specification",
            "partitions DenyQos=long | open-qos:|long|std,long",
            "partitions DenyQos=long | open-qos:|std|std,long", "qos-not-allowed", "the QOS long");
        row("partition", "-p big,bog > Invalid partition name specified", "",
            "partitions:PartitionName=big State=UP\nPartitionName=bog State=UP", "unknown-partition",
            "“bog”");
        row("no partition", "-N1 > No partition specified", "partitions Default=NO", "", "unknown-partition",
            "no default one");
        row("GPUs on few nodes", "-N1 -G h100:9" + nodes, "", "partitions TotalNodes=3", "never-fits",
            "9 GPUs on 1 node, and even when empty big has room for 8 GPUs");
        row("time", "-t infinite > Requested time limit is invalid", "", "partitions MaxTime=UNLIMITED",
            "partition-time", "unlimited time; big allows 4 h");
        row("reservation", "--reservation=r > Requested reservation is invalid", "", reservation(5, ""),
            "unknown-reservation", "no reservation “r”");
        row("reservation of others", "--reservation=r > Access denied to requested reservation",
            reservation(5, ""), "", "reservation-denied", "for other users");
        row("queue full", "-q std > error: QOSMaxSubmitJobPerUserLimit\nJob violates accounting/QOS policy",
            qos("User Limits= 1001={MaxSubmitJobsPU=5(5)}"), qos("User Limits= 1001={MaxSubmitJobsPU=N(5)}"),
            "limit-in-use", "5 jobs in the queue, and the count is at 5");
    }

    void explainsARejection()
    {
        QFETCH(QString, words);
        QFETCH(QString, match);
        QFETCH(QString, nearMiss);
        QFETCH(QString, id);
        QFETCH(QString, title);
        const QStringList parts = words.split(" > ");
        compare(sceneWith(match).reject(parts[0], parts[1]), sceneWith(nearMiss).reject(parts[0], parts[1]),
                "rejected-" + id, title);
    }
};

QTEST_GUILESS_MAIN(RejectionRulesTest)
#include "rejection_rules_test.moc"
