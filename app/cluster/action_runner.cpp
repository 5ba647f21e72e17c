#include "cluster/action_runner.h"

#include "base/tr.h"
#include "slurm/hostlist.h"
#include "slurm/plans.h"

#include <QRegularExpression>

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
    : QObject(&cluster), m_cluster(cluster),
      m_plan(std::move(plan)), m_change{.title = m_plan.title,
                                        .targets = m_plan.subject == Subject::Nodes
                                                       ? slurm::compressHostlist(m_plan.targets)
                                                       : m_plan.targets.join(u' '),
                                        .command = m_plan.command.text()}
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
        return announce();
    ask(m_cluster.transport(), with(Asking::Allowed, slurm::listNodes()), this,
        [this](const Result<Snapshot<slurm::Node>> &nodes) {
            const Result<> unchanged =
                nodes.and_then([this](const auto &now) { return slurm::recheckNodes(m_plan, now); });
            if (unchanged)
                announce();
            else
                finish(failure(unchanged.error()));
        });
}

// Logged first, so that a change whose answer we never live to see is there as one of unknown outcome.
void ActionRunner::announce()
{
    m_cluster.history().record(m_change, [this] { send(); });
}

void ActionRunner::send()
{
    m_plan.command.asking = Asking::Allowed;
    run(m_cluster.transport(), m_plan.command, this, [this](const Result<Reply> &reply) {
        if (!reply) {
            const Error &error = reply.error();
            return finish(failure(error.isPassing() ? outcomeUnknown(error) : error));
        }
        // scancel, and scontrol for single tasks of an array, can report a refusal and still exit with 0.
        static const QRegularExpression refusal(R"(^(?!sbatch).*: error: |^\d+_[\d,-]+: )",
                                                QRegularExpression::MultilineOption);
        if (reply->status == 0 && !QString::fromUtf8(reply->errors).contains(refusal))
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
    m_change.message = outcome ? m_plan.successText(*outcome) : outcome.error().sentence();
    if (outcome || outcome.error().kind != ErrorKind::OutcomeUnknown)
        m_change.status = outcome ? QString("done") : QString("failed");
    m_cluster.history().record(m_change);
    deleteLater();
    m_outcome = outcome;
    emit finished();
}

} // namespace gresdeck
