#include "bundle/masking.h"
#include "support/cli.h"
#include "values/comparison.h"

#include <QDir>
#include <QJsonDocument>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QStringEncoder>

using namespace gresdeck;
using namespace gresdeck::testing;
using namespace gresdeck::values;

namespace {

QByteArray sample(const QString &name)
{
    return readFile(sourcePath("tests/data/values/" + name));
}

Result<Preview> previewOf(const QByteArray &yaml)
{
    return preview({{"v.yaml", yaml}}, bundle::masked);
}

Result<Preview> sitePreview(const QByteArray &last = {})
{
    return preview(
        {{"layers.yaml", sample("layers.yaml")}, {"site.yaml", sample("site.yaml")}, {"last.yaml", last}},
        bundle::masked);
}

QStringList idsOf(const QList<Finding> &findings)
{
    QStringList ids;
    for (const Finding &finding : findings)
        ids << finding.id;
    return ids;
}

/// "name = value @ file:line layer", and ≈ for what is approximate.
QStringList linesOf(const Definition &definition, const QString &section)
{
    QStringList lines;
    for (const Section &candidate : definition.sections) {
        for (const Setting &setting : candidate.id == section ? candidate.settings : QList<Setting>()) {
            lines << QString("%1 %2 %3 @ %4 %5")
                         .arg(setting.name, setting.approximation.isEmpty() ? u"=" : u"≈", setting.value,
                              setting.origin.text(), setting.layer)
                         .trimmed();
        }
    }
    return lines;
}

/// All that a preview shows of its definitions.
QStringList shownOf(const Preview &preview)
{
    QStringList lines;
    for (const Definition &definition : preview.definitions) {
        for (const Section &section : definition.sections)
            lines << linesOf(definition, section.id);
    }
    return lines;
}

QString affinity(const QString &expressions, const QString &moreTerms = {})
{
    return "affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: "
           "[{matchExpressions: ["
           + expressions + "]}" + moreTerms + "]}}}";
}

bool hasHelm()
{
    return QFileInfo(qEnvironmentVariable("GRESDECK_HELM")).isExecutable();
}

/// The values that real Helm gives to a chart, or its complaint.
Result<QJsonObject> helmReads(const QList<File> &files)
{
    writeFile("chart/templates/all.yaml", "# VALUES {{ toJson .Values }}\n");
    const QString chart = writeFile("chart/Chart.yaml", "apiVersion: v2\nname: chart\nversion: 1.0.0\n");
    QStringList arguments{"template", QFileInfo(chart).path()};
    for (const File &file : files)
        arguments << "-f" << writeFile("helm/" + file.name, file.bytes);
    const QByteArray said = execute(qEnvironmentVariable("GRESDECK_HELM"), arguments);
    const qsizetype start = said.indexOf("# VALUES ");
    if (start < 0)
        return failure(ErrorKind::Input, asText(said));
    return QJsonDocument::fromJson(said.sliced(start + 9)).object();
}

/// Writes values files whose few keys keep meeting, in all the styles of YAML.
class Author
{
public:
    explicit Author(quint32 seed) : m_random(seed) {}

    QByteArray file(int cases)
    {
        QString text = pick({"", "---\n", "# Values\n\n"});
        for (int document = m_random.bounded(3); document >= 0; --document) {
            m_anchors.clear();
            m_mapAnchors.clear();
            for (int index = 0; index < cases; ++index) {
                if (!oneIn(4))
                    text += QString("case%1:").arg(index) + block(2, 3);
            }
            text += document > 0 ? pick({"---\n", "...\n---\n", "--- # More\n---\n"}) : QString();
        }
        if (oneIn(3))
            text.chop(1);
        return (oneIn(3) ? "\xef\xbb\xbf" : "") + (oneIn(3) ? text.replace("\n", "\r\n") : text).toUtf8();
    }

private:
    bool oneIn(int count) { return m_random.bounded(count) == 0; }
    QString pick(const QStringList &choices) { return choices[m_random.bounded(int(choices.size()))]; }
    QString key() { return pick({"a", "b", "c", "\"a\"", "a.b/c", "7", "on"}); }

