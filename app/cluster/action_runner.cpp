#include "cluster/action_runner.h"

#include "base/tr.h"
#include "slurm/plans.h"

namespace gresdeck {
namespace {

Error outcomeUnknown(const Error &cause)
{
    return {.kind = ErrorKind::OutcomeUnknown,
            .message = Tr::tr("The outcome is unknown: the command was sent, but no answer came."),
            .advice = Tr::tr("It will not be sent again. Look at the cluster before you repeat it."),
            .command = cause.command,
            .detail = (cause.message + u'\n' + cause.detail).trimmed()};
}

} // namespace

void ActionRunner::start(Cluster &cluster, const Plan &plan, QObject *context,
                         const Handler<QByteArray> &handler)
{
    auto *runner = new ActionRunner(cluster, plan);
    connect(runner, &ActionRunner::finished, context, [runner, handler] { handler(runner->m_outcome); });
    later(runner, [runner] { runner->recheck(); });
}

ActionRunner::ActionRunner(Cluster &cluster, Plan plan)
    : QObject(&cluster), m_cluster(cluster), m_plan(std::move(plan))
{
}

void ActionRunner::recheck()
{
    if (const auto writable = m_cluster.checkWritable(); !writable)
        return finish(failure(writable.error()));
    if (m_cluster.state() != Cluster::State::Ready) {
        return finish(
            failure(ErrorKind::Unreachable,
                    Tr::tr("Nothing was changed: there is no connection to %1.").arg(m_cluster.name())));
    }
    // A job's ID always means the same job, whereas a node may have been drained for a new fault.
    if (m_plan.subject == Subject::Jobs)
        return send();
    ask(m_cluster.transport(), with(Asking::Allowed, slurm::listNodes()), this,
        [this](const Result<Snapshot<slurm::Node>> &nodes) {
            const Result<> unchanged =
                nodes.and_then([this](const auto &now) { return slurm::recheckNodes(m_plan, now); });
            if (unchanged)
                send();
            else
                finish(failure(unchanged.error()));
        });
}

void ActionRunner::send()
{
    m_plan.command.asking = Asking::Allowed;
    run(m_cluster.transport(), m_plan.command, this, [this](const Result<Reply> &reply) {
        if (!reply) {
            const Error &error = reply.error();
            return finish(failure(error.isPassing() ? outcomeUnknown(error) : error));
        }
        // scancel can report a refusal and still exit with 0.
        if (reply->status == 0 && !reply->errors.contains(": error: "))
            return finish(reply->output);
        const Error error = slurm::explainFailure(m_plan.command, reply->status, reply->errors);
        finish(failure(reply->errors.contains("Socket timed out") ? outcomeUnknown(error) : error));
    });
}

void ActionRunner::finish(const Result<QByteArray> &outcome)
{
    if (m_cluster.isWatched() && m_cluster.state() == Cluster::State::Ready) {
        m_cluster.jobs().refresh();
        m_cluster.nodes().refresh();
    }
    deleteLater();
    m_outcome = outcome;
    emit finished();
}

} // namespace gresdeck
