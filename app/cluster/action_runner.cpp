#include "cluster/action_runner.h"

#include "base/tr.h"
#include "slurm/hostlist.h"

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

slurm::Query<QString> asQuery(const Check &check)
{
    return with(Asking::Allowed, slurm::Query<QString>{check.command, check.judge});
}

} // namespace

void ActionRunner::start(Cluster &cluster, const Plan &plan, QObject *context,
                         const Handler<QByteArray> &handler)
{
    auto *runner = new ActionRunner(cluster, plan);
    connect(runner, &ActionRunner::finished, context, [runner, handler] { handler(runner->m_outcome); });
    later(runner, [runner] { runner->begin(); });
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

void ActionRunner::begin()
{
    if (const auto writable = m_cluster.checkWritable(); !writable)
        return finish(failure(writable.error()));
    if (m_cluster.state() != Cluster::State::Ready) {
        return finish(
            failure(ErrorKind::Unreachable,
                    Tr::tr("Nothing was changed: there is no connection to %1.").arg(m_cluster.name())));
    }
    recheck();
}

void ActionRunner::recheck()
{
    if (m_plan.rechecks.isEmpty())
        return announce();
    ask(m_cluster.transport(), asQuery(m_plan.rechecks.takeFirst()), this,
        [this](const Result<QString> &verdict) {
            if (verdict)
                recheck();
            else
                finish(failure(verdict.error()));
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
            return readBack(reply->output);
        const Error error = slurm::explainFailure(m_plan.command, reply->status, reply->errors);
        if (error.kind == ErrorKind::Refused)
            return readBack(failure(error));
        finish(failure(reply->errors.contains("Socket timed out") ? outcomeUnknown(error) : error));
    });
}

// Also after a refusal: Slurm changes the nodes that it can, and complains of the others.
void ActionRunner::readBack(const Result<QByteArray> &outcome)
{
    if (!m_plan.readBack)
        return finish(outcome);
    const Check &check = *m_plan.readBack;
    // The verdict is nested, to tell it from a failure to get one.
    const slurm::Query<Result<QString>> query{check.command, [judge = check.judge](const QByteArray &output) {
                                                  return Result<Result<QString>>(tl::in_place, judge(output));
                                              }};
    ask(m_cluster.transport(), query, this, [this, outcome](const Result<Result<QString>> &answer) {
        const bool isRead = answer && (*answer || answer->error().kind == ErrorKind::Refused);
        const QString words = !isRead   ? Tr::tr("The result could not be read back from Slurm.")
                              : *answer ? **answer
                                        : answer->error().message;
        if (!outcome) {
            Error error = outcome.error();
            error.message += u' ' + words;
            finish(failure(error));
        } else if (isRead && !*answer) {
            finish(failure(answer->error()));
        } else {
            finish(words.toUtf8());
        }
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