    QString scalar()
    {
        static const QStringList words =
            QString("y N yes No ON off oN true False tRue null Null ~ nUll 960Gi h100:8 10% 1:30 2001-01-01 "
                    "= .5_ ._5 "
                    "0o17 0x1F 0XfF 0b101 1e999 12345678901234567890123 1.10 'yes' \"8\" 'it''s' "
                    "\"a\\tb\\u00e9\" '' "
                    "a#b Zürich inf nan")
                .split(u' ')
            + QStringList{"two words", "!!str 017", "!!int \"17\"", "!!binary aGk="};
        if (oneIn(2))
            return pick(words);
        QString number = pick({"", "", "-", "+"}) + pick({"0", "0", "1", "8", "."});
        for (int more = m_random.bounded(4); more > 0; --more)
            number += pick({"0", "1", "7", "9", ".", "_", "e", "e-", "x"});
        return number;
    }

    QString mergeKey()
    {
        return "<<: "
               + (oneIn(3) ? "[*" + pick(m_mapAnchors) + ", *" + pick(m_mapAnchors) + u']'
                           : u'*' + pick(m_mapAnchors));
    }

    QString flow(int depth)
    {
        if (!m_anchors.isEmpty() && oneIn(25))
            return u'*' + pick(m_anchors);
        if (depth == 0 || oneIn(2))
            return scalar();
        const bool isMap = !oneIn(4);
        QStringList parts;
        for (int count = m_random.bounded(4); count > 0; --count) {
            const QString name = isMap ? key() + ": " : QString();
            parts << (isMap && !m_mapAnchors.isEmpty() && oneIn(12) ? mergeKey() : name + flow(depth - 1));
        }
        return isMap ? u'{' + parts.join(", ") + u'}' : u'[' + parts.join(", ") + u']';
    }

    /// What follows a colon or a dash, up to the end of its last line.
    QString block(int indent, int depth)
    {
        const QString margin(indent, u' ');
        if (depth == 0 || oneIn(5)) {
            if (oneIn(12))
                return u' ' + pick({"|", "|-", "|+", ">", ">-"}) + u'\n' + margin + "one: 1\n" + margin
                       + "# two\n" + pick({"", "\n"}) + margin + pick({"three\n", "  three\n\n"});
            return oneIn(12) ? QString("\n")
                             : u' ' + flow(depth) + pick({"\n", "\n", " # why\n", "  \n", "\n\n"});
        }
        const bool isMap = !oneIn(5);
        const QString anchor = depth == 1 && oneIn(8) ? QString("x%1").arg(m_count++) : QString();
        QString text = anchor.isEmpty() ? QString("\n") : " &" + anchor + u'\n';
        for (int count = 1 + m_random.bounded(3); count > 0; --count) {
            if (isMap && !m_mapAnchors.isEmpty() && oneIn(10)) {
                text += margin + mergeKey() + u'\n';
                continue;
            }
            text += margin + (isMap ? key() + u':' : QString("-"));
            text += block(indent + 2, depth - 1);
        }
        if (!anchor.isEmpty())
            m_anchors << anchor;
        if (!anchor.isEmpty() && isMap)
            m_mapAnchors << anchor;
        return text;
    }

