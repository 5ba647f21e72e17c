#include "cli/verbs.h"

#include "base/tr.h"
#include "cli/output.h"
#include "cli/terminal_prompter.h"
#include "cluster/action_runner.h"
#include "slurm/plans.h"

#include <QTextStream>

namespace gresdeck::cli {
namespace {

QString describe(const Cluster &cluster, const Plan &plan)
{
    const QStringList lines = QStringList{Tr::tr("%1 on %2").arg(plan.title, cluster.name())}
                              + plan.consequences + QStringList{"$ " + plan.command.text()};
    return lines.join("\n  ");
}

void conclude(const Invocation &call, const Plan &plan, const QString &status, const Result<QString> &outcome)
{
    if (call.wantsJson()) {
        const QJsonObject planJson{{"title", plan.title},
                                   {"targets", QJsonArray::fromStringList(plan.targets)},
                                   {"consequences", QJsonArray::fromStringList(plan.consequences)},
                                   {"commands", QJsonArray{plan.command.text()}},
                                   {"destructive", plan.risk == Risk::Destructive}};
        const QJsonObject outcomeJson{{"status", status},
                                      {"message", outcome ? *outcome : outcome.error().sentence()}};
        printJson(QJsonObject{{"plan", planJson}, {"outcome", outcomeJson}});
    } else if (outcome) {
        print(*outcome);
    }
    Invocation::finish(outcome ? Success : report(outcome.error()));
}

bool confirm()
{
    writeBytes(stderr, Tr::tr("Go ahead? [y/N]").toUtf8() + ' ');
    const QString answer = QTextStream(stdin).readLine();
    if (answer.isNull())
        tell({});
    return meansYes(answer);
}

void propose(Invocation &call, const Result<Plan> &proposal)
{
    if (!proposal)
        return Invocation::fail(proposal.error());
    const Plan &plan = *proposal;
    (call.wantsJson() ? tell : print)(describe(call.cluster, plan));

    if (call.options.isSet("dry-run"))
        return conclude(call, plan, "dry-run", Tr::tr("This was a dry run. Nothing was changed."));
    if (const auto writable = call.cluster.checkWritable(); !writable)
        return conclude(call, plan, "failed", failure(writable.error()));
    if (!call.options.isSet("yes") && !confirm()) {
        return conclude(
            call, plan, "declined",
            failure(ErrorKind::Input, Tr::tr("Nothing was changed."), Tr::tr("Answer y, or pass --yes.")));
    }
    ActionRunner::start(call.cluster, plan, &call, [&call, plan](const Result<QByteArray> &outcome) {
        if (outcome)
            return conclude(call, plan, "done", plan.successText(*outcome));
        const bool isUnknown = outcome.error().kind == ErrorKind::OutcomeUnknown;
        conclude(call, plan, isUnknown ? QString("unknown") : QString("failed"), failure(outcome.error()));
    });
}

void changeNodes(Invocation &call,
                 const std::function<Result<Plan>(const std::vector<slurm::Node> &)> &makePlan)
{
    ask(call.cluster.transport(), slurm::listNodes(), &call,
        [&call, makePlan](const Result<Snapshot<slurm::Node>> &all) {
            const auto select = [&call](const auto &nodes) {
                return slurm::selectNodes(nodes, call.operands.join(u','));
            };
            propose(call, all.and_then(select).and_then(makePlan));
        });
}

/// Looks the IDs up one after the other: asking squeue for several makes it load the whole queue.
void gatherJobs(Invocation &call, QStringList ids, const Snapshot<slurm::Job> &found)
{
    if (ids.isEmpty())
        return propose(call, slurm::cancelPlan(found.rows, call.cluster.site().user));
    const QString id = ids.takeFirst();
    call.cluster.findJobs(id, &call, [&call, id, ids, found](const Result<std::vector<slurm::Job>> &rows) {
        const auto jobs = rows.and_then([&id](const auto &family) { return slurm::selectJobs(family, id); });
        if (!jobs)
            return Invocation::fail(jobs.error());
        Snapshot<slurm::Job> more = found;
        for (const slurm::Job &job : *jobs)
            more.add(job);
        gatherJobs(call, ids, more);
    });
}

} // namespace

void cancelJobs(Invocation &call)
{
    gatherJobs(call, call.operands, {});
}

void drainNodes(Invocation &call)
{
    changeNodes(call,
                [&call](const auto &nodes) { return slurm::drainPlan(nodes, call.options.value("reason")); });
}

void resumeNodes(Invocation &call)
{
    changeNodes(call, slurm::resumePlan);
}

} // namespace gresdeck::cli
