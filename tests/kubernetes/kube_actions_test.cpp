#include "cluster/action_runner.h"
#include "kubernetes/kube_actions.h"
#include "kubernetes/live/plan_inputs.h"
#include "support/cli.h"
#include "support/kube.h"
#include "support/window_driver.h"
#include "widgets/code_box.h"
#include "widgets/data_table.h"

#include <QDir>
#include <QJsonDocument>
#include <QRandomGenerator>

using namespace gresdeck;
using namespace gresdeck::testing;
using kube::Draining;
using kubelab::typed;

namespace {

const QString nodeSet = "nodeset.sunk.coreweave.com/slurm-h100";
const QString kubectl = "kubectl --context=admin --namespace=tenant-slurm ";

/// Reviews and runs plans apart, so that the cluster can change in between.
struct Operator {
    explicit Operator(const Profile &profile = kubelab::profile()) : cluster(makeCluster(profile, user))
    {
        cluster->open();
        EVENTUALLY(cluster->state() != Cluster::State::Connecting);
    }

    Result<kube::PlanInputs> look(const kube::Reach &reach = {}) const
    {
        return await<kube::PlanInputs>(std::bind_front(readPlanInputs, std::ref(*cluster), reach));
    }

    Result<Plan> scale(int count, Draining draining = Draining::No) const
    {
        return look({.nodeSet = "slurm-h100"}).and_then([&](const kube::PlanInputs &inputs) {
            return kube::scalePlan(inputs, "slurm-h100", QString::number(count), draining);
        });
    }

    Result<Plan> restart(const QString &name) const
    {
        return look().and_then(
            [&](const kube::PlanInputs &now) { return kube::restartWorkloadPlan(*now.resources, name); });
    }

    Result<Plan> restartWorker(const QString &name) const
    {
        return look({.worker = name}).and_then([&](const kube::PlanInputs &inputs) {
            return kube::restartWorkerPlan(inputs, name, podLogsFolder());
        });
    }

    /// What the user is told.
    QString run(const Result<Plan> &plan) const
    {
        if (!plan)
            return "No plan: " + complaint(plan);
        const auto outcome =
            await<QByteArray>(std::bind_front(ActionRunner::start, std::ref(*cluster), *plan));
        return outcome ? plan->successText(*outcome) : "Failed: " + complaint(outcome);
    }

    std::vector<store::AuditEntry> audit() const
    {
        using Changes = Snapshot<store::AuditEntry>;
        return await<Changes>(std::bind_front(&AuditTrail::findChanges, &cluster->audit())).value().rows;
    }

    ScriptedUser user;
    std::unique_ptr<Cluster> cluster;
};

QString review(const Result<Plan> &plan)
{
    return plan ? (plan->warnings + plan->consequences).join(u'\n') : "No plan: " + complaint(plan);
}

/// As if the cluster changed in the moment after the last check.
Result<Plan> unchecked(const Result<Plan> &plan)
{
    return plan.map([](Plan bare) {
        bare.rechecks.clear();
        bare.preparations.clear();
        return bare;
    });
}

QJsonObject documentIn(const QString &printed)
{
    return QJsonDocument::fromJson(printed.first(printed.indexOf("\n}") + 2).sliced(3).toUtf8()).object();
}

QString field(const QString &object, const QString &path)
{
    return kubelab::kubectl({"get", object, "--ignore-not-found", "--output=jsonpath={" + path + u'}'});
}

QString replicas()
{
    return field(nodeSet, ".spec.replicas");
}

bool hasPod(const QString &name)
{
    return field("pod/" + name, ".metadata.name") == name;
}

/// Does an owner's part.
void replacePod(const QString &name)
{
    QJsonObject pod =
        QJsonDocument::fromJson(kubelab::kubectl({"get", "pod", name, "-ojson"}).toUtf8()).object();
    QJsonObject metadata = pod.value("metadata").toObject();
    for (const QStringView key : {u"uid", u"resourceVersion", u"creationTimestamp"})
        metadata.remove(key);
    pod["metadata"] = metadata;
    kubelab::kubectl({"delete", "pod", name, "--wait=false"});
    kubelab::stage(QJsonDocument(pod).toJson());
}

/// sinfo's own order depends on the nodes' states.
QString drains()
{
    return lab::run("alice", "sinfo -hNR -o '%N %E' | sort -u");
}

QString stateOf(const QString &job)
{
    return lab::run("alice", "squeue -h -o %T -j " + job);
}

} // namespace

