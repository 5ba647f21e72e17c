#include "kubernetes/helm/partitions.h"

#include "base/tr.h"

#include <QSet>

namespace gresdeck::helm {
namespace {

/// Options as slurm.conf has them, by their names in lower case.
using Options = QMap<QString, std::pair<QString, QString>>;

// SUNK documents a line of slurm.conf. Earlier charts took maps.
Options optionsIn(const Value &value, Options options = {})
{
    for (const QString &word : value.text.simplified().split(u' ', Qt::SkipEmptyParts)) {
        const QString name = word.section(u'=', 0, 0);
        options.insert(name.toLower(), {name, word.section(u'=', 1)});
    }
    for (const auto &[name, entry] : value.entries.asKeyValueRange()) {
        QStringList words;
        for (const Value &item : entry.isList() ? entry.items : QList<Value>{entry})
            words << (item.kind != Value::Kind::Boolean ? item.text
                      : item.isTrue()                   ? QString("YES")
                                                        : QString("NO"));
        if (!entry.isNull())
            options.insert(name.toLower(), {name, words.join(u',')});
    }
    return options;
}

Partition partitionFrom(const QString &name, Options options, const Origin &origin)
{
    Partition partition{.name = name, .origin = origin};
    partition.nodeSets = options.take("nodes").second.split(u',', Qt::SkipEmptyParts);
    partition.isDefault = options.value("default").second.toUpper() == u"YES";
    options.remove("name");
    options.remove("partitionname");
    QStringList words;
    for (const auto &[option, value] : std::as_const(options))
        words << option + u'=' + value;
    partition.settings = words.join(u' ');
    return partition;
}

/// By name, whether they are written as a map, as a list or as lines.
QMap<QString, Value> writtenPartitions(const Value &partitions)
{
    QList<Value> items = partitions.items;
    for (const QString &line : partitions.text.split(u'\n'))
        items << Value{
            .kind = Value::Kind::Text, .text = line.section(u'#', 0, 0), .origin = partitions.origin};
    QMap<QString, Value> named = partitions.entries;
    for (const Value &item : std::as_const(items)) {
        const Options options = optionsIn(item);
        if (const QString name = options.value("partitionname", options.value("name")).second;
            !name.isEmpty())
            named.insert(name, item);
    }
    named.removeIf([](QMap<QString, Value>::iterator entry) { return entry->isNull(); });
    return named;
}

void check(const QList<Partition> &partitions, const QSet<QString> &enabled, Warnings &complaints)
{
    QStringList defaults;
    for (const Partition &partition : partitions) {
        if (partition.isDefault)
            defaults << cite(partition.origin, partition.name);
        for (const QString &name : partition.nodeSets) {
            if (enabled.contains(name))
                continue;
            complaints.add(
                {"values-partition-nodes",
                 Severity::Warning,
                 Tr::tr("The partition “%1” names “%2”, which is no enabled definition.")
                     .arg(partition.name, name),
                 Tr::tr("The controller may refuse to start with a partition whose nodes it does not know."),
                 {cite(partition.origin, partition.name)},
                 {Tr::tr("List only keys of compute.nodes that are enabled.")}});
        }
    }
    if (defaults.size() > 1) {
        complaints.add({"values-default-partitions",
                        Severity::Warning,
                        Tr::tr("More than one partition is the default."),
                        Tr::tr("Slurm keeps one of them, so jobs may go to the wrong nodes."),
                        defaults,
                        {Tr::tr("Set Default=YES on one partition only.")}});
    }
}

} // namespace

QList<Partition> partitionsOf(const Value &compute, const QList<Definition> &definitions,
                              Warnings &complaints)
{
    QStringList enabled;
    for (const Definition &definition : definitions)
        enabled << definition.name;
    const Options base = optionsIn(compute["partitionBaseConfig"]);
    const QMap<QString, Value> written = writtenPartitions(compute["partitions"]);
    const Value &automatic = compute["autoPartition"]["enabled"];
    const bool isAutomatic = automatic.isNull() || automatic.isTrue();

    QList<Partition> partitions;
    for (const auto &[name, value] : written.asKeyValueRange()) {
        Partition partition = partitionFrom(name, optionsIn(value, base), value.origin);
        if (partition.nodeSets.contains("ALL", Qt::CaseInsensitive))
            partition.nodeSets = enabled;
        if (!compute["partitions"].isMap() || value.kind != Value::Kind::Text)
            partition.approximation = Tr::tr("SUNK documents only partitions that are a name and one line.");
        else if (isAutomatic && enabled.contains(name))
            partition.approximation =
                Tr::tr("SUNK does not document a partition that has a definition's name.");
        partitions << partition;
    }
    for (const Definition &definition : definitions) {
        const Value &wanted = definition.merged["createPartition"];
        if (!isAutomatic || written.contains(definition.name) || (!wanted.isNull() && !wanted.isTrue()))
            continue;
        const Value &own = definition.merged["partitionConfig"];
        Partition partition = partitionFrom(definition.name, optionsIn(own, base), definition.origin);
        partition.nodeSets = {definition.name};
        partition.isAutomatic = true;
        partitions << partition;
    }
    check(partitions, {enabled.cbegin(), enabled.cend()}, complaints);
    return partitions;
}

} // namespace gresdeck::helm
