#include "cluster/kubernetes_feed.h"
#include "support/kube.h"

#include <QFile>
#include <QRandomGenerator>
#include <QScopeGuard>

using namespace gresdeck;
using namespace gresdeck::testing;
using kube::Role;

namespace {

/// The cluster is never opened: reading resources needs no Slurm.
Result<kube::ResourcesPtr> resourcesOf(const kube::Scope &scope)
{
    ScriptedUser user;
    Profile profile = kubelab::profile();
    profile.settings.kubernetes = scope;
    const auto cluster = makeCluster(profile, user);
    return await<kube::ResourcesPtr>(std::bind_front(&KubernetesFeed::read, cluster->kubernetes()));
}

QStringList namesOf(const QList<const kube::Pod *> &pods)
{
    QStringList names;
    for (const kube::Pod *pod : pods)
        names << pod->name;
    return names;
}

QByteArray space(const QString &name)
{
    return QString("---\n{apiVersion: v1, kind: Namespace, metadata: {name: %1}}\n").arg(name).toUtf8();
}

QByteArray pod(const QString &metadata, const QString &spec, const QString &status = "{}")
{
    return QString(
               "---\n{apiVersion: v1, kind: Pod, metadata: {%1}, spec: {nodeName: cpu-a, %2}, status: %3}\n")
        .arg(metadata, spec, status)
        .toUtf8();
}

QString running(const QString &container)
{
    return QString("containers: [{name: logfile, image: x}, {name: %1, image: x}]").arg(container);
}

} // namespace

