#include "pages/jobs_page.h"

#include "base/tr.h"
#include "models/summaries.h"
#include "models/tables.h"
#include "pages/job_pane.h"
#include "widgets/data_table.h"

using namespace std::chrono_literals;

namespace gresdeck::ui {

using slurm::JobScope;

JobsPage::JobsPage(Cluster &cluster)
    : JobsPage(
        cluster,
        new TableOf<slurm::Job>(jobColumns([&cluster] { return cluster.jobs().freshAge(); }), searchableText),
        new JobPane(cluster))
{
}

JobsPage::JobsPage(Cluster &cluster, TableOf<slurm::Job> *model, JobPane *pane)
    : ListPage(cluster, {"jobs", Tr::tr("Filter jobs"), cluster.jobs(), model, pane}), m_model(model),
      m_pane(pane), m_scope(new Segments("scope", {Tr::tr("Mine"), Tr::tr("Everyone")})),
      m_summary(makeMutedLabel())
{
    table()->setAccessibleName(Tr::tr("Jobs"));
    tools()->addWidget(m_scope);
    tools()->addStretch();
    tools()->addWidget(m_summary);

    connect(m_scope, &Segments::chosen, this, [this, &cluster](int index) {
        // The list is empty until the new one arrives, which would drop the selection.
        const auto job = selectedJob();
        if (JobScope(index) != cluster.jobScope())
            m_wanted = job ? job->id : QString();
        cluster.setJobScope(JobScope(index));
    });
    connect(pane, &JobPane::shellRequested, this, &Page::shellRequested);
    connect(pane, &JobPane::runRequested, this, &JobsPage::runRequested);
    connect(pane, &JobPane::gpusRequested, this, [this](const auto &job) {
        emit navigationRequested({Tab::Monitoring, job});
    });
    connect(pane, &JobPane::logsRequested, this, [this](const auto &job) {
        emit navigationRequested({Tab::Logs, job});
    });
    connect(model, &TableModel::arranged, this, &JobsPage::selectWanted);
    connect(&cluster.jobs(), &Feed::changed, this, &JobsPage::takeSnapshot);
    connect(table(), &QTableView::activated, this, [this] {
        if (const auto job = selectedJob())
            emit navigationRequested({Tab::Logs, job});
    });

    m_clock.callOnTimeout(this, [this] {
        if (!isVisible())
            return;
        m_model->touch();
        if (const auto job = selectedJob())
            m_pane->setJobs({*job});
    });
    m_clock.start(1s);
    takeSnapshot();
}

void JobsPage::takeSnapshot()
{
    const auto &jobs = cluster().jobs().snapshot();
    m_model->setSnapshot(jobs);
    m_scope->setCurrent(int(cluster().jobScope()));
    m_summary->setText(jobs ? summarise(*jobs) : QString());
}

void JobsPage::open(const Destination &destination)
{
    ListPage::open(destination);
    if (destination.scope)
        cluster().setJobScope(*destination.scope);
    if (!destination.job)
        return;
    const slurm::Job &job = *destination.job;
    m_wanted = job.id;
    clearFilter();
    if (job.user != cluster().site().user)
        cluster().setJobScope(JobScope::Everyone);
    selectWanted();
}

void JobsPage::selectWanted()
{
    if (m_model->rowOf(m_wanted) >= 0 && cluster().jobs().snapshot())
        table()->selectKeys({std::exchange(m_wanted, {})});
}

std::optional<slurm::Job> JobsPage::selectedJob() const
{
    const QStringList keys = table()->selectedKeys();
    const slurm::Job *job = keys.size() == 1 ? cluster().jobs().find(keys.constFirst()) : nullptr;
    return job ? std::optional(*job) : std::nullopt;
}

Error JobsPage::emptiness() const
{
    if (cluster().jobScope() == JobScope::Mine) {
        return {.message = Tr::tr("You have no jobs in the queue"),
                .advice =
                    Tr::tr("Jobs that you submit appear here. Choose Everyone to see the whole queue.")};
    }
    return {.message = Tr::tr("Slurm lists no jobs"),
            .advice = Tr::tr("The cluster is idle, unless the site hides other people's jobs.")};
}

void JobsPage::showSelection(const QStringList &keys)
{
    m_pane->setJobs(cluster().jobs().rows(keys));
}

} // namespace gresdeck::ui