/// The changes to Slurm on Kubernetes, against a real API server and real Slurm. No operator acts on them.
class KubeActionsTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        isolate();
        NEEDS_KUBERNETES();
    }

    void init()
    {
        lab::reset();
        kubelab::reset();
        QDir(podLogsFolder()).removeRecursively();
    }

    void scalesAndNamesTheJobsAtRisk()
    {
        const QJsonObject dry =
            documentIn(typed({"--json", "scale", "slurm-h100", "5", "--dry-run", "--yes"}));
        QCOMPARE(dry["plan"]["commands"].toArray(),
                 QJsonArray{QString(kubectl + "scale " + nodeSet + " --current-replicas=3 --replicas=5")});
        QCOMPARE(dry["plan"]["destructive"], QJsonValue(false));
        QCOMPARE(replicas(), "3");
        const QString grown = typed({"scale", "slurm-h100", "5", "--yes"});
        for (const char *part :
             {"0: ", "Helm chart", "Only 3 Kubernetes Nodes", "slurm-h100 asks for 5 nodes."})
            VERIFY_CONTAINS(grown, QLatin1String(part));
        QCOMPARE(replicas(), "5");

        // gpu-03 is another NodeSet's, and so is its job.
        kubelab::kubectl(
            {"patch", "pod", "gpu-03", "--type=json",
             R"(-p=[{"op":"replace","path":"/metadata/ownerReferences/0/name","value":"other"}])"});
        const Operator opal;
        VERIFY_CONTAINS(review(opal.scale(1)), u"not known which jobs are at risk. Not all pods");
        kubelab::kubectl(
            {"patch", nodeSet, "--subresource=status", "--type=merge", R"(-p={"status":{"numberReady":2}})"});
        lab::submit("-w gpu-03 -J elsewhere");
        VERIFY_CONTAINS(review(opal.scale(2)), u"It has 2 pods, so none is removed.");
        const Result<Plan> early = opal.scale(1);
        VERIFY_CONTAINS(review(early), u"Slurm lists no running job there.");
        const QString job = lab::submit("-w gpu-02 -J train");
        VERIFY_CONTAINS(opal.run(early), "Nothing was changed: job " + job + " has started on gpu-02");
        const Result<Plan> plan = opal.scale(1);
        VERIFY_CONTAINS(review(plan), "1 job is at risk:\n• Job " + job + " “train” (alice)");
        QCOMPARE(plan->risk, Risk::Destructive);

        kubelab::kubectl({"scale", nodeSet, "--replicas=4"});
        VERIFY_CONTAINS(opal.run(plan), u"Nothing was changed: somebody has changed slurm-h100");
        VERIFY_CONTAINS(opal.run(unchecked(plan)), u"Expected replicas to be 5, was 4");
        QCOMPARE(replicas(), "4");
    }

    void drainsBeforeScalingDown()
    {
        const QString job = lab::submit("-w gpu-02", lab::untilFinished);
        lab::run("root", "scontrol update NodeName=gpu-03 State=DRAIN Reason='bad fan'");
        const QStringList words{"scale", "slurm-h100", "2", "--drain", "--yes"};
        const QString first = typed(words);
        VERIFY_CONTAINS(first, u"1: Drain 2 nodes");
        VERIFY_CONTAINS(first, u"slurm-h100 is not scaled yet.");
        QCOMPARE(drains(), "gpu-01 Scaling down slurm-h100\ngpu-02 Scaling down slurm-h100\ngpu-03 bad fan");
        const Operator opal;
        VERIFY_CONTAINS(review(opal.scale(2, Draining::First)),
                        u"No plan: slurm-h100 is not scaled yet. 1 job");
        QCOMPARE(replicas(), "3");

        QCOMPARE(lab::finish(job), "COMPLETED|0:0|0:0");
        // Asked for one node, 24.11's sinfo has the CPUs that were allocated when all were last listed.
        EVENTUALLY(lab::run("alice", "sinfo -hN -o '%N %T'").contains(u"gpu-02 drained"));
        VERIFY_CONTAINS(typed(words), u"0: Scale slurm-h100 to 2 nodes");
        QCOMPARE(replicas(), "2");
    }

    void scalesThroughTheSunkCluster()
    {
        const auto list = [](const QByteArray &entries) {
            kubelab::stage(
                "{apiVersion: sunk.coreweave.com/v1alpha1, kind: SunkCluster, metadata: {name: slurm, "
                "namespace: tenant-slurm}, spec: {nodes: ["
                + entries + "]}}");
        };
        const Operator opal;
        list("{name: h100-ib, count: 3}");
        VERIFY_CONTAINS(commandText(opal.scale(4).value()), "scale " + nodeSet);
        kubelab::kubectl({"patch", nodeSet, "--type=merge",
                          R"(-p={"metadata":{"ownerReferences":[{"apiVersion":"sunk.coreweave.com/v1alpha1",)"
                          R"("kind":"SunkCluster","name":"slurm","uid":"1","controller":true}]}})"});
        VERIFY_CONTAINS(review(opal.scale(4)), u"not clear by which entry");
        VERIFY_CONTAINS(typed({"scale", "slurm-h100", "4"}, "viewer"), u"\"list\" sunkclusters");

        list("{name: h100, count: 3}, {name: cpu, count: 3}");
        const Result<Plan> stale = opal.scale(4);
        list("{name: cpu, count: 3}, {name: h100, count: 3}");
        VERIFY_CONTAINS(opal.run(stale), u"Nothing was changed: somebody has changed slurm");
        VERIFY_CONTAINS(opal.run(unchecked(stale)), u"Failed: ");
        VERIFY_CONTAINS(opal.run(opal.scale(4)), u"h100 asks for 4 nodes");
        QCOMPARE(field("sunkcluster/slurm", ".spec.nodes[*].count"), "3 4");
        QCOMPARE(replicas(), "3");
    }

    void restartsTheControlPlaneWithoutSlurm()
    {
        const auto stamp = [](const QString &workload) {
            return field(workload, ".spec.template.metadata.annotations");
        };
        lab::run("root", "scontrol shutdown slurmctld; while pgrep -x slurmctld; do sleep 0.1; done");
        VERIFY_CONTAINS(typed({"restart", "controller", "--yes"}),
                        u"has marked slurm-controller for a restart");
        VERIFY_CONTAINS(stamp("statefulset/slurm-controller"), u"restartedAt");

        // Without a password, not even the login succeeds.
        const Operator outside(kubelab::profile("pat"));
        QCOMPARE(outside.cluster->state(), Cluster::State::Closed);
        const Result<Plan> plan = outside.restart("slurm-accounting-6d5f-x2k");
        VERIFY_CONTAINS(outside.run(plan), u"has marked slurm-accounting for a restart");
        VERIFY_CONTAINS(outside.run(plan), u"Nothing was changed: somebody has changed slurm-accounting");
        QCOMPARE(stamp("statefulset/slurm-mysql"), "");
        VERIFY_CONTAINS(review(outside.scale(1)), u"It is not known which jobs are at risk.");
        VERIFY_CONTAINS(review(outside.scale(1, Draining::First)), u"No plan: The nodes cannot be drained");
        VERIFY_CONTAINS(review(outside.restartWorker("gpu-01")), u"No plan: The pod gpu-01 is not restarted");
        VERIFY_CONTAINS(review(outside.restart("gpu-01")),
                        u"No plan: Restarting slurm-h100 would kill the jobs");

        // A rollout would wait for this one for ever.
        kubelab::crash("slurm-controller-0", "slurmctld", "fatal\n");
        VERIFY_CONTAINS(outside.run(outside.restart("slurm-controller")), u"Deleted slurm-controller-0");
        QVERIFY(!hasPod("slurm-controller-0"));
        QCOMPARE(outside.audit().front().title, "Restart slurm-controller-0");
        QCOMPARE(Operator().audit().front().title, "Restart slurm-controller-0");
    }

    void restartsAWorker()
    {
        const QString neighbour = lab::submit("-w gpu-02");
        kubelab::crash("gpu-01", "munged", "munged: died\n");
        kubelab::setLog("gpu-01", "slurmd", "slurmd: stuck \xff\n");
        const QJsonArray commands = documentIn(typed({"--json", "restart-worker", "gpu-01", "--dry-run"}))
                                        .value("plan")["commands"]
                                        .toArray();
        QCOMPARE(commands.size(), 5);
        QCOMPARE(commands[0], "scontrol update NodeName=gpu-01 State=DRAIN 'Reason=Restarting its pod'");
        VERIFY_CONTAINS(commands[1].toString(), "logs pod/gpu-01 --container=slurmd > " + podLogsFolder());
        VERIFY_CONTAINS(commands[4].toString(), "/pods/gpu-01?uid=" + field("pod/gpu-01", ".metadata.uid"));
        QCOMPARE(drains(), "");
        QVERIFY(!QFile::exists(podLogsFolder()));

        const QString said = typed({"restart-worker", "gpu-01", "--yes"});
        VERIFY_CONTAINS(said, u"0: Restart gpu-01");
        VERIFY_CONTAINS(said,
                        u"gpu-01 stays drained: resume it once its new pod is ready. Kubernetes has no pod");
        QCOMPARE(drains(), "gpu-01 Restarting its pod");
        QVERIFY(!hasPod("gpu-01"));
        QCOMPARE(stateOf(neighbour), "RUNNING");
        const QDir saved(QDir(podLogsFolder()).entryInfoList({"gpu-01-*"}).value(0).filePath());
        QCOMPARE(readFile(saved.filePath("slurmd.log")), QByteArray("slurmd: stuck \xff\n"));
        QCOMPARE(readFile(saved.filePath("munged.previous.log")), "munged: died\n");
        QVERIFY(!QFile::permissions(saved.filePath("slurmd.log")).testFlag(QFile::ReadOther));
        const store::AuditEntry entry = Operator().audit().front();
        QCOMPARE(entry.status, "done");
        QCOMPARE(entry.command.count(" &&\n"), 4);
    }

    void sparesJobsAndSuccessors()
    {
        const Operator opal;
        const Result<Plan> early = opal.restartWorker("gpu-01");
        const QString job = lab::submit("-w gpu-01");
        const QString said = opal.run(early);
        VERIFY_CONTAINS(said, "Failed: Job " + job + " of alice has started on gpu-01");
        VERIFY_CONTAINS(said, u"Already done, and not undone: scontrol update");
        QCOMPARE(opal.audit().front().status, "failed");
        QCOMPARE(stateOf(job), "RUNNING");
        // Its node then looks idle.
        lab::run("root", "scontrol suspend " + job);
        VERIFY_CONTAINS(review(opal.restartWorker("gpu-01")),
                        u"No plan: The pod gpu-01 is not restarted yet. 1 job");
        QVERIFY(hasPod("gpu-01"));

        const Result<Plan> stale = opal.restartWorker("gpu-02");
        replacePod("gpu-02");
        VERIFY_CONTAINS(opal.run(stale), u"Nothing was changed. The pod gpu-02 has been deleted or replaced");
        VERIFY_CONTAINS(opal.run(unchecked(stale)), u"the UID in the precondition");
        QVERIFY(hasPod("gpu-02"));
        QCOMPARE(drains(), "gpu-01 Restarting its pod");

        kubelab::crash("gpu-03", "slurmd", "gone\n");
        QVERIFY(QFile::remove(lab::path("kube/logs/gpu-03.slurmd.previous")));
        VERIFY_CONTAINS(opal.run(opal.restartWorker("gpu-03")), u"slurmd.previous.log could not be saved");
        QVERIFY(hasPod("gpu-03"));
        VERIFY_CONTAINS(typed({"restart-worker", "gpu-03", "--no-logs", "--yes"}), u"0: Restart gpu-03");
        QVERIFY(!hasPod("gpu-03"));
    }

    void refusesWithoutTheRight()
    {
        const auto everything = [] {
            return kubelab::kubectl({"get", "pods,statefulsets,lab", "-ojson"}) + drains();
        };
        const QString before = everything();
        const Operator viewer(kubelab::profile("opal", "viewer"));
        VERIFY_CONTAINS(viewer.run(viewer.scale(4)), u"Kubernetes forbids viewer to \"get\" nodesets/scale.");
        VERIFY_CONTAINS(viewer.run(viewer.scale(1, Draining::First)), u"forbids you to \"update\" nodesets");
        VERIFY_CONTAINS(viewer.run(viewer.restart("login")), u"forbids viewer to \"delete\" pods");
        VERIFY_CONTAINS(viewer.run(viewer.restartWorker("gpu-01")), u"forbids you to \"delete\" pods");
        VERIFY_CONTAINS(typed({"restart-worker", "gpu-01", "--yes"}, "admin", "alice"),
                        u"The rest of the plan was not carried out.");
        VERIFY_CONTAINS(typed({"restart", "login"}), u"Answer y, or pass --yes.");

        Profile profile = kubelab::profile();
        profile.settings.isReadOnly = true;
        const Operator reader(profile);
        for (const Result<Plan> &plan :
             {reader.scale(4), reader.restart("login"), reader.restartWorker("gpu-01"),
              Result<Plan>(kube::reconfigurePlan({22, 5}, true))})
            VERIFY_CONTAINS(reader.run(plan), u"Failed: lab is open read-only");
        VERIFY_CONTAINS(admin({"restart", "login", "--yes"}).errors,
                        u"not set up as a cluster on Kubernetes");
        QCOMPARE(everything(), before);

        // With a job there, the plan would only drain.
        const QString job = lab::submit("-w gpu-01", lab::untilFinished);
        VERIFY_CONTAINS(viewer.run(viewer.restartWorker("gpu-01")), u"forbids you to \"delete\" pods");
        VERIFY_CONTAINS(viewer.run(viewer.scale(1, Draining::First)), u"forbids you to \"update\" nodesets");
        QCOMPARE(everything(), before);
        lab::finish(job);

        lab::configure("PrivateData=jobs");
        const Operator bob(kubelab::profile("bob"));
        VERIFY_CONTAINS(review(bob.scale(1)), u"not known which jobs are at risk. This cluster hides");
        QCOMPARE(bob.restartWorker("gpu-01").value().subject, Subject::Nodes);
        VERIFY_CONTAINS(review(viewer.scale(1)), u"Slurm lists no running job there.");
    }

    void neverPlansAgainstAJob()
    {
        const kube::PlanInputs real = Operator().look({.worker = "gpu-01"}).value();
        const QStringList states{"idle", "mixed", "drained", "draining", "down", "completing", "allocated"};
        QRandomGenerator random(8);
        int deletions = 0;
        for (quint32 round = 0; round < 500; ++round) {
            const slurm::Node node{.name = "gpu-01",
                                   .state = states[random.bounded(states.size())],
                                   .cpusUsed = QList<std::optional<qint64>>{0, 0, 4, {}}[random.bounded(4)],
                                   .reason = random.bounded(2) == 0 ? QString() : awkwardText(round)};
            kube::PlanInputs inputs{real.resources};
            inputs.nodes->add(node);
            const int tenants = random.bounded(4);
            if (tenants == 0)
                inputs.jobs = failure(ErrorKind::Unreachable, "No answer.");
            else if (tenants == 1)
                inputs.jobs->add(slurm::Job{.id = "7"});
            const bool isVacant = tenants > 1 && node.cpusUsed == 0 && !node.state.endsWith(u"ing");
            const Result<Plan> plan = kube::restartWorkerPlan(inputs, "gpu-01", {});
            QCOMPARE(plan && plan->command.isOnWorkstation, isVacant);
            deletions += int(isVacant);

            const QString word = "--" + awkwardText(round);
            VERIFY_CONTAINS(review(kube::scalePlan(real, word, "1", Draining::No)), u"has no NodeSet");
            VERIFY_CONTAINS(review(kube::scalePlan(real, "slurm-h100", word, Draining::No)), u"whole number");
            VERIFY_CONTAINS(review(kube::restartWorkloadPlan(*real.resources, word)), u"has no workload");
            VERIFY_CONTAINS(review(kube::restartWorkerPlan(real, word, {})), u"has no worker");
        }
        QVERIFY(deletions > 20);
    }

    void reconfigures()
    {
        const QString job = lab::submit("-w gpu-01");
        const auto partition = [] { return lab::run("alice", "sinfo -h -o %R -p added"); };
        lab::run("root", "cp -n /etc/slurm/slurm.conf /run/slurm.conf.usual\n"
                         "echo PartitionName=added Nodes=ALL >>/etc/slurm/slurm.conf");
        VERIFY_CONTAINS(admin({"reconfigure", "--dry-run"}).output, u"$ scontrol reconfigure");
        QCOMPARE(alice({"reconfigure", "--yes"}).status, 1);
        QCOMPARE(partition(), "");
        VERIFY_CONTAINS(admin({"reconfigure", "--yes"}).output,
                        u"taken the request. The controller answers.");
        EVENTUALLY(partition() == u"added");

        lab::run("root", "echo Nonsense=1 >>/etc/slurm/slurm.conf");
        const Reply broken = admin({"reconfigure", "--yes"});
        lab::run("root", "sed -i /Nonsense/d /etc/slurm/slurm.conf");
        QVERIFY(broken.status != 0);
        VERIFY_CONTAINS(broken.errors, u"Nonsense");
        QCOMPARE(stateOf(job), "RUNNING");
    }

    void reviewsEachInASheet()
    {
        lab::submit("-w gpu-02 -J '<b>llama-70b'");
        WindowDriver app;
        app.window.start({kubelab::profile(), "nodes"});
        app.select("nodesTable", "gpu-01");
        const Operator opal;
        const auto awaitCommand = [&app](const QString &part, const QString &picture) {
            EVENTUALLY(app.find<ui::CodeBox>("planCommand")->text().contains(part));
            app.photograph(picture);
        };
        const auto carryOut = [&app](const QString &outcome) {
            app.click("go");
            EVENTUALLY(app.shows(outcome));
            app.photograph("kube-done");
            app.click("back");
        };

        ui::scaleNodeSet(*opal.cluster, "slurm-h100", &app.window);
        EVENTUALLY(app.shows("slurm-h100 asks for 3 nodes now."));
        app.photograph("kube-scale-empty");
        QTest::keyClicks(app.find<QLineEdit>("nodeCount"), "2");
        awaitCommand("--replicas=2", "kube-scale");
        QVERIFY(app.shows("“<b>llama-70b” (alice)"));
        app.find<QComboBox>("scaleDown")->setCurrentIndex(1);
        awaitCommand("State=DRAIN", "kube-scale-drain");
        app.click("back");

        ui::reconfigureSlurm(*opal.cluster, &app.window);
        awaitCommand("scontrol reconfigure", "kube-reconfigure");
        app.click("back");

        ui::restartWorkload(*opal.cluster, "statefulset.apps/slurm-controller", &app.window);
        awaitCommand("rollout restart statefulset.apps/slurm-controller", "kube-restart");
        carryOut("has marked slurm-controller for a restart");

        ui::restartWorker(*opal.cluster, "gpu-01", &app.window);
        awaitCommand("slurmd.log &&\n", "kube-restart-worker");
        carryOut("Deleted gpu-01");
        QVERIFY(!hasPod("gpu-01"));
        QCOMPARE(replicas(), "3");

        app.click("showActivity");
        app.select("changes", opal.audit().front().token);
        VERIFY_CONTAINS(app.find<ui::CodeBox>("changeText")->text(), u"slurmd.log &&\n");
        app.photograph("kube-activity");
    }
};

QTEST_MAIN(KubeActionsTest)
#include "kube_actions_test.moc"
