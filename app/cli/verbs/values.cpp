#include "cli/verb.h"

#include "base/text.h"
#include "cluster/kubernetes_feed.h"
#include "diagnosis/bundle/masking.h"
#include "diagnosis/bundle/report.h"
#include "kubernetes/helm/comparison.h"
#include "platform/system.h"

namespace gresdeck::cli {
namespace {

using namespace helm;

Result<Preview> previewOf(QStringList paths)
{
    std::ranges::replace(paths, QString("-"), platform::standardInputPath());
    return loadFiles(paths).and_then([](const QList<File> &files) { return preview(files, bundle::masked); });
}

QJsonObject located(const Origin &origin, QJsonObject object)
{
    object.insert("file", origin.line > 0 ? origin.file : QJsonValue());
    object.insert("line", origin.line > 0 ? origin.line : QJsonValue());
    return object;
}

QJsonObject definitionJson(const Definition &definition)
{
    QJsonArray settings;
    for (const Section &section : definition.sections) {
        for (const Setting &setting : section.settings) {
            settings << located(setting.origin, {{"section", section.id},
                                                 {"name", setting.name},
                                                 {"value", setting.value},
                                                 {"layer", orNull(setting.layer)},
                                                 {"approximation", orNull(setting.approximation)}});
        }
    }
    return located(definition.origin,
                   {{"name", definition.name},
                    {"layers", QJsonArray::fromStringList(definition.layers)},
                    {"replicas", orNull(definition.replicas)},
                    {"image", orNull(definition.image)},
                    {"gres_gpu", orNull(definition.gresGpu)},
                    {"gpus", orNull(definition.gpus)},
                    {"real_memory_mib", orNull(definition.realMemoryMib)},
                    {"features", QJsonArray::fromStringList(definition.features)},
                    {"initial_state", orNull(definition.initialState)},
                    {"partitions", QJsonArray::fromStringList(definition.partitions)},
                    {"settings", settings},
                    {"approximations", QJsonArray::fromStringList(definition.approximations)}});
}

QJsonObject partitionJson(const helm::Partition &partition)
{
    return located(partition.origin, {{"name", partition.name},
                                      {"nodesets", QJsonArray::fromStringList(partition.nodeSets)},
                                      {"settings", orNull(partition.settings)},
                                      {"default", partition.isDefault},
                                      {"automatic", partition.isAutomatic},
                                      {"approximation", orNull(partition.approximation)}});
}

QJsonObject differenceJson(const Difference &difference)
{
    return located(difference.origin, {{"definition", orNull(difference.definition)},
                                       {"nodeset", orNull(difference.nodeSet)},
                                       {"setting", difference.setting},
                                       {"in_files", difference.inFiles},
                                       {"running", difference.running}});
}

QJsonObject uncheckedJson(const Unchecked &gap)
{
    return {{"what", gap.what}, {"why", gap.why}};
}

QString marked(const QString &text, const QString &approximation)
{
    return approximation.isEmpty() ? text : "≈ " + text;
}

QString sourceOf(const Setting &setting)
{
    return setting.origin.text() + (setting.layer.isEmpty() ? QString() : " (" + setting.layer + u')');
}

// The value comes last, since it can be long. A script's lines go beneath its name.
void printDefinition(const Definition &definition)
{
    constexpr qsizetype widest = 48;
    qsizetype nameWidth = 0;
    qsizetype sourceWidth = 0;
    for (const Section &section : definition.sections) {
        for (const Setting &setting : section.settings) {
            nameWidth = std::clamp(setting.name.size(), nameWidth, widest);
            sourceWidth = std::clamp(sourceOf(setting).size(), sourceWidth, 2 * widest);
        }
    }
    QStringList lines{Tr::tr("NodeSet %1 (%2)").arg(definition.name, definition.origin.text())};
    if (!definition.layers.isEmpty())
        lines << "  " + Tr::tr("Layers: %1").arg(definition.layers.join(", "));
    for (const Section &section : definition.sections) {
        lines << "  " + section.title;
        for (const Setting &setting : section.settings) {
            const QString start = "    " + setting.name.leftJustified(nameWidth) + "  ";
            if (!setting.value.contains(u'\n')) {
                lines << start + sourceOf(setting).leftJustified(sourceWidth) + "  "
                             + marked(setting.value, setting.approximation);
                continue;
            }
            lines << start + sourceOf(setting);
            for (const QString &line : setting.value.chopped(int(setting.value.endsWith(u'\n'))).split(u'\n'))
                lines << "      " + marked("| " + line, setting.approximation);
        }
    }
    for (const QString &reason : definition.approximations)
        lines << "  " + marked(Tr::tr("Approximate: %1").arg(reason), reason);
    std::ranges::transform(lines, lines.begin(), oneLine);
    print(lines.join(u'\n') + u'\n');
}

void printPartitions(const QList<helm::Partition> &partitions)
{
    QList<QStringList> rows{{Tr::tr("Partition"), Tr::tr("NodeSets"), Tr::tr("From"), Tr::tr("Settings")}};
    QStringList notes;
    for (const helm::Partition &partition : partitions) {
        rows << QStringList{marked(partition.name, partition.approximation), partition.nodeSets.join(u','),
                            partition.isAutomatic ? QString("autoPartition") : partition.origin.text(),
                            partition.settings};
        if (const QString &reason = partition.approximation; !reason.isEmpty())
            notes << marked(Tr::tr("Approximate: %1").arg(reason), reason) + u'\n';
    }
    notes.removeDuplicates();
    printTable(rows);
    print(notes.join(QString()));
}

void printDifferences(const QList<Difference> &differences)
{
    if (differences.isEmpty())
        return print(Tr::tr("The running NodeSets agree with the files in all that was compared.") + u'\n');
    QList<QStringList> rows{{Tr::tr("NodeSet"), Tr::tr("Setting"), Tr::tr("In the files"),
                             Tr::tr("Running", "the value in the cluster"), Tr::tr("From")}};
    for (const Difference &difference : differences) {
        rows << QStringList{difference.nodeSet.isEmpty() ? difference.definition : difference.nodeSet,
                            difference.setting, difference.inFiles, difference.running,
                            difference.origin.text()};
    }
    print(Tr::tr("The running NodeSets differ:"));
    printTable(rows);
    print({});
}

void show(const QCommandLineParser &options, const Preview &preview, const Comparison &comparison = {})
{
    if (options.isSet("json")) {
        return printJson(
            QJsonObject{{"nodesets", arrayOf(preview.definitions, definitionJson)},
                        {"partitions", arrayOf(preview.partitions, partitionJson)},
                        {"findings", arrayOf(preview.findings, toJson)},
                        {"differences",
                         comparison.isMade ? arrayOf(comparison.differences, differenceJson) : QJsonValue()},
                        {"not_checked", arrayOf(comparison.notChecked, uncheckedJson)}});
    }
    for (const Definition &definition : preview.definitions)
        printDefinition(definition);
    if (!preview.partitions.isEmpty())
        printPartitions(preview.partitions);
    if (comparison.isMade)
        printDifferences(comparison.differences);
    print(bundle::reportOf({.findings = preview.findings, .notChecked = comparison.notChecked}));
}

int previewValues(const QCommandLineParser &options)
{
    const Result<Preview> preview = previewOf(options.positionalArguments().mid(1));
    if (!preview)
        return report(preview.error());
    show(options, *preview);
    return Success;
}

void compareValues(Invocation &call)
{
    const Result<Preview> preview = previewOf(call.operands);
    if (!preview)
        return Invocation::fail(preview.error());
    const auto conclude = [&call, preview = *preview](const Result<kube::ResourcesPtr> &resources) {
        show(call.options, preview,
             resources ? compare(preview, **resources) : notCompared(resources.error().message));
        Invocation::finish(resources ? Success : report(resources.error()));
    };
    if (KubernetesFeed *kubernetes = call.cluster.kubernetes())
        return kubernetes->read(&call, conclude);
    show(call.options, *preview,
         notCompared(Tr::tr("%1 is not set up as a cluster on Kubernetes.").arg(call.cluster.name())));
    Invocation::finish();
}

const Declaration valuesVerb([]() -> Verb {
    return {.name = "values",
            .operands = {"FILE…", 1, Verb::Operands::many},
            .summary = Tr::tr("Preview SUNK's Helm values. A target is optional, and adds where it differs."),
            .needsSlurm = false,
            .run = compareValues,
            .runAlone = previewValues};
});

} // namespace
} // namespace gresdeck::cli