    QRandomGenerator m_random;
    QStringList m_anchors;
    QStringList m_mapAnchors;
    int m_count = 0;
};

/// A namespace with NodeSets of these names and specs.
kube::Survey surveyOf(const QMap<QString, QByteArray> &specs, const QByteArray &errors = {})
{
    QJsonArray items;
    for (const auto &[name, spec] : specs.asKeyValueRange()) {
        items << QJsonObject{{"apiVersion", "sunk.coreweave.com/v1alpha1"},
                             {"kind", "NodeSet"},
                             {"metadata", QJsonObject{{"name", name}}},
                             {"spec", QJsonDocument::fromJson(spec).object()}};
    }
    return kube::readSurvey({"lab", "tenant-slurm"}, QJsonDocument(QJsonObject{{"items", items}}).toJson(),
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

class ValuesTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { isolate(); }

    void mergesAsHelmDoes()
    {
        if (!hasHelm())
            QSKIP("GRESDECK_HELM does not name helm: see tests/run.");
        constexpr int cases = 150;
        for (quint32 seed = 1; seed <= 12; ++seed) {
            Author author(seed);
            const QList<File> files{{"a.yaml", author.file(cases)},
                                    {"b.yaml", author.file(cases)},
                                    {"c.yaml", author.file(cases)}};
            const auto theirs = helmReads(files);
            const auto ours = readValues(files);
            VERIFY_OK(theirs);
            VERIFY_OK(ours);
            QVERIFY(theirs->size() > cases * 9 / 10);
            QCOMPARE(ours->root.entries.keys(), theirs->keys());
            for (const auto &[name, value] : ours->root.entries.asKeyValueRange()) {
                // Through text, since Qt holds a long whole number in either of two ways.
                const QByteArray both = QJsonDocument(QJsonArray{value.toJson(), theirs->value(name)})
                                            .toJson(QJsonDocument::Compact);
                const QJsonDocument pair = QJsonDocument::fromJson(both);
                QVERIFY2(pair[0] == pair[1], qPrintable(QString("Seed %1, %2: ").arg(seed).arg(name) + asText(both)));
            }
        }
    }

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
        row("initial-state", shared("initialState: @"), "idle.", "DRAIN");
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

    void readsFilesAsTheyAreSaved_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("finding");
        const QByteArray clean = sample("site.yaml");
        const auto changed = [&clean](const QByteArray &from, const QByteArray &to) {
            return QByteArray(clean).replace(from, to);
        };
        const auto encoded = [&changed](QStringConverter::Encoding encoding) -> QByteArray {
            return QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(asText(changed("\n", "\r\n")));
        };
        QTest::newRow("BOM") << "\xef\xbb\xbf" + clean << "";
        QTest::newRow("CRLF") << changed("\n", "\r\n") << "";
        QTest::newRow("CR") << changed("\n", "\r") << "";
        QTest::newRow("Notepad") << encoded(QStringConverter::Utf8).chopped(2) << "";
        QTest::newRow("no last newline") << clean.chopped(1) << "";
        QTest::newRow("empty lines at the end") << clean + "\n  \n\n"
                                                << "";
        QTest::newRow("spaces at the ends") << changed(":\n", ":  \n").replace("Gi\n", "Gi \n") << "";
        QTest::newRow("tabs at the ends")
            << changed(":\n", ":\t\n").replace("Gi\n", "Gi\t\n").replace("4\n", "4\t# four\n") << "";
        QTest::newRow("tabs after colons") << changed(": ", ":\t") << "";
        QTest::newRow("four spaces") << changed("  ", "    ").replace("- name", "-   name") << "";
        QTest::newRow("unindented lists")
            << changed("  - ", "- ").replace("  hostPath", "hostPath").replace("  mountPath", "mountPath")
            << "";
        QTest::newRow("all indented") << changed("\n", "\n  ") << "";
        QTest::newRow("markers") << changed("# Zürich", "---") + "...\n"
                                 << "";
        QTest::newRow("several documents") << clean + "---\n---\ncompute: {nodes: {}}\n---\n"
                                           << "";
        QTest::newRow("helm get values") << changed("# Zürich", "USER-SUPPLIED VALUES:") << "";
        QTest::newRow("UTF-16") << encoded(QStringConverter::Utf16LE) << "values-encoding";
        QTest::newRow("UTF-16BE") << encoded(QStringConverter::Utf16BE) << "values-encoding";
        QTest::newRow("Latin-1 comment") << changed("Zürich", "Z\xfcrich") << "values-encoding";
        QTest::newRow("tab on an empty line") << changed("# Zürich", "\t") << "values-tab";
 QTest::newRow("tab after a dash") << changed("- name: scratch\n          hostPath: {path: /nvme}", "-\t{name: scratch,\n          hostPath: {path: /nvme}}") << "values-tab";
 QTest::newRow("from a web page") << changed("  ", "\xc2\xa0 ") << "values-odd-space";
        QTest::newRow("joined with its BOM") << changed("compute:", "\xef\xbb\xbf"
                                                                    "compute:")
                                             << "values-odd-space";
    }

    void readsFilesAsTheyAreSaved()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, finding);
        const QList<File> files{{"layers.yaml", sample("layers.yaml")}, {"site.yaml", bytes}};
        const auto result = preview(files, bundle::masked);
        VERIFY_OK(result);
        QCOMPARE(shownOf(*result), shownOf(sitePreview().value()));
        QCOMPARE(idsOf(result->findings).join(u' '), finding);

