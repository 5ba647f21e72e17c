#include "cluster/history.h"

#include "base/tr.h"
#include "cluster/cluster.h"
#include "slurm/accounting.h"
#include "slurm/arrays.h"
#include "store/ledger.h"
#include "store/records.h"
#include "store/samples.h"

#include <QPointer>

using namespace std::chrono_literals;

namespace gresdeck {
namespace {

using slurm::Job;

// The controller tells slurmdbd a moment later. Where an array's tasks end all day, once a minute will do.
constexpr auto accountingLag = 3s;
constexpr auto accountingRest = 60s;

// Each read overlaps the last, for records that came late.
constexpr auto overlap = 10min;

constexpr qsizetype askedAtOnce = 200;
constexpr size_t savedAtOnce = 2000;
constexpr int changesShown = 2000;

} // namespace

/// Made, used and destroyed on the store's thread only.
struct History::Backstage {
    struct Open {
        Open(const QString &path, const QString &user, const QString &address)
            : records(database, user + u'@' + address), samples(database, user + u'@' + address),
              ledger(user), opening(database.open(path)), user(user)
        {
        }

        /// Keeps a failure to report. Without the store, there is just less to show.
        template <typename T>
        T tolerate(const Result<T> &result)
        {
            if (!result)
                trouble = result.error();
            if constexpr (!std::is_void_v<T>)
                return result ? *result : T();
        }

        void save()
        {
            for (std::vector<Job> jobs; !(jobs = ledger.unsaved(savedAtOnce)).empty();) {
                if (const Result<> saved = records.save(jobs); !saved)
                    return tolerate(saved);
                ledger.markSaved(savedAtOnce);
            }
        }

        /// Another program may have stored more of them, such as their logs, since we last looked.
        void settle(const std::vector<Job> &jobs)
        {
            for (const QString &family : ledger.strangersAmong(jobs))
                ledger.restore(tolerate(records.familyOf(family)));
            ledger.settle(jobs);
        }

