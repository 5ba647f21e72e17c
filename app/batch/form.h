#pragma once

#include <QString>

// The fields of the form. The script is the only state: a field is a view of some of its bytes.
namespace gresdeck::batch {

enum class Field {
    Name,
    Time,
    Partition,
    Account,
    Qos,
    Nodes,
    Gpus,
    GpuType,
    Tasks,
    Cpus,
    Memory,
    Array,
    Output,
    Image,
    Mounts,
    ContainerDir,
};

struct Entry {
    QString label; ///< Follows the option that the script uses: "Memory per CPU" for --mem-per-cpu.
    QString value;
};

Entry readField(const QString &script, Field field);

/// Changes the option that the script already uses for the field, if any. An empty value removes it.
/// A time limit is written as sbatch takes it.
[[nodiscard]] QString withField(const QString &script, Field field, const QString &value);

bool usesContainer(const QString &script);

} // namespace gresdeck::batch