        // There is a finding just where Helm would not read the same. It gets through some UTF-16 by luck.
        if (hasHelm() && !bytes.startsWith("\xfe\xff"))
            QCOMPARE(helmReads(files) == readValues(files)->root.toJson().toObject(), finding.isEmpty());
    }

    void takesEmptyFilesForNothing()
    {
        for (const char *empty : {"", "\n\n", "\xef\xbb\xbf", "# To do", "---\n", "{}", "null\r\n"}) {
            const auto result = sitePreview(empty);
            VERIFY_OK(result);
            QCOMPARE(shownOf(*result), shownOf(sitePreview().value()));
            QCOMPARE(idsOf(previewOf(empty).value().findings), QStringList{"values-not-sunk"});
        }
    }

    void namesTheLineAndCauseOfBrokenYaml_data()
    {
        QTest::addColumn<QByteArray>("yaml");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *name, const QByteArray &yaml, int line, const char *cause) {
            QTest::newRow(name) << yaml << line << cause;
        };
        row("tab", "a:\n\tb: 1\n", 2, "tab");
        row("tab after a value", "a:\n  b: 1\n\tc: 2\n", 3, "tab");
        row("too deep", "a:\n  b: 1\n   c: 2\n", 3, "indentation");
        row("too shallow", "a:\n    b: 1\n  c: 2\n", 3, "indentation");
        row("first key indented", "  a: 1\nb: 2\n", 2, "nothing above");
        row("no colon", "a: 1\nb\nc: 2\n", 2, "colon");
        row("no colon at the end", "a: 1\nb:2\n", 2, "colon");
        row("colon in a value", "a: 1\nb: why: so\n", 2, "colon");
        row("open quote", "a: 1\nb: \"x\nc: 2\n", 2, "quote");
        row("open bracket", "a: 1\nb: [x, y\nc: 2\n", 2, "bracket");
        row("stray comma", "{a: 1}\n,\n", 2, "nothing above");
        row("unknown alias", "a: 1\nb: *x\n", 2, "no anchor");
        row("alias of another document", "a: &x 1\n---\nb: *x\n", 3, "no anchor");
        row("endless alias", "a: &x\n  b: *x\n", 2, "own anchor");
        row("merging a word", "a:\n  <<: x\n", 2, "merge key");
        row("template", "a: 1\nb: {{ .Release.Name }}\n", 2, "template");
        row("conflict", "a: 1\n<<<<<<< HEAD\nb: 1\n=======\nb: 2\n>>>>>>> main\n", 2, "conflict");
        row("from a chat", "```yaml\na: 1\n```\n", 1, "Markdown");
 row("list", "# Hosts\n- a\n", 2, "keys");
        row("infinity", "a: 1\nb: .inf\n", 2, "number");
        row("colours", "a: 1\n\x1b[32mb: 2\n", 2, "U+001b");
        row("binary", QByteArray("a: 1\n\0\0", 7), 2, "UTF-8");
    }

    void namesTheLineAndCauseOfBrokenYaml()
    {
        QFETCH(QByteArray, yaml);
        QFETCH(int, line);
        QFETCH(QString, cause);
        const auto result = sitePreview(yaml);
        VERIFY_CONTAINS(complaint(result), QString("last.yaml:%1: ").arg(line));
        VERIFY_CONTAINS(complaint(result), cause);
        QCOMPARE(result.error().kind, ErrorKind::Input);
        // Helm silently drops what follows the end of the first map.
        if (hasHelm() && cause != u"nothing above")
            VERIFY_CONTAINS(complaint(helmReads({{"v.yaml", yaml}})), "failed to parse");
    }

    void refusesWhatRunsAway()
    {
        QString lists = "a0: &a0 [x]\n";
        QString merges = "a0: &a0 {k: x}\n";
        QString chain = merges;
        QString layers = "compute:\n nodes:\n  top: {enabled: true, definitions: [a60]}\n  a0: {}\n";
        for (int level = 1; level <= 200; ++level) {
            lists += QString("a%1: &a%1 [*a%2, *a%2]\n").arg(level).arg(level - 1);
            merges += QString("a%1: &a%1 {<<: [*a%2, *a%2]}\n").arg(level).arg(level - 1);
            chain += QString("a%1: &a%1 {k: *a%2}\n").arg(level).arg(level - 1);
            layers += QString("  a%1: {definitions: [a%2, a%2]}\n").arg(level).arg(level - 1);
        }
        const QByteArray longText =
            "a: &a " + QByteArray(1 << 20, 'x') + "\nb: [" + QByteArray("*a, ").repeated(99) + ']';
        for (const QByteArray &yaml : {lists.toUtf8(), merges.toUtf8(), layers.toUtf8(), longText})
            VERIFY_CONTAINS(complaint(previewOf(yaml)), "limit of 200");
        for (const QByteArray &yaml : QByteArrayList{chain.toUtf8(), "a: " + QByteArray(100'000, '['),
                                                     "a:\n" + QByteArray("- ").repeated(500'000)})
            VERIFY_CONTAINS(complaint(previewOf(yaml)), "limit of 100 levels");
        VERIFY_OK(previewOf("a: " + QByteArray(mostLevels - 1, '[') + QByteArray(mostLevels - 1, ']')));
        VERIFY_CONTAINS(complaint(previewOf((QByteArray(600, 'k') + ": {").repeated(2) + "a: 1}}")), "limit of 1000 characters");
 VERIFY_CONTAINS(complaint(previewOf(QByteArray(mostBytes + 1, '#'))), "limit of 2 MiB");
        VERIFY_CONTAINS(cli({"values", "/dev/zero"}).errors, "limit of 2 MiB");
    }

    void survivesDamagedFiles()
    {
        const QByteArray clean = sample("layers.yaml") + "---\n" + sample("site.yaml");
        const QByteArrayList scraps =
            QByteArray("|\n|\t| |- |: |[|]|{|}|,|\"|'|&x |*whole|<<: |#|~|? |!|>|---\n|\xff").split('|');
        QRandomGenerator random(8);
        int refused = 0;
        constexpr int rounds = 600;
        for (int round = 0; round < rounds; ++round) {
            QByteArray yaml = clean;
            for (int count = 1 + random.bounded(2); count > 0; --count) {
                const qsizetype position = random.bounded(yaml.size());
                const int length = random.bounded(6);
                yaml.replace(position, length, scraps[random.bounded(scraps.size())]);
            }
            const auto result = previewOf(yaml);
            refused += int(!result);
            QVERIFY2(result
                         || result.error().message.contains(QRegularExpression(R"(\Av\.yaml:[1-9]\d*: \w)")),
                     yaml);
        }
        QVERIFY(refused > rounds / 10 && refused < rounds * 9 / 10);
    }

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
        const Comparison comparison =
            compare(sitePreview("compute: {nodes: {cpu: null}}").value(),
                    surveyOf({{"slurm-h100", QByteArray(runningH100).replace(from.toUtf8(), to.toUtf8())}}));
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
            compare(site, surveyOf({{"prod-big-h100", "{}"}, {"prod-h100", runningH100}}));
        QStringList lines;
        for (const Difference &one : comparison.differences)
            lines << one.definition + u'/' + one.nodeSet + u' ' + one.running;
        QCOMPARE(lines, QStringList({"cpu/ absent", "/prod-big-h100 present"}));

        QVERIFY(!compare(site, surveyOf({})).isMade);
        const Comparison denied = compare(
            site,
            surveyOf(
                {},
                R"(Error from server (Forbidden): nodesets.sunk.coreweave.com is forbidden: )"
                R"(User "eve" cannot list resource "nodesets" in API group "sunk.coreweave.com" in the namespace "tenant-slurm")"));
        QVERIFY(!denied.isMade);
        VERIFY_CONTAINS(denied.notChecked.value(0).why, "\"list\" nodesets");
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

QTEST_GUILESS_MAIN(ValuesTest)
#include "values_test.moc"