        store::Database database;
        store::Records records;
        store::Samples samples;
        store::Ledger ledger;
        Result<> opening;
        QString user;
        std::optional<Error> trouble;
        std::optional<std::chrono::days> restored;
    };
    std::optional<Open> open;
};

History::History(Cluster &cluster)
    : m_cluster(cluster), m_accounting(cluster.transport(), [this] { return accountingQuery(); }),
      m_backstage(std::make_shared<Backstage>())
{
    // One thread that stays, because SQLite's connection belongs to it, and so that work is done in order.
    m_thread.setMaxThreadCount(1);
    m_thread.setExpiryTimeout(-1);
    m_patience.setSingleShot(true);
    m_patience.callOnTimeout(this, [this] { refresh(Asking::Never); });

    connect(&cluster.jobs(), &Feed::changed, this, [this] { merge(); });
    connect(&m_accounting, &Feed::changed, this, [this] {
        if (m_accounting.error())
            return merge();
        if (const SnapshotPtr<Job> &ended = m_accounting.snapshot())
            m_readUntil = ended->takenAt;
        merge(m_accounting.snapshot());
    });
    connect(&cluster, &Cluster::refreshed, this, [this] { refresh(Asking::Allowed); });
    connect(&cluster, &Cluster::stateChanged, this, [this] {
        if (m_cluster.isWatched())
            refresh(Asking::Never);
    });
}

History::~History()
{
    m_thread.start([backstage = m_backstage] { backstage->open.reset(); });
    m_thread.waitForDone();
}

template <typename Work, typename Then>
void History::backstage(const Work &work, QObject *context, const Then &then)
{
    const QString address = m_cluster.address();
    const QString path = address.isEmpty() ? QString() : store::Database::defaultPath();
    compute(
        [backstage = m_backstage, work, path, address, user = m_cluster.site().user] {
            // Kubernetes can be changed before the first login has told us who the user is.
            Backstage::Open &open = backstage->open && backstage->open->user == user
                                        ? *backstage->open
                                        : backstage->open.emplace(path, user, address);
            auto value = work(open);
            open.tolerate(open.opening);
            return std::pair(std::move(value), std::exchange(open.trouble, {}));
        },
        context,
        [self = QPointer(this), then](auto outcome) {
            auto [value, trouble] = std::move(outcome);
            if (self && trouble && std::exchange(self->m_storeError, trouble) != trouble)
                emit self->storeFailed();
            then(std::move(value));
        },
        &m_thread);
}

template <typename Work>
void History::write(const Work &work, const std::function<void()> &then)
{
    const auto finish = [work](Backstage::Open &open) {
        work(open);
        open.save();
        return true;
    };
    backstage(finish, this, [then](bool) {
        if (then)
            then();
    });
}

slurm::Query<Snapshot<Job>> History::accountingQuery() const
{
    std::chrono::seconds within = m_span;
    if (m_readUntil.isValid())
        within = std::clamp<std::chrono::seconds>(m_readUntil.secsTo(m_cluster.now()) * 1s + overlap, overlap,
                                                  m_span);
    return slurm::listEndedJobs(m_cluster.site().user, within, m_cluster.site().version);
}

void History::refresh(Asking asking)
{
    const bool isPointless =
        asking == Asking::Never && m_accounting.error() && slurm::lacksAccounting(*m_accounting.error());
    if (m_cluster.state() != Cluster::State::Ready || isPointless)
        return;
    m_patience.stop();
    m_accounting.refresh(asking);
}

std::optional<Error> History::gap() const
{
    std::optional<Error> error = m_accounting.error();
    if (error) {
        error->message = slurm::lacksAccounting(*error) ? Tr::tr("This cluster has no accounting.")
                                                        : Tr::tr("Accounting could not be read.");
        error->advice =
            Tr::tr("Of the finished jobs, only those that Gresdeck has seen are sure to be listed.");
    }
    return error;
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
    if (std::exchange(m_span, span) < span || m_accounting.error()) {
        m_readUntil = {};
        m_accounting.forget();
    }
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
    const bool hasAnswer = queue || m_cluster.jobs().error();
    const auto work = [queue, ended, hasAnswer, span = m_span,
                       since = m_cluster.now().addDays(-m_span.count()),
                       me = m_cluster.site().user](Backstage::Open &open) {
        if (open.restored < span) {
            const auto stored = open.records.jobsSince(since);
            open.ledger.restore(open.tolerate(stored));
            open.restored = stored ? span : open.restored;
        }
        const int endings = open.ledger.endings();
        if (queue)
            open.ledger.seeQueue(queue);
        if (ended)
            open.settle(ended->rows);
        Merged merged{.hasEndings = open.ledger.endings() > endings};
        if (ended)
            merged.unsettled = open.ledger.takeUnsettled(askedAtOnce);
        if (hasAnswer) {
            const SnapshotPtr<Job> queued = queue ? queue : std::make_shared<Snapshot<Job>>();
            Listing<Job> jobs = open.ledger.list(*queued, since);
            jobs.owners.push_back(queued);
            merged.jobs = share(std::move(jobs));
            merged.arrays = std::make_shared<Snapshot<Job>>(slurm::foldArrays(*merged.jobs, me));
        }
        return merged;
    };

    ++m_unmerged;
    backstage(work, this, [this](Merged merged) {
        --m_unmerged;
        // What had ended before we came is in the first read.
        if (merged.hasEndings && m_jobs)
            expectAccounting();
        if (!merged.unsettled.isEmpty())
            settle(merged.unsettled);
        m_jobs = std::move(merged.jobs);
        m_arrays = std::move(merged.arrays);
        emit changed();
    });
    write([](Backstage::Open &) {});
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

void History::notice(const std::vector<Job> &jobs)
{
    write([jobs, at = m_cluster.now()](Backstage::Open &open) {
        if (!open.restored && !jobs.empty())
            open.ledger.restore(open.tolerate(open.records.jobsSince(at.addDays(-1))));
        open.ledger.see(jobs, at);
    });
}

void History::recall(const QString &id, QObject *context, const Handler<std::vector<Job>> &handler)
{
    const auto join = [this, id, context, handler](const Result<Snapshot<Job>> &ended) {
        const std::vector<Job> accounted = ended.value_or(Snapshot<Job>()).rows;
        const auto work = [id, accounted](Backstage::Open &open) {
            open.ledger.restore(open.tolerate(open.records.familyOf(id)));
            open.settle(accounted);
            const std::vector<Job> own = open.ledger.forgottenFamily(id);
            return own.empty() ? accounted : own;
        };
        backstage(work, context, handler);
    };
    ask(m_cluster.transport(), slurm::findEndedJobs({id}, m_cluster.site().version), context, join);
}

void History::remember(const QString &id, const slurm::Submission &submission,
                       const std::function<void()> &then)
{
    remember(id, submission, [then](const Result<std::vector<Job>> &) {
        if (then)
            then();
    });
}

void History::remember(const QString &id, const slurm::Submission &submission,
                       const Handler<std::vector<Job>> &then)
{
    const auto keep = [id, submission](const QDateTime &at, const QString &name) {
        return [=](Backstage::Open &open) { open.tolerate(open.records.save(id, {submission, at, name})); };
    };
    write(keep(m_cluster.now(), {}));
    m_cluster.findJobs(id, this, [this, keep, then](const Result<std::vector<Job>> &rows) {
        if (!rows)
            return then(rows);
        write(keep(rows->front().submittedAt, rows->front().name), [then, rows] { then(rows); });
    });
}

void History::findSubmission(const Job &job, QObject *context,
                             const Handler<std::optional<slurm::Submission>> &handler)
{
    backstage(
        [job](Backstage::Open &open) {
            const auto found = open.tolerate(open.records.submissionUpTo(job));
            return found && found->isOf(job) ? std::optional(found->submission) : std::nullopt;
        },
        context, handler);
}

void History::saveSamples(const Job &job, const telemetry::GpuHistory &batch)
{
    write([job, batch](Backstage::Open &open) { open.tolerate(open.samples.add(job, batch)); });
}

void History::findSamples(const Job &job, QObject *context, const Handler<telemetry::GpuHistory> &handler)
{
    backstage([job](Backstage::Open &open) { return open.samples.of(job); }, context, handler);
}

void History::record(const store::Change &change, const std::function<void()> &then)
{
    write([change](Backstage::Open &open) { open.tolerate(open.records.save(change)); },
          [this, then] {
              emit recorded();
              if (then)
                  then();
          });
}

void History::findChanges(QObject *context, const Handler<Snapshot<store::Change>> &handler)
{
    backstage([nobody = QString(u'@' + m_cluster.address())](
                  Backstage::Open &open) { return open.records.latestChanges(changesShown, nobody); },
              context, handler);
}

} // namespace gresdeck
