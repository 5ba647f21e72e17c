#pragma once

#include "base/utc_zone.h"
#include "diagnosis/pending/rules.h"
#include "support/rule_rounds.h"
#include "support/testing.h"

// Written examples for the rules about waits and rejections.
namespace gresdeck::testing::waits {

inline const QDateTime now = QDateTime::fromSecsSinceEpoch(1'800'000'000, utcZone);

/// Ada's job 7, on an idle cluster of two nodes where nothing is in its way.
struct Scene {
    slurm::Job job{.id = "7",
                   .number = 7,
                   .user = "ada",
                   .account = "lab",
                   .partition = "big",
                   .qos = "std",
                   .state = "PENDING",
                   .gpus = 4,
                   .priority = 50,
                   .timeLimit = std::chrono::hours(2)};
    std::vector<slurm::Node> nodes{node("n1"), node("n2")};
    QMap<QString, QString> outputs{
        {"job", "JobId=7 JobName=x Features=evil\n   UserId=ada(1001)\n   ReqNodeList=(null) Features=(null) "
                "Dependency=(null)\n"
                "   NumNodes=1 MinCPUsNode=8 MinMemoryNode=64G OverSubscribe=OK EligibleTime=Unknown\n"
                "   ReqTRES=cpu=8,mem=64G,node=1,gres/gpu=4\n   Comment=TresPerNode=gres/gpu:99\n   "
                "TresPerNode=gres/gpu:4\n"},
        {"partitions",
         "PartitionName=big Default=YES State=UP MaxTime=04:00:00 TotalNodes=2 MaxNodes=UNLIMITED MinNodes=0 "
         "AllowGroups=ALL AllowAccounts=ALL AllowQos=ALL QoS=N/A\n"},
        {"reservations", "No reservations in the system\n"},
        {"associations", "ClusterName=c Account=lab UserName=ada(1001) Partition= Priority=0 DefAssoc=Yes\n"},
        {"open-qos", "||std,long\n"},
        {"groups", "staff gpu\n"},
        {"queue", "7 7 50 Priority\n"}};

    static slurm::Node node(const QString &name)
    {
        return {.name = name,
                .state = "idle",
                .partitions = {"big"},
                .gpuTypes = {"h100"},
                .features = "ib,nvme",
                .gpusTotal = 8,
                .gpusUsed = 0,
                .cpusTotal = 64,
                .cpusUsed = 0,
                .memoryMib = 512 << 10,
                .memoryUsedMib = 0};
    }

    /// "job Features=ib" sets a key in that output, "queue:TEXT" replaces it, and "n2 drained" or "n2 6" sets
    /// a node's state or the GPUs that it has in use.
    void change(const QString &how)
    {
        const QString name = how.section(QRegularExpression("[ :]"), 0, 0);
        const QString rest = how.sliced(name.size() + 1);
        if (const auto found = std::ranges::find(nodes, name, &slurm::Node::name); found != nodes.end()) {
            if (rest.toInt() > 0)
                found->gpusUsed = rest.toInt();
            else
                found->state = rest;
        } else if (how[name.size()] == u':') {
            outputs[name] = rest;
        } else {
            const QRegularExpression old("(?<= )" + rest.section(u'=', 0, 0) + R"(=\S*)");
            QString &output = outputs[name];
            output =
                output.contains(old) ? output.replace(old, rest) : output.trimmed() + u' ' + rest + u'\n';
        }
    }

    Diagnosis judge(const diagnosis::Rules &rules) const
    {
        const diagnosis::ClusterFacts facts{
            .site = {.user = "ada"},
            .now = now,
            .nodes = std::make_shared<const Snapshot<slurm::Node>>(Snapshot<slurm::Node>{.rows = nodes})};
        return judgeInRounds(rules, facts, [this](const QString &name, const Probe &probe) {
            return Reading{probe.command.text(), outputs.contains(name) ? 0 : 1, outputs[name], {}, now};
        });
    }

    Diagnosis wait(const QString &reason) const
    {
        slurm::Job waiting = job;
        waiting.reason = reason;
        return judge(std::bind_front(diagnosis::judgeWait, waiting));
    }

    Diagnosis reject(const QString &options, const QString &complaint) const
    {
        const slurm::Submission submission{.script = "#!/bin/sh\n#SBATCH " + options + "\ntrue\n"};
        return judge(std::bind_front(diagnosis::judgeRejection, submission,
                                     Error{.message = "Turned down.", .detail = complaint}));
    }
};

inline Scene sceneWith(const QString &changes)
{
    Scene scene;
    for (const QString &change : changes.split(" | ", Qt::SkipEmptyParts))
        scene.change(change);
    return scene;
}

inline QString reservation(int inMinutes, const QString &rest)
{
    const qint64 start = now.toSecsSinceEpoch() + inMinutes * 60;
    return QString("reservations:ReservationName=r StartTime=%1 EndTime=%2 %3\n")
        .arg(start)
        .arg(start + 3600)
        .arg(rest);
}

inline QString qos(const QString &limits)
{
    return "qos-limits:ClusterName=c Account=lab UserName=ada(1001)\nQOS=std(1) " + limits + u'\n';
}

inline void addColumns()
{
    for (const char *column : {"words", "match", "nearMiss", "id", "title"})
        QTest::addColumn<QString>(column);
}

/// `words` are Slurm's. The scene with `match` gives the finding, and the one with `nearMiss` must not.
inline void row(const char *name, const QString &words, const QString &match, const QString &nearMiss,
                const QString &id, const QString &title)
{
    QTest::newRow(name) << words << match << nearMiss << id << title;
}

/// A near miss gives another finding, or only what the reason itself says.
inline void compare(const Diagnosis &match, const Diagnosis &nearMiss, const QString &id,
                    const QString &title)
{
    VERIFY_CONTAINS(match.findings.value(0).title, title);
    QCOMPARE(match.findings.first().id, id);
    const Finding other = nearMiss.findings.value(0);
    const bool isGeneral = other.title.startsWith(u"The job waits because") || other.title == u"Turned down.";
    QVERIFY2(isGeneral || other.id != id, qPrintable(other.title));
}

} // namespace gresdeck::testing::waits
