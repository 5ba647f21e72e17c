#include "kubernetes/helm/comparison.h"
#include "support/cli.h"
#include "support/values_samples.h"

#include <QJsonDocument>

using namespace gresdeck;
using namespace gresdeck::testing;
using namespace gresdeck::helm;

namespace {

/// A namespace with NodeSets of these names and specs.
kube::Resources resourcesOf(const QMap<QString, QByteArray> &specs, const QByteArray &errors = {})
{
    QJsonArray items;
    for (const auto &[name, spec] : specs.asKeyValueRange()) {
        items << QJsonObject{{"apiVersion", "sunk.coreweave.com/v1alpha1"},
                             {"kind", "NodeSet"},
                             {"metadata", QJsonObject{{"name", name}}},
                             {"spec", QJsonDocument::fromJson(spec).object()}};
    }
    return kube::readResources({"lab", "tenant-slurm"}, QJsonDocument(QJsonObject{{"items", items}}).toJson(),
                               errors)
        .value();
}

// The samples' h100, as Kubernetes rewrites it, and with additions such as a chart's.
const QByteArray runningH100 = R"({"replicas": 2, "template": {"spec": {
    "affinity": {"nodeAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": {"nodeSelectorTerms": [
        {"matchExpressions": [{"key": "node.coreweave.cloud/state", "operator": "In", "values": ["production"]},
                              {"key": "node.coreweave.cloud/reserved", "operator": "In", "values": ["r17"]},
                              {"key": "gpu.nvidia.com/class", "operator": "In", "values": ["H100"]}]}]}}},
    "tolerations": [{"key": "reserved", "operator": "Exists"}, {"key": "gpu", "operator": "Exists"}],
    "volumes": [{"name": "home", "nfs": {"server": "files.example.org", "path": "/home"}},
                {"name": "scratch", "hostPath": {"path": "/nvme", "type": ""}}, {"name": "munge"}],
    "containers": [{"name": "munged", "image": "munge"}, {
        "name": "slurmd", "image": "registry.example.org:5000/slurmd:25.05",
        "env": [{"name": "HF_TOKEN", "value": "two hunters"}, {"name": "NCCL_DEBUG", "value": "WARN"}],
        "volumeMounts": [{"name": "scratch", "mountPath": "/home"}, {"name": "scratch", "mountPath": "/scratch"}],
        "resources": {"limits": {"memory": "983040Mi", "sunk.coreweave.com/accelerator": "8"},
                      "requests": {"cpu": "110", "memory": "960Gi", "sunk.coreweave.com/accelerator": "8"}}}]}}})";

} // namespace

