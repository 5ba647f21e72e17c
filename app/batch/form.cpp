#include "batch/form.h"

#include "base/tr.h"
#include "batch/header.h"
#include "batch/shell_words.h"
#include "slurm/duration.h"

#include <QRegularExpression>

namespace gresdeck::batch {
namespace {

struct Spelling {
    QString option;
    QString label;
};

/// The first is for a script that has none of them.
QList<Spelling> spellingsOf(Field field)
{
    const QMap<Field, QList<Spelling>> spellings{
        {Field::Name, {{"job-name", Tr::tr("Name")}}},
        {Field::Time, {{"time", Tr::tr("Time limit")}}},
        {Field::Partition, {{"partition", Tr::tr("Partition")}}},
        {Field::Account, {{"account", Tr::tr("Account")}}},
        {Field::Qos, {{"qos", Tr::tr("QOS")}}},
        {Field::Nodes, {{"nodes", Tr::tr("Nodes")}}},
        {Field::Gpus,
         {{"gres", Tr::tr("GPUs per node")},
          {"gpus-per-node", Tr::tr("GPUs per node")},
          {"gpus", Tr::tr("GPUs in all")},
          {"gpus-per-task", Tr::tr("GPUs per task")},
          {"gpus-per-socket", Tr::tr("GPUs per socket")}}},
        {Field::Tasks, {{"ntasks-per-node", Tr::tr("Tasks per node")}, {"ntasks", Tr::tr("Tasks in all")}}},
        {Field::Cpus, {{"cpus-per-task", Tr::tr("CPUs per task")}, {"cpus-per-gpu", Tr::tr("CPUs per GPU")}}},
        {Field::Memory,
         {{"mem", Tr::tr("Memory per node")},
          {"mem-per-cpu", Tr::tr("Memory per CPU")},
          {"mem-per-gpu", Tr::tr("Memory per GPU")}}},
        {Field::Array, {{"array", Tr::tr("Array tasks")}}},
        {Field::Output, {{"output", Tr::tr("Log file")}}},
        {Field::Image, {{"container-image", Tr::tr("Image")}}},
        {Field::Mounts, {{"container-mounts", Tr::tr("Mounts")}}},
        {Field::ContainerDir, {{"container-workdir", Tr::tr("Folder inside")}}}};
    return spellings[field == Field::GpuType ? Field::Gpus : field];
}

bool isAboutGpus(Field field)
{
    return field == Field::Gpus || field == Field::GpuType;
}

/// The GPUs in a value such as "nvme:1,gpu:h100:4" for --gres, or "h100:4" for the others.
struct GpuRequest {
    GpuRequest(const OptionList &options, const QString &option)
        : entries(options.value(option).split(u',', Qt::SkipEmptyParts)), isGres(option == u"gres")
    {
        static const QRegularExpression gpuEntry("gpu(:.*)?");
        at = isGres ? entries.indexOf(gpuEntry) : entries.isEmpty() ? -1 : 0;
        if (at < 0)
            return;
        QStringList parts = entries[at].split(u':').mid(isGres ? 1 : 0);
        static const QRegularExpression number(R"(\A\d+\z)");
        count = parts.size() > 1 || parts.value(0).contains(number) ? parts.takeLast() : QString("1");
        type = parts.join(u':');
    }

    QString text() const
    {
        QStringList parts{isGres ? QString("gpu") : QString(), type, count};
        parts.removeAll(QString());
        QStringList all = entries;
        if (at >= 0)
            all.removeAt(at);
        if (!count.isEmpty())
            all.insert(at < 0 ? all.size() : at, parts.join(u':'));
        return all.join(u',');
    }

    QStringList entries;
    bool isGres;
    qsizetype at = -1;
    QString type;
    QString count;
};

Spelling spellingIn(const OptionList &options, Field field)
{
    const QList<Spelling> spellings = spellingsOf(field);
    for (const Spelling &spelling : spellings) {
        if (isAboutGpus(field) ? GpuRequest(options, spelling.option).at >= 0
                               : !!options.find(spelling.option))
            return spelling;
    }
    return spellings.constFirst();
}

/// Pyxis takes its options from srun or from sbatch.
bool standsInCommands(const QString &script, const OptionList &options, const QString &option)
{
    return option.startsWith(u"container-") && !options.find(option)
           && findContainerOption(script, "container-image");
}

/// sbatch takes neither "2h" nor "+30m". What cannot be read stays as it is.
QString inSlurmsNotation(const QString &typed, const QString &current)
{
    static const QRegularExpression native(R"(\A(?i:\d[\d:-]*|-1|infinite|unlimited)\z)");
    const auto limit = slurm::readTimeLimit(typed, slurm::readTimeLimit(current));
    return limit && !typed.contains(native) ? slurm::slurmDuration(*limit) : typed;
}

} // namespace

Entry readField(const QString &script, Field field)
{
    const OptionList options = Header(script).options();
    const auto [option, label] = spellingIn(options, field);
    if (field == Field::Gpus)
        return {label, GpuRequest(options, option).count};
    if (field == Field::GpuType)
        return {Tr::tr("GPU type"), GpuRequest(options, option).type};
    if (standsInCommands(script, options, option))
        return {label, findContainerOption(script, option).value_or(ContainerOption()).value};
    return {label, options.value(option)};
}

QString withField(const QString &script, Field field, const QString &value)
{
    if (readField(script, field).value == value)
        return script;
    const Header header(script);
    const QString option = spellingIn(header.options(), field).option;
    if (standsInCommands(script, header.options(), option))
        return withContainerOption(script, option, value);

    QString text = field == Field::Time ? inSlurmsNotation(value, header.options().value(option)) : value;
    if (isAboutGpus(field)) {
        GpuRequest request(header.options(), option);
        (field == Field::Gpus ? request.count : request.type) = value;
        if (field == Field::GpuType && request.count.isEmpty())
            request.count = "1";
        text = request.text();
    }
    // Without the option, the container's fields would vanish under the cursor.
    return text.isEmpty() && field != Field::Image ? header.without(option) : header.with({option, text});
}

bool usesContainer(const QString &script)
{
    return Header(script).options().find("container-image") || findContainerOption(script, "container-image");
}

} // namespace gresdeck::batch
