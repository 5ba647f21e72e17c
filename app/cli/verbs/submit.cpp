#include "cli/verb.h"

#include "batch/live/scripts.h"
#include "batch/live/submitting.h"
#include "batch/repair.h"
#include "batch/sbatch.h"
#include "batch/submit_inputs.h"
#include "cli/offer.h"

#include <QFileInfo>

namespace gresdeck::cli {
namespace {

void offerReviewed(Invocation &call, Review review)
{
    review.plan.needsRecord = call.needsRecord();
    const QStringList folders = call.options.isSet("mkdir") ? review.missingFolders : QStringList();
    QStringList warnings = review.warnings;
    if (folders.isEmpty() && !review.missingFolders.isEmpty())
        warnings << batch::missingFolderWarning(review.missingFolders) + u' ' + Tr::tr("--mkdir creates it.");
    if (review.doubt && call.options.isSet("force"))
        warnings << review.doubt->message;
    for (const QString &warning : std::as_const(warnings))
        tell(Tr::tr("Warning: %1").arg(warning));

    const QDateTime &start = review.expectedStart;
    Offer offer{.call = call,
                .plan = review.plan,
                .facts = {{"id", QJsonValue()},
                          {"other_cluster", QJsonValue()},
                          {"remarks", QJsonArray()},
                          {"expected_start", orNull(start.toString(Qt::ISODate))},
                          {"script", review.submission.script},
                          {"warnings", QJsonArray::fromStringList(warnings)}}};
    if (review.doubt && !call.options.isSet("force")) {
        review.doubt->advice +=
            u' ' + Tr::tr("If nodes are only out of service, --force queues the job all the same.");
        return Invocation::fail(*review.doubt);
    }
    if (!folders.isEmpty())
        offer.plan.preparations.prepend({batch::folderPlan(folders).command}); // Only to be shown.
    if (!offer.isAgreed())
        return;
    createFolders(
        call.cluster, folders, call.needsRecord(), &call, [&call, offer, review](const Result<> &created) {
            if (!created)
                return offer.conclude(failure(created.error()));
            submit(call.cluster, review, &call, [done = offer](const Result<Submitted> &job) mutable {
                if (job && job->otherCluster.isEmpty())
                    done.facts["id"] = job->id;
                else if (job)
                    done.facts["other_cluster"] = QJsonObject{{"name", job->otherCluster}, {"id", job->id}};
                done.facts["remarks"] = QJsonArray::fromStringList(job ? job->remarks : QStringList());
                done.conclude(job.map(&Submitted::text));
            });
        });
}

void reviewBytes(Invocation &call, slurm::Submission submission, const Result<QByteArray> &bytes)
{
    const auto repaired = bytes.and_then(batch::decodeScript);
    if (!repaired)
        return Invocation::fail(repaired.error());
    if (!repaired->changes.isEmpty())
        tell(repaired->note());
    submission.script = repaired->script;
    const QString path = call.operands.constFirst();
    const QString fileName = path == u"-" ? QString() : QFileInfo(path).fileName();
    reviewSubmissions(
        call.cluster, {{batch::withDefaultName(submission, fileName)}}, &call,
        orFail([&call](const QList<Review> &reviews) { offerReviewed(call, reviews.constFirst()); }));
}

void submitScript(Invocation &call)
{
    const QString path = call.operands.constFirst();
    slurm::Submission submission{.workDir = call.options.value("workdir"), .arguments = call.words};
    if (const QFileInfo file(path); path == u"-" || file.exists()) {
        submission.localFile = path != u"-" && file.isFile() ? file.canonicalFilePath() : QString();
        return reviewBytes(call, submission, readLocalScript(path));
    }

    const bool isInFolder =
        !submission.workDir.isEmpty() && !path.startsWith(u'/') && !path.startsWith(u"~/");
    submission.remoteFile = isInFolder ? submission.workDir + u'/' + path : path;
    tell(Tr::tr("There is no file %1 on this machine, so it is read on %2.").arg(path, call.cluster.name()));
    ask(call.cluster.transport(), batch::readRemoteFile(submission.remoteFile), &call,
        std::bind_front(reviewBytes, std::ref(call), submission));
}

QString check(const QCommandLineParser &parser)
{
    const bool cannotAsk =
        parser.positionalArguments().value(1) == u"-" && !parser.isSet("yes") && !parser.isSet("dry-run");
    return cannotAsk ? Tr::tr("A script on standard input needs --yes or --dry-run.") : QString();
}

const Declaration submitVerb([]() -> Verb {
    return {.name = "submit",
            .operands = {"SCRIPT", 1},
            .summary =
                Tr::tr("Test and submit a script: a file here or on the cluster, or - for standard input."),
            .options = {{"workdir", Tr::tr("The job's working directory on the cluster."), "DIR"},
                        {"mkdir", Tr::tr("Create missing folders for its logs.")},
                        {"force", Tr::tr("Queue it even if no node can run it now.")}},
            .words = "ARG…",
            .isChange = true,
            .check = check,
            .run = submitScript};
});

} // namespace
} // namespace gresdeck::cli