/// Discovery and listing, through real kubectl and a real API server.
class KubeResourcesTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { isolate(); }

    void readsQuantities_data()
    {
        QTest::addColumn<double>("value");
        const QList<std::pair<const char *, double>> rows{{"960Gi", 960.0 * (1 << 30)},
                                                          {"1.5Ki", 1536},
                                                          {"500m", 0.5},
                                                          {"2k", 2000},
                                                          {"1M", 1e6},
                                                          {"1E", 1e18},
                                                          {"1E3", 1000},
                                                          {"12e-1", 1.2},
                                                          {".5", 0.5},
                                                          {"1.", 1},
                                                          {"+8", 8},
                                                          {"-1", -1},
                                                          {"0e9999", 0},
                                                          {"99Ei", 0x1p63}};
        for (const auto &[text, value] : rows)
            QTest::newRow(text) << value;
    }

    void readsQuantities()
    {
        QFETCH(double, value);
        QCOMPARE(kube::parseQuantity(QString::fromLatin1(QTest::currentDataTag())).value_or(qQNaN()), value);
    }

    void refusesWhatIsNoQuantity()
    {
        for (const QStringView text :
             {u"", u"Gi", u"1GB", u"1K", u"1gi", u"1 Gi", u"1,5", u"1e", u"1Gi\n", u"0x10", u"."})
            QVERIFY2(!kube::parseQuantity(text), qPrintable(text.toString()));
    }

    void findsSunk()
    {
        NEEDS_KUBERNETES();
        const auto found = resourcesOf(kubelab::scope());
        VERIFY_OK(found);
        const kube::Resources &resources = **found;
        QVERIFY(resources.manager && resources.denials.isEmpty());
        QCOMPARE(resources.manager->name + u' ' + resources.version, "SUNK 7.1.0");
        QCOMPARE(namesOf(resources.podsOf(Role::Worker)), QStringList({"gpu-01", "gpu-02", "gpu-03"}));
        for (const Role role : {Role::Controller, Role::Accounting, Role::Database, Role::Login}) {
            QCOMPARE(resources.podsOf(role).size(), 1);
            const kube::Workload *workload =
                resources.workloads.find(resources.podsOf(role).first()->workload);
            QVERIFY(workload && workload->role == role && workload->ready == 1);
        }
        QCOMPARE(resources.podsOf(Role::Login).first()->mainContainer, "sshd");

        const kube::Pod *worker = resources.podOfNode("gpu-02");
        QVERIFY(worker && worker->gpus == 8 && worker->nodeSet == u"slurm-h100");
        QCOMPARE(namesOf(resources.podsOn(worker->machine)), QStringList{"gpu-02"});
        QVERIFY(resources.machines.find(worker->machine)->gpus == 8);
        QVERIFY(!resources.machines.find("cpu-a")->gpus);
        const kube::NodeSet *set = resources.nodeSets.find("slurm-h100");
        QVERIFY(set && set->desired == 3 && set->feasible == 3 && set->ready == 3 && set->running == 0);
        QCOMPARE(resources.claims.find("slurm-state")->capacity, "32Gi");
    }

    void findsSlinky()
    {
        NEEDS_KUBERNETES();
        kubelab::stage(
            space("slinky") + R"(---
{apiVersion: slinky.slurm.net/v1beta1, kind: NodeSet, spec: {replicas: 2},
 metadata: {name: gpu, namespace: slinky, labels: {helm.sh/chart: slurm-1.2.1}},
 status: {observedGeneration: 1, desired: 2, readyReplicas: 1, slurmAllocated: 1}}
)"
            + pod(
                "name: slurm-worker-gpu-0, namespace: slinky, labels: {app.kubernetes.io/name: slurmd, "
                "nodeset.slinky.slurm.net/pod-hostname: gpu-0}, "
                "ownerReferences: [{apiVersion: slinky.slurm.net/v1beta1, kind: NodeSet, name: gpu, uid: u}]",
                running("slurmd"))
            + pod("name: controller, namespace: slinky, labels: {app.kubernetes.io/name: slurmctld}",
                  running("slurmctld")));
        const auto found = resourcesOf(kubelab::scope("admin", "slinky"));
        VERIFY_OK(found);
        const kube::Resources &resources = **found;
        QCOMPARE(resources.manager->name + u' ' + resources.version, "Slinky 1.2.1");
        const kube::Pod *worker = resources.podOfNode("gpu-0");
        QVERIFY(worker && !resources.podOfNode(worker->name));
        QCOMPARE(worker->mainContainer + u' ' + worker->nodeSet, "slurmd gpu");
        // Slinky leaves out a count of zero, and has none for feasible nodes.
        const kube::NodeSet *set = resources.nodeSets.find("gpu");
        QVERIFY(set->desired == 2 && set->ready == 1 && set->running == 1 && set->drained == 0
                && !set->feasible);
    }

    void findsSoperator()
    {
        NEEDS_KUBERNETES();
        kubelab::stage(
            space("soperator") + R"(---
{apiVersion: slurm.nebius.ai/v1alpha1, kind: NodeSet, metadata: {name: worker, namespace: soperator}, spec: {replicas: 4}}
)"
            + pod(
                R"(name: worker-0, namespace: soperator, labels: {slurm.nebius.ai/worker: "true", slurm.nebius.ai/nodeset: worker})",
                running("slurmd"))
            + pod("name: login-0, namespace: soperator, labels: {app.kubernetes.io/component: login}",
                  running("sshd")));
        const auto found = resourcesOf(kubelab::scope("admin", "soperator"));
        VERIFY_OK(found);
        const kube::Resources &resources = **found;
        QCOMPARE(resources.manager->name + resources.version, "Soperator");
        QCOMPARE(namesOf(resources.podsOf(Role::Login)), QStringList{"login-0"});
        QCOMPARE(resources.podOfNode("worker-0")->nodeSet, "worker");
        QVERIFY(resources.nodeSets.find("worker")->desired == 4 && !resources.nodeSets.find("worker")->ready);
    }

    void findsNoOperatorBehindACommonLabel()
    {
        NEEDS_KUBERNETES();
        kubelab::stage(
            space("web")
            + pod("name: ingress, namespace: web, labels: {app.kubernetes.io/component: controller}",
                  running("nginx")));
        const auto resources = resourcesOf(kubelab::scope("admin", "web"));
        VERIFY_OK(resources);
        QVERIFY(!(*resources)->manager);
        QCOMPARE(namesOf((*resources)->podsOf(Role::Other)), QStringList{"ingress"});
    }

    void namesPodStatesAsKubectlDoes()
    {
        NEEDS_KUBERNETES();
        const QStringList states{
            "running: {}", "waiting: {reason: CrashLoopBackOff}", "waiting: {reason: PodInitializing}",
            "terminated: {exitCode: 137, reason: OOMKilled}", "terminated: {exitCode: 1, reason: Error}"};
        const auto status = [](const QString &name, const QString &state) {
            return QString(R"({name: %1, image: x, imageID: "", ready: false, restartCount: 1, state: {%2}})")
                .arg(name, state);
        };
        QRandomGenerator random(8);
        const auto any = [&] { return states[random.bounded(states.size())]; };
        QByteArray pods = space("states");
        for (int index = 0; index < 40; ++index) {
            const QString init = index % 2 ? any() : "terminated: {exitCode: 0, reason: Completed}";
            pods += pod(QString("name: p%1, namespace: states").arg(index),
                        "initContainers: [{name: init, image: x}], " + running("main"),
                        QString("{phase: %1, initContainerStatuses: [%2], containerStatuses: [%3, %4]}")
                            .arg(index % 2 ? u"Pending" : u"Running", status("init", init),
                                 status("logfile", any()), status("main", any())));
        }
        kubelab::stage(pods);
        const auto resources = resourcesOf(kubelab::scope("admin", "states"));
        VERIFY_OK(resources);
        const QStringList lines =
            kubelab::kubectl({"get", "pods", "--namespace=states", "--no-headers"}).split(u'\n');
        QCOMPARE(lines.size(), 40);
        for (const QString &line : lines) {
            const QStringList cells = line.simplified().split(u' ');
            QCOMPARE((*resources)->pods.find(cells[0])->state, cells[2]);
        }
    }

    void saysWhichListsAreForbidden()
    {
        NEEDS_KUBERNETES();
        const auto found = resourcesOf(kubelab::scope("viewer"));
        VERIFY_OK(found);
        const kube::Resources &resources = **found;
        QCOMPARE(resources.podsOf(Role::Worker).size(), 3);
        QVERIFY(!resources.denied(u"pods") && !resources.denied(u"nodesets"));
        QVERIFY(resources.denied(u"events") && resources.denied(u"statefulsets")
                && resources.denied(u"sunkclusters"));
        QCOMPARE(resources.denied(u"nodes").value_or(kube::Denial()).sentence(),
                 R"(Kubernetes forbids viewer to "list" nodes.)");
    }

    void saysWhyNothingCanBeRead()
    {
        NEEDS_KUBERNETES();
        const auto stranger = resourcesOf(kubelab::scope("stranger"));
        VERIFY_CONTAINS(complaint(stranger), u"did not accept your login");
        QVERIFY(stranger.error().needsUser());
        VERIFY_CONTAINS(complaint(resourcesOf(kubelab::scope("absent"))), u"no such context");

        const QByteArray config = qgetenv("KUBECONFIG");
        const auto restore = qScopeGuard([&config] { qputenv("KUBECONFIG", config); });
        const auto with = [](const QByteArray &text) {
            qputenv("KUBECONFIG", writeFile("config", text).toUtf8());
            return resourcesOf(kubelab::scope());
        };
        const auto unreachable = with(readFile(QFile::decodeName(config)).replace(":6443", ":6444"));
        VERIFY_CONTAINS(complaint(unreachable), u"does not answer");
        QVERIFY(unreachable.error().isPassing());
        VERIFY_CONTAINS(complaint(with("contexts: [")), u"cannot read your kubeconfig");
    }
};

QTEST_GUILESS_MAIN(KubeResourcesTest)
#include "kube_resources_test.moc"
