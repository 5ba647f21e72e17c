#include "cli/verbs.h"

#include "base/tr.h"
#include "batch/mending.h"
#include "batch/sbatch.h"
#include "batch/surroundings.h"
#include "cli/offer.h"
#include "cli/output.h"
#include "cluster/scripts.h"
#include "cluster/submitting.h"

#include <QFileInfo>

namespace gresdeck::cli {
namespace {

void offerReviewed(Invocation &call, const Review &review)
{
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
                          {"expected_start", orNull(start.toString(Qt::ISODate))},
                          {"script", review.submission.script},
                          {"warnings", QJsonArray::fromStringList(warnings)}}};
    if (review.doubt && !call.options.isSet("force")) {
        Error error = *review.doubt;
        error.advice +=
            u' ' + Tr::tr("If nodes are only out of service, --force queues the job all the same.");
        return Invocation::fail(error);
    }
    if (!folders.isEmpty())
        offer.preparations << batch::folderPlan(folders).command;
    if (!offer.isAgreed())
        return;
    createFolders(call.cluster, folders, &call, [&call, offer, review](const Result<> &created) {
        if (!created)
            return offer.conclude(failure(created.error()));
        submit(call.cluster, review, &call, [done = offer](const Result<QString> &id) mutable {
            done.facts["id"] = orNull(id.value_or(QString()));
            done.conclude(
                id.map([](const QString &number) { return Tr::tr("Submitted job %1.").arg(number); }));
        });
    });
}

void reviewBytes(Invocation &call, const QByteArray &bytes, const QString &fileName)
{
    const auto mended = batch::decodeScript(bytes);
    if (!mended)
        return Invocation::fail(mended.error());
    if (!mended->changes.isEmpty())
        tell(mended->note());
    const slurm::Submission submission{mended->script, call.options.value("workdir"), {}, call.words};
    reviewSubmissions(call.cluster, {{batch::withDefaultName(submission, fileName)}}, &call,
                      Invocation::orFail<QList<Review>>([&call](const QList<Review> &reviews) {
                          offerReviewed(call, reviews.constFirst());
                      }));
}

} // namespace

void submitScript(Invocation &call)
{
    const QString path = call.operands.constFirst();
    const QString name = path == u"-" ? QString() : QFileInfo(path).fileName();
    const auto then = Invocation::orFail<QByteArray>(
        [&call, name](const QByteArray &bytes) { reviewBytes(call, bytes, name); });
    if (path == u"-" || QFileInfo::exists(path))
        return then(readLocalScript(path));

    const QString folder = call.options.value("workdir");
    const bool isInFolder = !folder.isEmpty() && !path.startsWith(u'/') && !path.startsWith(u"~/");
    tell(Tr::tr("There is no file %1 on this machine, so it is read on %2.").arg(path, call.cluster.name()));
    ask(call.cluster.transport(), batch::readRemoteFile(isInFolder ? folder + u'/' + path : path), &call,
        then);
}

} // namespace gresdeck::cli
