#pragma once

#include "kubernetes/helm/yaml.h"

// What SUNK's chart makes of values files, as far as that can be told without the chart.
namespace gresdeck::helm {

/// One value, ready to be shown.
struct Setting {
    QString name;
    QString value; ///< Without secrets. A script has several lines.
    Origin origin;
    QString layer; ///< Empty for the definition's own values, and for those that all definitions share.
    QString approximation; ///< Why SUNK may come to another value. Empty where it documents this one.
};

struct Section {
    QString id; ///< Stable, and never translated: "general", "env", "mounts".
    QString title;
    QList<Setting> settings; ///< Never empty.
};

/// An enabled definition, which becomes a NodeSet. What the files do not say is unknown.
struct Definition {
    QString name;
    Origin origin;
    QStringList layers; ///< Those that were applied, in order.
    std::optional<qint64> replicas;
    QString image;
    QString gresGpu;
    std::optional<qint64> gpus;
    std::optional<qint64> realMemoryMib;
    QStringList features;
    QString initialState;
    QStringList partitions;
    QList<Section> sections;    ///< All of it, value by value.
    QStringList approximations; ///< Every reason for doubt, once.
    Value merged;               ///< It can hold passwords, so it is never shown.
};

struct Partition {
    QString name;
    QStringList nodeSets; ///< Names of definitions.
    QString settings;     ///< As in slurm.conf: "Default=YES MaxTime=INFINITE".
    bool isDefault = false;
    bool isAutomatic = false; ///< Made by autoPartition. Its origin is its definition's.
    Origin origin;
    QString approximation;
};

/// Takes the secrets out of a text, as bundle::masked() does.
using Mask = QString (*)(const QString &);

struct Preview {
    QList<Definition> definitions; ///< By name.
    QList<Partition> partitions;
    QList<Finding> findings; ///< The worst first. Their evidence starts with "file:line: ".
    Mask mask = nullptr;
};

/// Later files win. Run it on the pool: at the limits it takes a few seconds.
[[nodiscard]] Result<Preview> preview(const QList<File> &files, Mask mask);

} // namespace gresdeck::helm
