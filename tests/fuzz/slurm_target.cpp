#include "base/text.h"
#include "fuzz/targets.h"
#include "slurm/accounting.h"
#include "slurm/arrays.h"
#include "slurm/containers.h"
#include "slurm/errors.h"
#include "slurm/fan_out.h"
#include "slurm/node.h"
#include "slurm/node_events.h"
#include "slurm/partition.h"
#include "slurm/reservation.h"
#include "slurm/runs.h"
#include "slurm/site.h"

using namespace std::chrono_literals;

namespace gresdeck::fuzz {
namespace {

using namespace slurm;

/// What follows each field in the command's output. Empty where the output is not in fields.
QStringList fieldEndsOf(const Command &command)
{
    const QStringList &words = command.arguments;
    QStringList ends;
    if (const qsizetype at = words.indexOf(u"--Format"); at >= 0) {
        for (const QString &field : words[at + 1].split(u','))
            ends << field.section(u':', 1);
    } else if (const QStringList delimiter = words.filter("--delimiter="); !delimiter.isEmpty()) {
        ends.fill(delimiter[0].section(u'=', 1), words.filter("--format=").at(0).count(u',') + 1);
    }
    return ends;
}

/// No fuzzer guesses the random token between a listing's fields, so "|" stands for it.
template <typename T>
T parsed(const Query<T> &query, const QByteArray &text)
{
    const QStringList ends = fieldEndsOf(query.command);
    QByteArray output = ends.isEmpty() ? text : QByteArray();
    for (const QByteArray &line : ends.isEmpty() ? QByteArrayList() : text.split('\n')) {
        const QByteArrayList values = line.split('|');
        for (qsizetype field = 0; field < ends.size(); ++field)
            output += values.value(field) + ends[field].toUtf8();
        output += '\n';
    }
    return query.parse(output).value_or(T());
}

QString use(const Snapshot<Job> &jobs)
{
    for (const Job &job : jobs.rows) {
        std::ignore = QStringList{job.timeLimitText(),       durationText(job.timeLeft(1min)),
                                  memoryText(job.memoryMib), memoryText(job.peakMemoryMib),
                                  timeText(job.endedAt),     idForCommand(job.id)}
                      + job.nodes();
        if (job.tasks < 1 || job.gpus.value_or(0) < 0 || job.memoryMib.value_or(0) < 0
            || job.elapsed.value_or(0s) < 0s)
            return "A job has a negative figure, or no task.";
    }
    std::ignore = foldArrays(jobs, "me");
    return {};
}

QString use(const Snapshot<Node> &nodes)
{
    for (const Node &node : nodes.rows) {
        std::ignore = node.stateText();
        if (node.gpusFree().value_or(0) < 0 || node.gpusUnavailable().value_or(0) < 0)
            return "A node has a negative number of GPUs.";
    }
    return {};
}

} // namespace

// The first line names the command, and the rest is its output.
QString readSlurmOutput(const QByteArray &input)
{
    const QByteArray command = input.left(input.indexOf('\n'));
    const QByteArray text = input.mid(command.size() + 1);
    const Version version{24, 5};
    const Job job{.id = "7", .number = 7, .user = "me", .state = "RUNNING", .nodeList = "n[1-2]"};
    if (command == "squeue")
        return use(parsed(watchJobs(JobScope::Everyone, "me"), text));
    if (command == "sacct")
        return use(parsed(listEndedJobs("me", 1h, version), text));
    if (command == "sinfo")
        return use(parsed(listNodes(), text));
    if (command == "steps") {
        parsed(listSteps(job), text);
        parsed(listRunningSteps({job}), text);
    } else if (command == "scontrol") {
        for (const Partition &partition : parsed(listPartitions(), text).rows)
            std::ignore = partition.limitsText();
        parsed(listReservations(), text);
        parsed(findAccountParents("me"), text);
        parsed(readSiteConfig(), text);
        parsed(findAllocation(job, version), text);
    } else {
        parsed(probeSite(), text);
        parsed(findAdminLevel("me"), text);
        parsed(findRuns({7}), text);
        parsed(listNodeEvents("n1"), text);
        parsed(findContainers({job, version, {{"n1"}, {"n2"}}}, {}).value(), text);
        FanOutReader().feed(text);
        if (explainFailure({.program = "squeue"}, 1, text).message.isEmpty())
            return "A failure has no words.";
    }
    return {};
}

} // namespace gresdeck::fuzz
