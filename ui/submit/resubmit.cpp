#include "submit/resubmit.h"

#include "base/tr.h"
#include "batch/live/scripts.h"
#include "slurm/hostlist.h"
#include "submit/originals_sheet.h"
#include "submit/submit_sheet.h"

#include <QAction>

namespace gresdeck::ui {
namespace {

using slurm::Job;

void resubmit(Cluster &cluster, const QList<batch::Retry> &retries, QWidget *parent)
{
    using Proposals = QList<batch::Proposal>;
    auto *sheet = new SubmitSheet(cluster, Tr::tr("Resubmit"), parent);
    findOriginals(cluster, retries, sheet, [sheet, retries](const Result<Proposals> &originals) {
        if (!originals)
            return sheet->review(originals);
        settleOriginals(sheet, *originals, [sheet, retries](const Proposals &settled) {
            if (settled.isEmpty())
                return sheet->reject();
            sheet->review(batch::applyRetries(retries, settled));
        });
    });
    sheet->open();
}

} // namespace

QList<QAction *> makeResubmitActions(Cluster &cluster, const std::vector<Job> &jobs, QWidget *parent,
                                     const EditJob &edit)
{
    QList<QAction *> actions;
    const auto add = [&](const QString &name, const QString &text, const QList<batch::Retry> &retries) {
        auto *action = new QAction(icon("refresh"), asButtonText(text), parent);
        action->setObjectName(name);
        if (const auto writable = cluster.checkWritable(); !writable) {
            action->setEnabled(false);
            action->setToolTip(asToolTip(writable.error().message));
        }
        QObject::connect(action, &QAction::triggered, parent,
                         [&cluster, retries, parent] { resubmit(cluster, retries, parent); });
        actions << action;
    };

    std::vector<Job> ended = repeatableJobs(cluster, jobs);
    if (ended.empty())
        return actions;
    const auto retries = batch::retriesOf(ended, batch::Avoiding::Nothing);
    add("resubmitAsItWas",
        retries.size() == 1 ? Tr::tr("Resubmit…")
                            : Tr::tr("Resubmit %n job(s)…", nullptr, int(retries.size())),
        retries);

    const std::vector<Job> failed = failedTasks(cluster, ended);
    const auto failedRetries = batch::retriesOf(failed, batch::Avoiding::Nothing);
    if (!failed.empty()) {
        add("resubmitFailedTasks", Tr::tr("Resubmit %n failed task(s)…", nullptr, int(failed.size())),
            failedRetries);
        // For a whole array, repeating the tasks that went well is seldom what is wanted.
        if (retries.size() == 1 && ended.size() > 1)
            actions.swapItemsAt(0, 1);
    }

    std::erase_if(ended, [](const Job &job) { return !job.hasFailed() || job.nodeList.isEmpty(); });
    if (const auto avoiding = batch::retriesOf(ended, batch::Avoiding::FailedNodes); !avoiding.isEmpty()) {
        const QString nodes = slurm::compressHostlist(avoiding.constFirst().excluded);
        add("resubmitElsewhere",
            avoiding.size() == 1 && nodes.size() <= 24 ? Tr::tr("Resubmit without %1…").arg(nodes)
                                                       : Tr::tr("Resubmit without the nodes that failed…"),
            avoiding);
    }

    // The form holds one script.
    if (!edit || retries.size() > 1)
        return actions;
    const auto addEdit = [&](const QString &text, const batch::Retry &retry) {
        actions << new QAction(icon("edit"), text, parent);
        QObject::connect(actions.constLast(), &QAction::triggered, parent,
                         [edit, retry] { edit(retry.job, retry.tasks); });
    };
    const batch::Retry &chosen = retries.constFirst();
    if (!failed.empty() && failedRetries.constFirst().tasks != chosen.tasks)
        addEdit(Tr::tr("Edit and resubmit %n failed task(s)", nullptr, int(failed.size())),
                failedRetries.constFirst());
    addEdit(chosen.tasks.size() > 1
                ? Tr::tr("Edit and resubmit %n task(s)", nullptr, int(chosen.tasks.size()))
                : Tr::tr("Edit and resubmit"),
            chosen);
    return actions;
}

} // namespace gresdeck::ui
