#include "gpu/live/job_step_source.h"

#include "access/exec_target.h"
#include "base/tr.h"

namespace gresdeck {

QString JobStepSource::name() const
{
    return Tr::tr("Sampler step");
}

void JobStepSource::start(Prompting prompting)
{
    if (!begin())
        return;
    nodeStates().clear();
    // A job that was requeued may be on other nodes now.
    if (const slurm::Job *current = cluster().jobs().find(m_job.id))
        m_job = *current;
    locate(cluster(), m_job, prompting, session(),
           orStop(std::bind_front(&JobStepSource::launch, this, prompting)));
}

void JobStepSource::launch(Prompting prompting, const slurm::Allocation &allocation)
{
    QList<QList<slurm::Share>> sets = allocation.equalShares();
    sets.removeIf([](const QList<slurm::Share> &shares) { return shares.constFirst().gpus == 0; });
    if (sets.isEmpty())
        return stop({.message = Tr::tr("Job %1 has no GPUs.").arg(m_job.id)});

    for (const QList<slurm::Share> &shares : std::as_const(sets)) {
        QStringList nodes;
        for (const slurm::Share &share : shares) {
            nodes << share.node;
            nodeStates().insert(share.node, {.share = share});
        }
        Command command = slurm::stepCommand(allocation, shares, "gresdeck-monitor", {"--label", "--chdir=/"},
                                             gpu::samplerTask());
        command.prompting = prompting;
        addSampler(command, nodes, std::bind_front(&JobStepSource::endStep, this, command));
    }
}

void JobStepSource::endStep(const Command &command, const Result<int> &status, const QByteArray &errors)
{
    if (!status)
        return stop(status.error());
    if (slurm::hasStepFailed(*status, QString::fromUtf8(errors)))
        return stop(slurm::explainFailure(command, *status, errors));
    // The sampler leaves by itself when it hears nothing from us, as when this computer sleeps. Each restart
    // uses up one of the job's steps.
    stop({.message = Tr::tr("The sampler has ended."), .command = command.text()});
    if (m_restarts++ < restartLimit)
        start(Prompting::Never);
}

void JobStepSource::select(const slurm::Share &share, gpu::NodeReport &report)
{
    // Where nothing confines a job to its devices, nvidia-smi lists other people's too. The job then uses
    // those that CUDA_VISIBLE_DEVICES names, which are Slurm's indices, counted as nvidia-smi counts.
    if (std::ranges::any_of(report.gpus, [&share](const auto &gpu) { return gpu.index >= share.gpus; }))
        m_unconfined << share.node;
    if (m_unconfined.contains(share.node))
        report.gpus.removeIf([&share](const auto &gpu) { return !share.gpuIndices.contains(gpu.index); });

    if (!cluster().site().version.overlapSharesEverything()
        && report.problem.contains(u"No devices were found")) {
        report.problem = Tr::tr("Before Slurm 22.05, an added step sees no GPUs on a node that confines "
                                "devices. Watch the node instead.");
    }
    if (report.problem.isEmpty() && report.gpus.size() < share.gpus && !report.hasMig()) {
        report.problem = Tr::tr("%1 shows %2 of the job's %n GPU(s).", nullptr, share.gpus)
                             .arg(report.tool)
                             .arg(report.gpus.size());
    }
}

} // namespace gresdeck
