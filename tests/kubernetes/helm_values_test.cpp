#include "support/cli.h"
#include "support/values_samples.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>

using namespace gresdeck;
using namespace gresdeck::testing;
using namespace gresdeck::helm;

namespace {

QString affinity(const QString &expressions, const QString &moreTerms = {})
{
    return "affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: "
           "[{matchExpressions: ["
           + expressions + "]}" + moreTerms + "]}}}";
}

} // namespace

class HelmValuesTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { isolate(); }

    void showsEachValueWithItsOrigin()
    {
        const auto result = sitePreview();
        VERIFY_OK(result);
        QCOMPARE(idsOf(result->findings), QStringList());
        QCOMPARE(result->definitions.size(), 2);

        const Definition &h100 = result->definitions[1];
        QCOMPARE(h100.origin.text(), "site.yaml:6");
        QCOMPARE(h100.layers, QStringList({"hopper", "reserved"}));
        QCOMPARE(h100.gpus, 8);
        QCOMPARE(h100.image, "registry.example.org:5000/slurmd:25.05");
        QCOMPARE(h100.features, QStringList({"gpu", "ib"}));
        QCOMPARE(h100.partitions, QStringList({"everything", "h100"}));
        QCOMPARE(h100.approximations, QStringList());
        QCOMPARE(linesOf(h100, "general"),
                 QStringList({"replicas = 2 @ layers.yaml:46 reserved",
                              "image.repository = registry.example.org:5000/slurmd @ layers.yaml:23 hopper",
                              "image.tag = 25.05 @ layers.yaml:24 hopper",
                              "gresGpu = h100:8 @ layers.yaml:20 hopper",
                              "RealMemory = 983040 MiB @ layers.yaml:32 hopper",
                              "initialState = drain @ layers.yaml:10"}));
        QVERIFY(linesOf(h100, "resources").contains("requests.memory = 960Gi @ layers.yaml:32 hopper"));
        QCOMPARE(linesOf(h100, "env"), QStringList({"NCCL_DEBUG = WARN @ layers.yaml:26 hopper",
                                                    "HF_TOKEN = [masked] @ layers.yaml:28 hopper"}));
        QCOMPARE(linesOf(h100, "affinity"),
                 QStringList({"node.coreweave.cloud/state = In production @ the chart",
                              "gpu.nvidia.com/class = In H100 @ layers.yaml:44 hopper",
                              "node.coreweave.cloud/reserved = In r17 @ layers.yaml:54 reserved"}));
        QCOMPARE(linesOf(h100, "tolerations"),
                 QStringList({"gpu = operator: Exists @ layers.yaml:38 hopper",
                              "reserved = operator: Exists @ layers.yaml:48 reserved"}));
        QCOMPARE(linesOf(h100, "volumes"),
                 QStringList({"home = nfs: {path: /home, server: files.example.org} @ layers.yaml:4",
                              "scratch = hostPath: {path: /nvme} @ site.yaml:10"}));
        QCOMPARE(linesOf(h100, "mounts"),
                 QStringList({"/home = scratch @ site.yaml:13", "/scratch = scratch @ layers.yaml:15"}));
        QCOMPARE(linesOf(h100, "s6"),
                 QStringList({"tools.script = #!/bin/sh\napt-get install -y htop\n @ site.yaml:31",
                              "tools.type = oneshot @ site.yaml:30"}));

        const Definition &cpu = result->definitions[0];
        QCOMPARE(cpu.replicas, 4);
        QCOMPARE(cpu.gpus, 0);
        QCOMPARE(cpu.realMemoryMib, 61440);
        QCOMPARE(cpu.initialState, "idle");
        QCOMPARE(linesOf(cpu, "mounts").value(0), "/home = home @ layers.yaml:7");
        VERIFY_CONTAINS(linesOf(cpu, "features").value(0), "node.coreweave.cloud/class");
    }

    // Between files a list is replaced; between layers it adds up.
    void appliesFilesAndThenLayers()
    {
        const auto h100 = [](const QByteArray &nodes) {
            return sitePreview("compute: {nodes: {" + nodes + "}}").value().definitions.constLast();
        };
        QCOMPARE(h100("h100: {definitions: [reserved, hopper]}").replicas, 1);
        QCOMPARE(h100("h100: {replicas: 0}").replicas, 0);
        QCOMPARE(h100("h100: {enabled: false}").name, "cpu");
        QCOMPARE(h100("h100: null").name, "cpu");
        QCOMPARE(h100("hopper: {staticFeatures: [new]}").features, QStringList{"new"});
        QCOMPARE(h100("h100: {staticFeatures: [new, ib]}").features, QStringList({"gpu", "ib", "new"}));
        QCOMPARE(h100("h100: {gresGpu: null}").gresGpu, QString());
        QCOMPARE(h100("h100: {realMemory: 900000}").realMemoryMib, 900000);
        QCOMPARE(h100("hopper: {image: {repository: null, name: extras}}").image, "extras:25.05");

        const Definition preset = h100("h100: {definitions: [a-preset]}");
        QVERIFY(!preset.replicas && !preset.gpus && !preset.realMemoryMib);
        VERIFY_CONTAINS(preset.approximations.value(0), "a-preset");
    }

    void marksWhatIsApproximate_data()
    {
        QTest::addColumn<QString>("compute");
        QTest::addColumn<QString>("line");
        QTest::newRow("lists") << "nodes: {h100: {env: [{name: NCCL_DEBUG, value: INFO}]}}"
                               << "NCCL_DEBUG ≈ INFO";
        QTest::newRow("null") << "nodes: {h100: {replicas: null}}"
                              << "replicas ≈ null";
        QTest::newRow("nested") << "nodes: {deep: {dnsPolicy: None}, hopper: {definitions: [deep]}}"
                                << "dnsPolicy ≈ None";
        QTest::newRow("reserve") << "reservedMemory: 4Gi"
                                 << "RealMemory ≈ 983040 MiB";
        QTest::newRow("rounding") << "nodes: {h100: {resources: {limits: {memory: 1T}}}}"
                                  << "RealMemory ≈ 953674 MiB";
        QTest::newRow("repeated key")
            << "nodes: {h100: {" + affinity("{key: gpu.nvidia.com/class, operator: In, values: [H200]}")
                   + "}}"
            << "gpu.nvidia.com/class ≈ In H100, H200";
    }

    void marksWhatIsApproximate()
    {
        QFETCH(QString, compute);
        QFETCH(QString, line);
        const auto result = sitePreview("compute: {" + compute.toUtf8() + '}');
        VERIFY_OK(result);
        VERIFY_CONTAINS(shownOf(*result).join(u'\n'), line);
        QCOMPARE(result->definitions[0].approximations.size(), 0);
        QCOMPARE(result->definitions[1].approximations.size(), 1);
    }

    void listsPartitions()
    {
        const auto partitions = [](const QByteArray &compute) {
            const Preview result = sitePreview("compute: {" + compute + '}').value();
            QStringList lines;
            for (const Partition &partition : result.partitions) {
                lines << partition.name
                             + (partition.approximation.isEmpty() ? QString(" = ") : QString(" ≈ "))
                             + partition.nodeSets.join(u',') + u' ' + partition.settings;
            }
            return lines.join(u'|');
        };
        QCOMPARE(partitions(""), "everything = h100,cpu Default=YES|cpu = cpu MaxTime=12:00:00|h100 = h100 ");
        QCOMPARE(partitions("autoPartition: {enabled: no}, partitionBaseConfig: Default=NO State=UP"),
                 "everything = h100,cpu Default=YES State=UP");
        QCOMPARE(partitions("partitions: {everything: null}, nodes: {cpu: {createPartition: false}}"),
                 "h100 = h100 ");
        QCOMPARE(
            partitions("autoPartition: {enabled: no}, partitions: [{name: old, nodes: ALL, default: true}]"),
            "old ≈ cpu,h100 default=YES");
    }

    // Each row is what stands under compute, on the file's third line: once with a mistake, and once nearly.
    void warnsOfMistakes_data()
    {
        QTest::addColumn<QString>("form");
        QTest::addColumn<QString>("wrong");
        QTest::addColumn<QString>("right");
        int count = 0;
        const auto row = [&count](const char *id, const QString &form, const QString &wrong,
                                  const QString &right) {
            QTest::addRow("values-%s %d", id, ++count) << form << wrong << right;
        };
        const auto own = [](const QString &keys, const QString &others = {}) {
            return "nodes: {a: {enabled: true, " + keys + u'}' + others + u'}';
        };
        const auto shared = [](const QString &keys) { return "nodes: {a: {enabled: true}}, " + keys; };
        const QString limit = "resources: {limits: {sunk.coreweave.com/accelerator: '8'}}";

        row("pyxis-capability", shared("pyxis: {enabled: true, securityContext: {capabilities: {add: [@]}}}"),
            "SYS_NICE", "SYS_ADMIN");
        row("pyxis-capability", shared("pyxis: {enabled: @}"), "true", "false");
        row("pyxis-capability", shared("pyxis: {enabled: true}, securityContext: {privileged: @}"), "false",
            "true");
        row("pyxis-capability", shared("securityContext: {capabilities: {add: [@]}}"), "IPC_LOCK",
            "IPC_LOCK, SYS_ADMIN");
        row("gpu-count", own("gresGpu: @, " + limit), "h100:4", "h100:8");
        row("gpu-count", own("gresGpu: @, " + limit), "null", "8");
        row("gpu-count", own("gresGpu: l4, resources: {limits: {@: 1}}"), "rdma/ib", "nvidia.com/gpu");
        row("gres", own("gresGpu: @, " + limit), "gpu:h100:8", "1g.10gb:8");
        row("request-above-limit", own("resources: {limits: {memory: 1Ti}, requests: {memory: @}}"), "1025Gi",
            "1024Gi");
        row("request-above-limit", own("resources: {limits: {cpu: 1.1}, requests: {cpu: @}}"), "1101m",
            "1100m");
        row("request-above-limit",
            own("definitions: [b], resources: {limits: {memory: @}}",
                ", b: {resources: {requests: {memory: 1Gi}}}"),
            "1G", "2G");
        row("quantity", own("resources: {limits: {memory: @}}"), "960GB", "960G");
        row("quantity", own("resources: {limits: {memory: @}}"), "512m", "512M");
        row("quantity", own("resources: {requests: {cpu: @}}"), "-1", ".5");
        row("quantity", own("realMemory: @"), "900 Gi", "900Gi");
        row("quantity", shared("reservedMemory: @"), "4gi", "'0'");
        row("mount-without-volume",
            "volumes: [{name: data}], " + own("volumeMounts: [{name: @, mountPath: /d}]"), "date", "data");
        row("mount-without-volume",
            "volumeMounts: [{name: gone, mountPath: /d}], "
                + own("volumes: [{name: v}], volumeMounts: [{name: v, mountPath: @}]"),
            "/e", "/d");
        row("item", own("env: [{name: A}, {name: @}]"), "A", "B");
        row("item", own("volumes: [{name: v}], volumeMounts: [{name: v, @: /d}]"), "path", "mountPath");
        row("env-not-text", own("env: [{name: A, value: @}]"), "off", "'off'");
        row("unknown-layer", own("definitions: [@]", ", base: {}"), "bsae", "base");
        row("cyclic-layer", own("definitions: [b]", ", b: {definitions: [@]}"), "b", "");
        row("cyclic-layer", own("definitions: [@]", ", b: {}"), "b, a", "b, b");
        row("enabled-layer", own("definitions: [b]", ", b: {enabled: @}"), "true", "false");
        row("nested-layer", own("definitions: [b]", ", b: {@: [c]}, c: {}"), "definitions", "staticFeatures");
        row("s6-type", shared("s6: {x: {type: @}}"), "one-shot", "oneshot");
        row("s6-type", shared("s6: @"), "{x: {script: ls}}", "[]");
        row("max-unavailable", shared("maxUnavailable: @"), "101%", "100%");
        row("max-unavailable", shared("maxUnavailable: @"), "1.5", "150");
        row("max-unavailable", shared("maxUnavailable: @"), "0", "'1'");
        row("initial-state", shared("initialState: @"), "idle.", "drain");
        row("initial-state", shared("initialState: @"), "Idle", "idle");
        row("initial-state", own("initialState: @"), "DRAIN", "drain");
        row("curly-quotes", own("env: [{name: A, value: @}]"), "“1”", "'“1”'");
        row("replicas", own("replicas: @"), "-1", "0");
        row("numeric-tag", own("image: {tag: @}"), "25.10", "25.10.1");
        row("type", "nodes: {a: {enabled: @}}", "'false'", "on");
        row("type", own("definitions: @", ", b: {}"), "b", "[b]");
        row("type", own(affinity("{key: k, operator: In, values: [@]}")), "[RESERVATION]", "r17");
        row("misspelt-key", own("@: 1"), "replica", "skuCpu");
        row("node-selector", own("nodeSelector: {@}"), "pool: cpu", "");
        row("preferred-affinity",
            own("affinity: {nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [@]}}"),
            "{weight: 1}", "");
        row("extra-terms", own(affinity("{key: k, operator: Exists}", "@")), ", {matchExpressions: []}", "");
        row("repeated-expression",
            own("definitions: [b], " + affinity("{key: @, operator: In, values: [p]}"),
                ", b: {" + affinity("{key: k, operator: In, values: [q]}") + u'}'),
            "k", "l");
        row("state-override", own(affinity("{key: node.coreweave.cloud/state, operator: In, values: [@]}")),
            "triage", "production");
        row("partition-nodes", own("replicas: 1", ", b: {}") + ", partitions: {p: Nodes=@}", "b", "a");
        row("default-partitions", shared("partitions: {p: Default=YES, q: default=@}"), "yes", "no");
        row("duplicate-key", own("replicas: 1, @: 1"), "replicas", "weight");
        row("late-merge-key", "x: &x {replicas: 1}, " + own("@"), "replicas: 2, <<: *x",
            "<<: *x, replicas: 2");
        row("none-enabled", "nodes: {a: {enabled: @}}", "n", "y");
    }

    void warnsOfMistakes()
    {
        QFETCH(QString, form);
        QFETCH(QString, wrong);
        QFETCH(QString, right);
        const auto with = [&form](const QString &part) {
            return previewOf("# Values\ncompute:\n  {" + QString(form).replace(u'@', part).toUtf8() + "}\n");
        };
        const auto mistaken = with(wrong);
        VERIFY_OK(mistaken);
        QCOMPARE(idsOf(mistaken->findings), QString::fromUtf8(QTest::currentDataTag()).split(u' ').first(1));
        QVERIFY(mistaken->findings[0].evidence.value(0).startsWith("v.yaml:3: "));
        QVERIFY(!mistaken->findings[0].fixes.isEmpty());
        const auto nearMiss = with(right);
        VERIFY_OK(nearMiss);
        QCOMPARE(idsOf(nearMiss->findings), QStringList());
    }

    void reportsALayersMistakeOnce()
    {
        const auto shared = sitePreview(
            "compute: {nodes: {twin: {enabled: true, definitions: [hopper]}, hopper: {gresGpu: 'h100:4'}}}");
        VERIFY_OK(shared);
        QCOMPARE(idsOf(shared->findings), QStringList{"values-gpu-count"});
        VERIFY_CONTAINS(shared->findings[0].explanation, "h100, twin");
        QCOMPARE(shared->findings[0].evidence,
                 QStringList(
                     {"last.yaml:1: gresGpu: h100:4", "layers.yaml:33: sunk.coreweave.com/accelerator: 8"}));
    }

    void commandLineNeedsNoCluster()
    {
        const QString layers = sourcePath("tests/data/values/layers.yaml");
        const QByteArray site =
            sample("site.yaml").replace("replicas: 4", "env: [{name: \"A\\nError: \\e[2J\", value: 1}]");
        const Reply json = cli({"--json", "values", layers, "-"}, site);
        QCOMPARE(json.status, 0);
        const QJsonDocument document = QJsonDocument::fromJson(json.output);
        const QJsonValue h100 = document["nodesets"][1];
        QCOMPARE(h100["name"], "h100");
        QCOMPARE(h100["replicas"], 2);
        QCOMPARE(h100["gres_gpu"], "h100:8");
        QCOMPARE(h100["real_memory_mib"], 983040);
        QCOMPARE(h100["settings"][0], QJsonObject({{"section", "general"},
                                                   {"name", "replicas"},
                                                   {"value", "2"},
                                                   {"file", layers},
                                                   {"line", 46},
                                                   {"layer", "reserved"},
                                                   {"approximation", QJsonValue()}}));
        QVERIFY(document["nodesets"][0]["replicas"].isNull());
        QVERIFY(document["nodesets"][0]["gres_gpu"].isNull());
        QCOMPARE(document["partitions"][0]["default"], true);
        QCOMPARE(document["findings"][0]["id"], "values-env-not-text");
        QVERIFY(document["differences"].isNull());

        const Reply text = cli({"values", layers, "-"}, site);
        QCOMPARE(text.status, 0);
        VERIFY_CONTAINS(text.output.simplified(), "replicas " + layers + ":46 (reserved) 2 ");
        VERIFY_CONTAINS(text.output, "| apt-get install -y htop\n");
        VERIFY_CONTAINS(text.output, "\nError: The value of A");
        QCOMPARE(text.output.count("\nError"), 1);
        QVERIFY(!text.output.contains('\x1b') && !(text.output + json.output).contains("hunters"));

        for (const auto &[path, cause] : QMap<QString, QString>{
                 {writeFile("broken.yaml", "a:\n\tb: 1\n"), ":2: "},
                 {QDir::homePath(), ": This is a folder"},
                 {layers + ".old",
                  ": It cannot be read"}}.toStdMap()) {
            const Reply refused = cli({"--json", "values", layers, path});
            QCOMPARE(refused.status, 1);
            QCOMPARE(refused.output, "");
            VERIFY_CONTAINS(refused.errors, path + cause);
        }
        QCOMPARE(cli({"values"}).status, 2);
    }
};

QTEST_GUILESS_MAIN(HelmValuesTest)
#include "helm_values_test.moc"
