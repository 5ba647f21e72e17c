#include "cluster/job_list.h"

#include "base/tr.h"
#include "cluster/cluster.h"
#include "cluster/store_thread.h"
#include "slurm/accounting.h"
#include "slurm/arrays.h"

namespace gresdeck {
namespace {

using slurm::Job;
using Store = StoreThread::Store;

constexpr qsizetype askedAtOnce = 200;
constexpr size_t savedAtOnce = 2000;

Result<> saveJobs(Store &store)
{
    for (std::vector<Job> jobs; !(jobs = store.merger->takeUnsaved(savedAtOnce)).empty();) {
        if (Result<> saved = store.records.save(jobs); !saved) {
            store.merger->markUnsaved(jobs);
            return saved;
        }
    }
    return {};
}

void restoreJobs(Store &store, std::chrono::days span, const QDateTime &now)
{
    if (store.restored >= span)
        return;
    const auto stored = store.records.jobsSince(now.addDays(-span.count()));
    store.merger->restore(store.tolerate(stored));
    store.restored = stored ? span : store.restored;
}

/// Gives accounting's jobs to the merger, and returns them as far as they can be believed.
std::vector<Job> settleJobs(Store &store, std::vector<Job> jobs)
{
    // To accounting, a job with a share of a GPU that it does not track looks like one without any.
    if (!store.config || store.config->hasUnaccountedShares) {
        for (Job &job : jobs)
            job.gpus = job.gpus == 0 ? std::nullopt : job.gpus;
    }
    // Another program may have stored more of them, such as their logs, since we last looked.
    for (const QString &family : store.merger->unknownFamiliesAmong(jobs))
        store.merger->restore(store.tolerate(store.records.familyOf(family)));
    store.merger->settle(jobs);
    return jobs;
}

} // namespace

JobList::JobList(Cluster &cluster)
    : m_cluster(cluster), m_merger(std::make_shared<store::JobMerger>(QString()))
{
    m_thread.setMaxThreadCount(1); // So that lists are made in order.
    connect(&cluster.store(), &StoreThread::identityLost, this, &JobList::unload);
    connect(&cluster.store(), &StoreThread::switched, this, [this] {
        m_lookedUp.clear();
        m_earlyAccounts.clear();
        m_cluster.accounting().forget();
    });
    connect(&cluster.jobs(), &Feed::changed, this, [this] {
        m_hasNewQueue = true;
        update();
    });
    connect(&cluster.accounting(), &Feed::changed, this, [this] {
        const AccountingFeed &accounting = m_cluster.accounting();
        addAccounted(accounting.error() ? nullptr : accounting.snapshot());
    });
}

void JobList::load()
{
    m_loading = std::make_unique<QObject>();
    const auto work = [span = span(), now = m_cluster.now()](Store &store) {
        restoreJobs(store, span, now);
        return store.merger;
    };
    m_cluster.store().run(work, m_loading.get(), [this](std::shared_ptr<store::JobMerger> merger) {
        m_loading.reset();
        m_merger = std::move(merger);
        m_isLoaded = true;
        m_hasNewQueue = true;
        update();
    });
}

void JobList::unload()
{
    m_isLoaded = false;
    if (m_loading)
        load();
}

std::chrono::days JobList::span() const
{
    return m_cluster.accounting().span();
}

void JobList::setSpan(std::chrono::days span)
{
    m_cluster.accounting().setSpan(span);
    unload();
    update();
}

void JobList::include(const Job &job)
{
    if (!job.hasEnded() || job.isFolded() || std::ranges::count(m_lookedUp, job.id, &Job::id) > 0)
        return;
    m_lookedUp.push_back(job);
    update();
}

void JobList::addAccounted(const SnapshotPtr<Job> &ended)
{
    // The queue goes first: an array's finished tasks get their logs' names from those that still wait.
    if (ended && !m_isLoaded)
        m_earlyAccounts << ended;
    if (!ended || !m_isLoaded)
        return update();
    ++m_pending;
    const auto work = [ended, span = span(), now = m_cluster.now()](Store &store) {
        restoreJobs(store, span, now);
        return settleJobs(store, ended->rows).size();
    };
    m_cluster.store().run(work, this, [this](size_t) {
        --m_pending;
        m_hasNewAccounts = true;
        update();
    });
}

// They ended before the span, or were never eligible, so accounting gives them only by name.
void JobList::askAccounting(const QStringList &ids)
{
    ++m_pending;
    ask(m_cluster.transport(), slurm::findEndedJobs(ids, m_cluster.site().version), this,
        [this](const Result<Snapshot<Job>> &ended) {
            --m_pending;
            addAccounted(ended ? share(*ended) : nullptr);
        });
}

void JobList::update()
{
    const QString &me = m_cluster.site().user;
    if (me.isEmpty())
        return;
    if (!m_isLoaded && !m_loading)
        load();
    const bool isStale = m_cluster.jobs().error().has_value();
    SnapshotPtr<Job> queue = m_cluster.jobs().snapshot();
    if (!queue && isStale)
        queue = std::make_shared<Snapshot<Job>>();
    // Until it is loaded, the merger may be another cluster's, and learns nothing. So may a stale queue be.
    const bool seesQueue = m_isLoaded && queue && !isStale && std::exchange(m_hasNewQueue, false);
    const bool findsUnsettled = m_isLoaded && queue && std::exchange(m_hasNewAccounts, false);
    std::vector<Job> lookedUp = m_lookedUp;
    if (m_cluster.jobScope() == slurm::JobScope::Mine)
        std::erase_if(lookedUp, [&me](const Job &job) { return job.user != me; });

    struct Merged {
        bool hasEndings = false;
        QStringList unsettled;
        ListingPtr<Job> jobs;
        SnapshotPtr<Job> arrays;
    };
    const auto merge = [=, merger = m_merger, since = m_cluster.now().addDays(-span().count())] {
        if (!queue)
            return Merged();
        Merged merged{.hasEndings = seesQueue && merger->seeQueue(queue),
                      .unsettled = findsUnsettled ? merger->takeUnsettled(askedAtOnce) : QStringList()};
        Listing<Job> jobs = merger->list(*queue, since, lookedUp);
        jobs.owners.push_back(queue);
        merged.jobs = share(std::move(jobs));
        merged.arrays = std::make_shared<Snapshot<Job>>(slurm::foldArrays(*merged.jobs, me));
        return merged;
    };
    const auto publish = [this, wasLoaded = m_isLoaded](Merged merged) {
        --m_pending;
        if (wasLoaded)
            std::ranges::for_each(std::exchange(m_earlyAccounts, {}),
                                  std::bind_front(&JobList::addAccounted, this));
        m_cluster.store().write(saveJobs);
        if (merged.hasEndings)
            m_cluster.accounting().expectEndings();
        if (!merged.unsettled.isEmpty())
            askAccounting(merged.unsettled);
        m_jobs = std::move(merged.jobs);
        m_arrays = std::move(merged.arrays);
        emit changed();
    };
    ++m_pending;
    compute(merge, this, publish, &m_thread);
}

const Job *JobList::find(const QString &id) const
{
    const Job *job = m_jobs ? m_jobs->find(id) : nullptr;
    return job || !m_arrays ? job : m_arrays->find(id);
}

std::vector<Job> JobList::rows(const QStringList &ids) const
{
    std::vector<Job> found;
    if (!m_jobs || ids.isEmpty())
        return found;
    if (const Job *only = ids.size() == 1 ? m_jobs->find(ids.constFirst()) : nullptr)
        return {*only};
    const QSet<QString> wanted(ids.begin(), ids.end());
    std::ranges::copy_if(m_jobs->rows, std::back_inserter(found), [this, &wanted](const Job &job) {
        return wanted.contains(job.id) || (wanted.contains(job.arrayId()) && m_arrays->find(job.arrayId()));
    });
    return found;
}

void JobList::keep(const std::vector<Job> &jobs, QObject *context, const std::function<void()> &then)
{
    const QString &me = m_cluster.site().user;
    if (std::ranges::count(jobs, me, &Job::user) == 0)
        return then();
    m_cluster.store().write([jobs, at = m_cluster.now()](Store &store) {
        restoreJobs(store, std::chrono::days(1), at);
        store.merger->see(jobs, at);
        return saveJobs(store);
    });
    m_cluster.store().whenIdentified([waiter = QPointer(context), then] {
        if (waiter)
            then();
    });
}

void JobList::recall(const QString &id, QObject *context, const Handler<std::vector<Job>> &handler)
{
    const auto join = [this, id, context, handler](const Result<Snapshot<Job>> &ended) {
        const bool isUnanswered = !ended && !slurm::lacksAccounting(ended.error());
        if (isUnanswered && m_cluster.isWatched())
            m_cluster.accounting().catchUp(Prompting::Never);
        const auto work = [id, isUnanswered, ended](Store &store) -> Result<std::vector<Job>> {
            store.merger->restore(store.tolerate(store.records.familyOf(id)));
            const std::vector<Job> accounted = settleJobs(store, ended ? ended->rows : std::vector<Job>());
            const std::vector<Job> own = store.merger->forgottenFamily(id);
            if (isUnanswered
                && slurm::pickJob(own, id).map([](const Job &) {}) == failure(slurm::unknownJob(id))) {
                Error error = ended.error();
                error.message = Tr::tr("Job %1 is not in the queue, and finished jobs could not be read. %2")
                                    .arg(id, error.message);
                return failure(error);
            }
            // Somebody else's job may have the number now.
            const bool isOwn =
                !own.empty() && (accounted.empty() || accounted.front().user == own.front().user);
            return isOwn ? own : accounted;
        };
        m_cluster.store().run(work, context, handler);
    };
    ask(m_cluster.transport(), slurm::findEndedJobs({id}, m_cluster.site().version), context, join);
}

} // namespace gresdeck
