#include "cluster/history.h"

#include "base/tr.h"
#include "cluster/cluster.h"
#include "cluster/store_thread.h"
#include "slurm/accounting.h"
#include "slurm/arrays.h"

using namespace std::chrono_literals;

namespace gresdeck {
namespace {

using slurm::Job;
using Store = StoreThread::Store;
using Submitted = store::Records::Submitted;

// The controller tells slurmdbd a moment later. Where an array's tasks end all day, once a minute will do.
constexpr auto accountingLag = 3s;
constexpr auto accountingRest = 60s;

// It is also read while no job ends, so that an outage shows. The feed doubles the rest after each failure.
constexpr std::chrono::seconds accountingInterval = 5min;
constexpr std::chrono::seconds accountingRetry = 5s;

constexpr qsizetype askedAtOnce = 200;
constexpr size_t savedAtOnce = 2000;
constexpr int changesShown = 2000;

void saveJobs(Store &store)
{
    for (std::vector<Job> jobs; !(jobs = store.merger.unsaved(savedAtOnce)).empty();) {
        if (const Result<> saved = store.records.save(jobs); !saved)
            return store.tolerate(saved);
        store.merger.markSaved(savedAtOnce);
    }
}

/// Another program may have stored more of them, such as their logs, since we last looked.
void settleJobs(Store &store, const std::vector<Job> &jobs)
{
    for (const QString &family : store.merger.strangersAmong(jobs))
        store.merger.restore(store.tolerate(store.records.familyOf(family)));
    store.merger.settle(jobs);
}

} // namespace

History::History(Cluster &cluster)
    : m_cluster(cluster), m_store(std::make_unique<StoreThread>(cluster)), m_accounting(cluster)
{
    m_patience.setSingleShot(true);
    m_patience.callOnTimeout(this, [this] { refresh(Prompting::Never); });

    connect(m_store.get(), &StoreThread::errorChanged, this, &History::storeErrorChanged);
    connect(m_store.get(), &StoreThread::switched, this, [this] {
        m_lookedUp.clear();
        m_accounting.forget();
        emit recorded();
    });
    connect(&cluster.jobs(), &Feed::changed, this, [this] { merge(); });
    connect(&m_accounting, &Feed::changed, this, &History::takeAccounting);
    connect(&cluster, &Cluster::refreshed, this, [this] { refresh(Prompting::Allowed); });
    connect(&cluster, &Cluster::stateChanged, this, [this] {
        m_accounting.setInterval({});
        if (m_cluster.isWatched())
            refresh(Prompting::Never);
    });
}

History::~History() = default;

template <typename Work>
void History::write(const Work &work, const std::function<void()> &then)
{
    const auto finish = [work](Store &store) {
        work(store);
        saveJobs(store);
        return true;
    };
    m_store->run(finish, this, [then](bool) {
        if (then)
            then();
    });
}

const std::optional<Error> &History::storeError() const
{
    return m_store->error();
}

void History::takeAccounting()
{
    const std::optional<Error> &error = m_accounting.error();
    const bool polls = m_cluster.isWatched() && m_cluster.state() == Cluster::State::Ready
                       && m_cluster.settings().pollRate != PollRate::Manual
                       && !(error && slurm::lacksAccounting(*error));
    m_accounting.setInterval(polls ? std::optional(error ? accountingRetry : accountingInterval)
                                   : std::nullopt);
    merge(error ? nullptr : m_accounting.snapshot());
}

void History::refresh(Prompting prompting)
{
    const bool isPointless = prompting == Prompting::Never && m_accounting.error()
                             && slurm::lacksAccounting(*m_accounting.error());
    if (m_cluster.state() != Cluster::State::Ready || isPointless)
        return;
    m_patience.stop();
    m_accounting.refresh(prompting);
}

std::optional<Error> History::gap() const
{
    std::optional<Error> error = m_accounting.error();
    if (error) {
        error->message = slurm::lacksAccounting(*error)
                             ? Tr::tr("This cluster has no accounting.")
                             : Tr::tr("Finished jobs could not be read. %1").arg(error->message);
        error->advice =
            Tr::tr("Of the finished jobs, only those that Gresdeck has seen are sure to be listed.");
    }
    return error;
}

std::optional<Error> History::outage() const
{
    const std::optional<Error> error = gap();
    return error && !slurm::lacksAccounting(*error) ? error : std::nullopt;
}

void History::expectAccounting()
{
    if (!m_cluster.isWatched() || m_patience.isActive())
        return;
    const bool isRested = !m_sinceExpected.isValid() || m_sinceExpected.hasExpired(accountingRest / 1ms);
    m_patience.start(isRested ? accountingLag : accountingRest);
    m_sinceExpected.start();
}

void History::setSpan(std::chrono::days span)
{
    m_accounting.setSpan(span);
    merge();
}

void History::include(const Job &job)
{
    if (!job.hasEnded() || job.isFolded() || std::ranges::count(m_lookedUp, job.id, &Job::id) > 0)
        return;
    m_lookedUp.push_back(job);
    merge();
}

void History::merge(const SnapshotPtr<Job> &ended)
{
    if (m_cluster.site().user.isEmpty())
        return;
    struct Merged {
        ListingPtr<Job> jobs;
        SnapshotPtr<Job> arrays;
        bool hasEndings = false;
        QStringList unsettled;
    };
    const SnapshotPtr<Job> queue = m_cluster.jobs().snapshot();
    const bool isStale = m_cluster.jobs().error().has_value();
    const QString &me = m_cluster.site().user;
    std::vector<Job> lookedUp = m_lookedUp;
    if (m_cluster.jobScope() == slurm::JobScope::Mine)
        std::erase_if(lookedUp, [&me](const Job &job) { return job.user != me; });
    // Either of the first two answers may come first.
    const bool isAccounted = ended || (!m_jobs && m_accounting.snapshot());
    const auto work = [queue, isStale, ended, isAccounted, lookedUp, me, span = span(),
                       since = m_cluster.now().addDays(-span().count())](Store &store) {
        if (store.restored < span) {
            const auto stored = store.records.jobsSince(since);
            store.merger.restore(store.tolerate(stored));
            store.restored = stored ? span : store.restored;
        }
        const int endings = store.merger.endings();
        // A stale one has been seen before, and may be of the cluster that the address used to lead to.
        if (queue && !isStale)
            store.merger.seeQueue(queue);
        if (ended)
            settleJobs(store, ended->rows);
        Merged merged{.hasEndings = store.merger.endings() > endings};
        if (isAccounted)
            merged.unsettled = store.merger.takeUnsettled(askedAtOnce);
        if (queue || isStale) {
            const SnapshotPtr<Job> queued = queue ? queue : std::make_shared<Snapshot<Job>>();
            Listing<Job> jobs = store.merger.list(*queued, since, lookedUp);
            jobs.owners.push_back(queued);
            merged.jobs = share(std::move(jobs));
            merged.arrays = std::make_shared<Snapshot<Job>>(slurm::foldArrays(*merged.jobs, me));
        }
        return merged;
    };

    ++m_unmerged;
    m_store->run(work, this, [this](Merged merged) {
        --m_unmerged;
        // What had ended before we came is in the first read, unless it had only just ended.
        const auto isFresh = [since = m_cluster.now() - 2 * accountingLag](const Job &job) {
            return job.endedAt >= since;
        };
        if (merged.hasEndings && m_jobs)
            expectAccounting();
        else if (merged.hasEndings && m_cluster.isWatched() && merged.jobs
                 && std::ranges::any_of(merged.jobs->rows, isFresh))
            m_patience.start(accountingLag);
        if (!merged.unsettled.isEmpty())
            settle(merged.unsettled);
        m_jobs = std::move(merged.jobs);
        m_arrays = std::move(merged.arrays);
        emit changed();
    });
    write([](Store &) {});
}

// They ended before the span, or were never eligible, so accounting gives them only by name.
void History::settle(const QStringList &ids)
{
    ++m_unmerged;
    ask(m_cluster.transport(), slurm::findEndedJobs(ids, m_cluster.site().version), this,
        [this](const Result<Snapshot<Job>> &ended) {
            --m_unmerged;
            merge(ended ? std::make_shared<Snapshot<Job>>(*ended) : nullptr);
        });
}

const Job *History::find(const QString &id) const
{
    const Job *job = m_jobs ? m_jobs->find(id) : nullptr;
    return job || !m_arrays ? job : m_arrays->find(id);
}

std::vector<Job> History::rows(const QStringList &ids) const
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

void History::notice(const std::vector<Job> &jobs, QObject *context, const std::function<void()> &then)
{
    const QString &me = m_cluster.site().user;
    if (std::ranges::count(jobs, me, &Job::user) == 0)
        return then();
    write([jobs, at = m_cluster.now()](Store &store) {
        if (!store.restored)
            store.merger.restore(store.tolerate(store.records.jobsSince(at.addDays(-1))));
        store.merger.see(jobs, at);
    });
    m_store->whenIdentified([waiter = QPointer(context), then] {
        if (waiter)
            then();
    });
}

void History::recall(const QString &id, QObject *context, const Handler<std::vector<Job>> &handler)
{
    const auto join = [this, id, context, handler](const Result<Snapshot<Job>> &ended) {
        const bool isUnanswered = !ended && !slurm::lacksAccounting(ended.error());
        if (isUnanswered && m_cluster.isWatched())
            refresh(Prompting::Never);
        const auto work = [id, isUnanswered, ended](Store &store) -> Result<std::vector<Job>> {
            const std::vector<Job> accounted = ended ? ended->rows : std::vector<Job>();
            store.merger.restore(store.tolerate(store.records.familyOf(id)));
            settleJobs(store, accounted);
            const std::vector<Job> own = store.merger.forgottenFamily(id);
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
        m_store->run(work, context, handler);
    };
    ask(m_cluster.transport(), slurm::findEndedJobs({id}, m_cluster.site().version), context, join);
}

void History::remember(const QString &id, const slurm::Submission &submission,
                       const Handler<std::vector<Job>> &then)
{
    const Submitted submitted{submission, m_cluster.now(), {}};
    write([id, submitted](Store &store) { store.tolerate(store.records.save(id, submitted)); });
    m_cluster.findJobs(id, this, [this, estimate = submitted.at, then](const Result<std::vector<Job>> &rows) {
        const auto confirm = [estimate, rows](Store &store) {
            if (rows)
                store.tolerate(
                    store.records.confirm(estimate, std::ranges::min(*rows, {}, &Job::submittedAt)));
        };
        write(confirm, [then, rows] { then(rows); });
    });
}

void History::findSubmission(const Job &job, QObject *context,
                             const Handler<std::optional<slurm::Submission>> &handler)
{
    const std::optional<slurm::Submission> none;
    const auto judge = [this, job, context, handler, none](const std::optional<Submitted> &found) {
        if (found && found->isOf(job))
            return handler(std::optional(found->submission));
        if (!found || job.restarts == 0 || found->jobName != job.name)
            return handler(none);
        ask(m_cluster.transport(), slurm::findRuns({job.number}), context,
            [job, found, handler, none](const Result<QList<slurm::Run>> &runs) {
                const bool isSame =
                    slurm::isRequeuedSince(job, found->at, runs.value_or(QList<slurm::Run>()));
                handler(isSame ? std::optional(found->submission) : none);
            });
    };
    m_store->run([job](Store &store) { return store.tolerate(store.records.submissionUpTo(job)); }, context,
                 judge);
}

void History::saveSamples(const Job &job, const gpu::GpuHistory &batch)
{
    write([job, batch](Store &store) { store.tolerate(store.samples.add(job, batch)); });
}

void History::findSamples(const Job &job, QObject *context, const Handler<gpu::GpuHistory> &handler)
{
    m_store->run([job](Store &store) { return store.samples.of(job); }, context, handler);
}

void History::announce(const store::AuditEntry &change, QObject *context, const Handler<> &handler)
{
    m_store->retry();
    save(change, [waiter = QPointer(context), handler](const Result<> &saved) {
        if (waiter)
            handler(saved);
    });
}

void History::record(const store::AuditEntry &change)
{
    save(change, [](const Result<> &) {});
}

void History::save(const store::AuditEntry &change, const Handler<> &handler)
{
    const auto work = [change](Store &store) {
        Result<> saved = store.opening.and_then([&] { return store.records.save(change); });
        store.tolerate(saved);
        return saved;
    };
    m_store->run(work, this, [this, change, handler](const Result<> &saved) {
        if (saved)
            m_unrecorded.remove(change.token);
        else
            m_unrecorded.insert(change.token, change);
        emit recorded();
        handler(saved);
    });
}

void History::findChanges(QObject *context, const Handler<Snapshot<store::AuditEntry>> &handler)
{
    const auto work = [nobody = QString(u'@' + m_cluster.address()),
                       unrecorded = m_unrecorded.values()](Store &store) {
        return store.opening.and_then([&] { return store.records.latestChanges(changesShown, nobody); })
            .map([&unrecorded](const Snapshot<store::AuditEntry> &stored) {
                Snapshot<store::AuditEntry> all;
                for (store::AuditEntry change : unrecorded) {
                    change.message = Tr::tr("Not on disk: %1").arg(change.message);
                    all.add(change);
                }
                for (const store::AuditEntry &change : stored.rows)
                    all.add(change);
                return all;
            });
    };
    m_store->run(work, context, handler);
}

} // namespace gresdeck
