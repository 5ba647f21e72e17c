#include "cluster/submitting.h"

#include "base/text.h"
#include "base/tr.h"
#include "batch/checks.h"
#include "batch/sbatch.h"
#include "batch/surroundings.h"
#include "cluster/action_runner.h"
#include "cluster/history.h"

#include <QPointer>

namespace gresdeck {
namespace {

using Partitions = Snapshot<slurm::Partition>;

QString startText(const Review &review)
{
    const QDateTime &start = review.expectedStart;
    const std::chrono::seconds wait(QDateTime::currentDateTimeUtc().secsTo(start));
    if (!start.isValid())
        return Tr::tr("Expected start: unknown.");
    if (batch::optionsOf(review.submission).find("dependency"))
        return Tr::tr("Expected start: once its dependencies are met.");
    if (wait < std::chrono::minutes(1))
        return Tr::tr("Expected start: at once.");
    return Tr::tr("Expected start: %1, in %2.").arg(timeText(start), durationText(wait));
}

void test(Cluster &cluster, const Review &untested, bool isWithinLimits, QObject *context,
          const Handler<Review> &handler)
{
    Command command = batch::testCommand(untested.submission);
    command.asking = Asking::Allowed;
    run(cluster.transport(), command, context, [=](const Result<Reply> &reply) {
        if (!reply)
            return handler(failure(reply.error()));
        Review review = untested;
        if (reply->status == 0) {
            // The test's forecast overlooks a hold, and a time limit that is too long.
            if (isWithinLimits && !batch::optionsOf(review.submission).find("hold"))
                review.expectedStart = batch::readExpectedStart(reply->errors);
            review.plan.consequences.prepend(startText(review));
            return handler(review);
        }
        const Error error = slurm::explainFailure(command, reply->status, reply->errors);
        if (!batch::mayBeQueuedAnyway(reply->errors))
            return handler(failure(error));
        review.doubt = error;
        review.plan.consequences << Tr::tr(
            "If the nodes that it needs are only out of service, the job waits for them.");
        handler(review);
    });
}

void reviewOne(Cluster &cluster, const batch::Proposal &proposal, const Partitions &partitions,
               QObject *context, const Handler<Review> &handler)
{
    if (const auto readable = batch::checkScript(proposal.submission.script); !readable)
        return handler(failure(readable.error()));
    ask(cluster.transport(), with(Asking::Allowed, batch::lookAround(proposal.submission, cluster.site())),
        context, [=, &cluster](const Result<batch::Surroundings> &around) {
            if (!around)
                return handler(failure(around.error()));
            Review review{.submission = proposal.submission, .missingFolders = around->missingFolders};
            review.submission.workDir = around->workDir;
            review.plan = batch::submitPlan(review.submission);
            review.plan.consequences += proposal.notes;
            const QStringList limits = batch::limitWarnings(batch::optionsOf(review.submission), partitions);
            review.warnings = limits + around->warnings + batch::scriptWarnings(review.submission.script);
            test(cluster, review, limits.isEmpty(), context, handler);
        });
}

} // namespace

void reviewSubmissions(Cluster &cluster, const QList<batch::Proposal> &proposals, QObject *context,
                       const Handler<QList<Review>> &handler)
{
    ask(cluster.transport(), with(Asking::Allowed, slurm::listPartitions()), context,
        [=, &cluster](const Result<Partitions> &partitions) {
            if (!partitions && partitions.error().kind == ErrorKind::Unreachable)
                return handler(failure(partitions.error()));
            const auto step = [=, &cluster](const batch::Proposal &proposal, const Handler<Review> &next) {
                reviewOne(cluster, proposal, partitions.value_or(Partitions()), context,
                          [=](Result<Review> review) {
                              if (!review && proposals.size() > 1)
                                  review.error().message = Tr::tr("%1: %2").arg(
                                      batch::submitPlan(proposal.submission).title, review.error().message);
                              next(review);
                          });
            };
            inTurn<Review>(proposals, step, handler);
        });
}

void createFolders(Cluster &cluster, const QStringList &folders, QObject *context, const Handler<> &handler)
{
    if (folders.isEmpty())
        return later(context, [handler] { handler({}); });
    ActionRunner::start(
        cluster, batch::folderPlan(folders), context,
        [handler](const Result<QByteArray> &output) { handler(output.map([](const QByteArray &) {})); });
}

void submit(Cluster &cluster, const Review &review, QObject *context, const Handler<QString> &handler)
{
    // The job is remembered even if whoever submitted it has gone.
    const auto tell = [waiting = QPointer(context), handler](const Result<QString> &id) {
        if (waiting)
            handler(id);
    };
    ActionRunner::start(cluster, review.plan, &cluster,
                        [&cluster, tell, submission = review.submission](const Result<QByteArray> &output) {
                            const Result<QString> id = output.and_then(batch::readJobId);
                            if (!id)
                                return tell(id);
                            cluster.history().remember(*id, submission, [tell, id] { tell(id); });
                        });
}

} // namespace gresdeck
