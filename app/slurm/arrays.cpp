#include "slurm/arrays.h"

#include "base/tr.h"
#include "slurm/state.h"

#include <map>

namespace gresdeck::slurm {
namespace {

Job fold(const std::vector<const Job *> &tasks, const QString &me)
{
    const Job &lead = **std::ranges::min_element(tasks, {}, [](const Job *task) { return task->urgency(); });
    Job array{.id = lead.arrayId(),
              .number = lead.arrayId().toLongLong(),
              .name = lead.name,
              .state = lead.state,
              .tasks = 0,
              .nodeCount = lead.nodeCount,
              .cpus = lead.cpus,
              .memoryMib = lead.memoryMib,
              .gpus = lead.gpus,
              .sharesGpus = lead.sharesGpus,
              .isUnlimited = lead.isUnlimited};
    for (const JobField &field : jobFields) {
        if (field.squeue)
            std::visit([&](auto member) { array.*member = lead.*member; }, field.member);
    }
    array.elapsed.reset();

    qint64 ended = 0;
    qint64 withFailedStep = 0;
    std::map<std::pair<int, QString>, qint64> countByState;
    for (const Job *task : tasks) {
        array.tasks += task->tasks;
        ended += task->hasEnded() ? task->tasks : 0;
        countByState[{task->urgency(), task->state}] += task->tasks;
        withFailedStep += task->hasFailedStep ? 1 : 0;
        array.peakMemoryMib = std::max(array.peakMemoryMib, task->peakMemoryMib);
        if (task->startsAt.isValid() && (!array.startsAt.isValid() || task->startsAt < array.startsAt))
            array.startsAt = task->startsAt;
        if (lead.hasEnded())
            array.endedAt = std::max(array.endedAt, task->endedAt);
    }
    if (array.user == me)
        array.tasksEnded = ended;

    QStringList counts;
    for (const auto &[state, count] : countByState)
        counts << Tr::tr("%L1 %2").arg(count).arg(stateLabel(state.second).toLower());
    if (withFailedStep > 0)
        counts << Tr::tr("%L1 with a failed step").arg(withFailedStep);
    array.hasFailedStep = withFailedStep > 0 && array.state == u"COMPLETED";
    array.reason = counts.join(", ");
    return array;
}

} // namespace

Snapshot<Job> foldArrays(const Listing<Job> &jobs, const QString &me)
{
    std::map<QString, std::vector<const Job *>> tasksByArray;
    for (const Job &job : jobs.rows) {
        if (const QString array = job.arrayId(); !array.isEmpty())
            tasksByArray[array].push_back(&job);
    }
    Snapshot<Job> arrays;
    for (const auto &[array, tasks] : tasksByArray) {
        // What remains of cancelled tasks can have the array's own ID, and says nothing of their number.
        if ((tasks.size() > 1 || tasks.front()->tasks > 1) && !jobs.find(array))
            arrays.add(fold(tasks, me));
    }
    return arrays;
}

} // namespace gresdeck::slurm