/// Where the running NodeSets differ from the values files.
class HelmComparisonTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { isolate(); }

    void comparesWithRunningNodeSets_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("difference");
        QTest::newRow("the same") << "munge"
                                  << "other"
                                  << "";
        QTest::newRow("pinned") << ":25.05"
                                << ":25.05@sha256:0a"
                                << "";
        QTest::newRow("low profile") << R"("110", "memory": "960Gi")"
                                     << R"("10", "memory": "10Gi")"
                                     << "";
        QTest::newRow("replicas") << R"("replicas": 2)"
                                  << R"("replicas": 0)"
                                  << "replicas: 2 | 0 @ layers.yaml:46";
        QTest::newRow("no replicas") << R"("replicas": 2,)"
                                     << ""
                                     << "replicas: 2 | not set @ layers.yaml:46";
        QTest::newRow("image") << ":25.05"
                               << ":24.11"
                               << "image: registry.example.org:5000/slurmd:25.05 | "
                                  "registry.example.org:5000/slurmd:24.11 @ layers.yaml:24";
        QTest::newRow("limit") << "983040Mi"
                               << "900Gi"
                               << "resources.limits.memory: 960Gi | 900Gi @ layers.yaml:32";
        QTest::newRow("request") << "110"
                                 << "10"
                                 << "resources.requests.cpu: 110 | 10 @ layers.yaml:36";
        QTest::newRow("variable") << "WARN"
                                  << "INFO"
                                  << "env.NCCL_DEBUG: WARN | INFO @ layers.yaml:26";
        QTest::newRow("secret") << "two hunters"
                                << "one hunter"
                                << "env.HF_TOKEN: [masked] | differs in what is not shown @ layers.yaml:28";
        QTest::newRow("affinity")
            << R"("r17")"
            << R"("r17", "r18")"
            << "affinity.node.coreweave.cloud/reserved: In r17 | In r17, r18 @ layers.yaml:54";
        QTest::newRow("toleration") << R"("gpu",)"
                                    << R"("tpu",)"
                                    << "tolerations.gpu: operator: Exists | not set @ layers.yaml:38";
        QTest::newRow("volume")
            << R"("/nvme", "type": "")"
            << R"("/ssd")"
            << "volumes.scratch: hostPath: {path: /nvme} | hostPath: {path: /ssd} @ site.yaml:10";
        QTest::newRow("mount") << R"("/scratch")"
                               << R"("/tmp")"
                               << "volumeMounts./scratch: scratch | not set @ layers.yaml:15";
    }

    void comparesWithRunningNodeSets()
    {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, difference);
        const Comparison comparison = compare(
            sitePreview("compute: {nodes: {cpu: null}}").value(),
            resourcesOf({{"slurm-h100", QByteArray(runningH100).replace(from.toUtf8(), to.toUtf8())}}));
        QVERIFY(comparison.isMade);
        QStringList lines;
        for (const Difference &one : comparison.differences)
            lines << one.setting + ": " + one.inFiles + " | " + one.running + " @ " + one.origin.text();
        QCOMPARE(lines.join(u'\n'), difference);
    }

    void pairsNodeSetsByName()
    {
        const Preview site = sitePreview().value();
        const Comparison comparison =
            compare(site, resourcesOf({{"prod-big-h100", "{}"}, {"prod-h100", runningH100}}));
        QStringList lines;
        for (const Difference &one : comparison.differences)
            lines << one.definition + u'/' + one.nodeSet + u' ' + one.running;
        QCOMPARE(lines, QStringList({"cpu/ absent", "/prod-big-h100 present"}));

        QVERIFY(!compare(site, resourcesOf({})).isMade);
        const Comparison denied = compare(
            site,
            resourcesOf(
                {},
                R"(Error from server (Forbidden): nodesets.sunk.coreweave.com is forbidden: )"
                R"(User "eve" cannot list resource "nodesets" in API group "sunk.coreweave.com" in the namespace "tenant-slurm")"));
        QVERIFY(!denied.isMade);
        VERIFY_CONTAINS(denied.notChecked.value(0).why, "\"list\" nodesets");
    }

    void commandLineComparesWithACluster()
    {
        const QByteArray yaml = "compute: {nodes: {h100: {enabled: true, replicas: 999}}}";
        const Reply demo = cli({"--demo", "--json", "values", "-"}, yaml);
        QCOMPARE(demo.status, 0);
        const QJsonValue difference = QJsonDocument::fromJson(demo.output)["differences"][0];
        QCOMPARE(difference["nodeset"], "slurm-h100");
        QCOMPARE(difference["in_files"], "999");
        VERIFY_CONTAINS(cli({"--demo", "values", "-"}, yaml).output.simplified(), "slurm-h100 replicas 999");

        const Reply plain = cli({"--local", "values", "-"}, yaml);
        QCOMPARE(plain.status, 0);
        VERIFY_CONTAINS(plain.output, "not set up as a cluster on Kubernetes");

        // Its PATH has no kubectl. The preview is still given.
        const Reply cutOff = cli(
            {"--local", "--kube-namespace", "slurm", "--kube-context", "lab", "--json", "values", "-"}, yaml);
        QVERIFY(cutOff.status > 0);
        VERIFY_CONTAINS(cutOff.errors, "kubectl");
        const QJsonDocument document = QJsonDocument::fromJson(cutOff.output);
        QCOMPARE(document["nodesets"][0]["replicas"], 999);
        QVERIFY(document["differences"].isNull());
    }
};

QTEST_GUILESS_MAIN(HelmComparisonTest)
#include "helm_comparison_test.moc"
