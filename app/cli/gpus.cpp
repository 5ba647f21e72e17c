#include "cli/verbs.h"

#include "base/tr.h"
#include "cli/output.h"
#include "gpu/live/sampler_source.h"
#include "gpu/live/source_choice.h"
#include "models/tables.h"
#include "slurm/hostlist.h"

#include <QJsonDocument>

namespace gresdeck::cli {
namespace {

using gpu::GpuSample;

QJsonValue processesOf(const GpuSample &gpu)
{
    if (!gpu.processes)
        return {};
    QJsonArray array;
    for (const gpu::GpuProcess &process : *gpu.processes)
        array << QJsonObject{
            {"pid", process.pid}, {"name", process.name}, {"memory_mib", orNull(process.memoryMib)}};
    return array;
}

QJsonObject toJson(const GpuSample &gpu)
{
    const auto listIf = [](bool isKnown, const QStringList &list) {
        return isKnown ? QJsonValue(QJsonArray::fromStringList(list)) : QJsonValue();
    };
    QJsonObject object{
        {"node", gpu.node},
        {"index", gpu.index},
        {"uuid", orNull(gpu.uuid)},
        {"name", orNull(gpu.name)},
        {"time", gpu.takenAt.toUTC().toString(Qt::ISODateWithMs)},
        {"pci_bus_id", orNull(gpu.busId)},
        {"lost", gpu.isLost},
        {"sm_clock_mhz", orNull(gpu.smClockMhz)},
        {"sm_clock_max_mhz", orNull(gpu.smClockMaxMhz)},
        {"throttle_reasons",
         listIf(gpu.throttles.has_value(), throttleNames(gpu.throttles.value_or(gpu::Throttles())))},
        {"ecc_uncorrected", orNull(gpu.eccUncorrected)},
        {"ecc_uncorrected_lifetime", orNull(gpu.eccUncorrectedLifetime)},
        {"ecc_corrected", orNull(gpu.eccCorrected)},
        {"ecc_corrected_lifetime", orNull(gpu.eccCorrectedLifetime)},
        {"remapped_rows", orNull(gpu.remappedRows)},
        {"remap_pending", orNull(gpu.isRemapPending)},
        {"remap_failed", orNull(gpu.hasRemapFailed)},
        {"recovery_action", gpu.recoveryAction ? QJsonValue(*gpu.recoveryAction) : QJsonValue()},
        {"mig", orNull(gpu.isMig)},
        {"mig_slices", listIf(gpu.isMig == false || !gpu.migSlices.isEmpty(), gpu.migSlices)},
        {"processes", processesOf(gpu)}};
    for (const gpu::Field &field : gpu::allFields())
        object.insert(QLatin1String(field.name), orNull(gpu.*field.member));
    return object;
}

void showOnce(Invocation &call, const SamplerSource &source)
{
    if (!source.error() && !source.hasHeardFromAll())
        return;
    source.disconnect(&call);
    // What the other nodes gave is printed, and the status says that it is not the whole.
    if (!source.error()) {
        const std::vector<GpuSample> gpus = source.history().latest().rows;
        QJsonArray array;
        for (const GpuSample &gpu : gpus)
            array << toJson(gpu);
        call.wantsJson() ? printJson(array) : printTable(gpuColumns(), gpus);
    }
    const auto problem = source.error() ? source.error() : source.nodeProblems();
    Invocation::finish(problem ? report(*problem) : Success);
}

/// The end of the job is the stream's natural end.
void endStream(Invocation &call, const Error &why, bool hasSampled)
{
    if (call.operands.isEmpty() || !hasSampled)
        return Invocation::fail(why);
    call.cluster.findJob(call.operands.constFirst(), &call, [why](const Result<slurm::Job> &job) {
        if (!job || job->isRunning())
            return Invocation::fail(why);
        tell(Tr::tr("Job %1 no longer runs.").arg(job->id));
        Invocation::finish();
    });
}

void stream(Invocation &call, const SamplerSource &source)
{
    QObject::connect(&source, &GpuSource::sampled, &call, [](const QList<GpuSample> &gpus) {
        for (const GpuSample &gpu : gpus)
            writeBytes(stdout, QJsonDocument(toJson(gpu)).toJson(QJsonDocument::Compact) + '\n');
    });
    QObject::connect(&source, &GpuSource::changed, &call,
                     [&call, &source, told = QMap<QString, QString>()]() mutable {
                         if (source.error()) {
                             source.disconnect(&call);
                             return endStream(call, *source.error(), source.since().isValid());
                         }
                         const QMap<QString, QString> problems = source.problemsByNode();
                         if (std::exchange(told, problems) != problems && !problems.isEmpty())
                             report(source.nodeProblems().value());
                     });
}

void sample(Invocation &call, const GpuSubject &subject)
{
    SamplerSource &source = *makeSampler(call.cluster, subject).release();
    source.setParent(&call);
    if (call.options.isSet("watch"))
        stream(call, source);
    else
        QObject::connect(&source, &GpuSource::changed, &call, [&call, &source] { showOnce(call, source); });
    source.start(Prompting::Allowed);
}

} // namespace

void listGpus(Invocation &call)
{
    if (call.operands.isEmpty()) {
        const auto nodes = slurm::expandHostlist(call.options.values("node").join(u','));
        if (!nodes)
            return Invocation::fail(nodes.error());
        if (nodes->isEmpty())
            return Invocation::fail({.kind = ErrorKind::Input, .message = Tr::tr("--node names no node.")});
        return sample(call, {.nodes = *nodes});
    }
    call.cluster.findJob(
        call.operands.constFirst(), &call,
        Invocation::orFail<slurm::Job>([&call](const slurm::Job &job) { sample(call, {job}); }));
}

} // namespace gresdeck::cli
