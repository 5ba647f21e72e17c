#include "store/job_merger.h"

#include "base/text.h"
#include "slurm/log_path.h"
#include "slurm/parsing.h"

#include <QSet>

#include <deque>

namespace gresdeck::store {
namespace {

using slurm::Job;
using slurm::JobField;
using slurm::JobFiles;

// Slurm uses a number again in the end. A requeue changes the submit time, but comes soon after the job's
// end.
bool isSameJob(const Job &earlier, const Job &later)
{
    const bool mayBeRequeued =
        later.restarts != 0 && !(earlier.endedAt.isValid() && earlier.endedAt.addDays(1) < later.submittedAt);
    return earlier.number == later.number && (earlier.submittedAt == later.submittedAt || mayBeRequeued);
}

bool haveSameFiles(const Job &a, const Job &b)
{
    static const JobFiles none;
    return a.files == b.files || (a.files ? *a.files : none) == (b.files ? *b.files : none);
}

/// In all that is worth saving: not the run time or the reason, which change with every poll.
bool areAlike(const Job &a, const Job &b)
{
    const auto essence = [](const Job &job) {
        return std::tie(job.id, job.name, job.state, job.submittedAt, job.endedAt, job.timeLimit, job.signal,
                        job.peakMemoryMib, job.cancelledBy, job.hasFailedStep);
    };
    const auto isNewsFromAccounting = [&](const JobField &field) {
        return field.sacct && !field.squeue
               && std::visit([&](auto member) { return a.*member != b.*member; }, field.member);
    };
    return essence(a) == essence(b) && haveSameFiles(a, b)
           && std::ranges::none_of(slurm::jobFields, isNewsFromAccounting);
}

template <typename T>
void fillIn(T &value, const T &fallback)
{
    if (value == T())
        value = fallback;
}

/// What `job` says, and where it is silent, what `other` says of the same run.
Job completed(Job job, const Job &other)
{
    const auto fill = [&](auto... members) { (fillIn(job.*members, other.*members), ...); };
    // Slurm calls a row of an array by its number alone once its last waiting tasks are cancelled by name,
    // and so does accounting for a moment after the last one starts.
    if (job.hasEnded() && other.id.startsWith(job.id + u'_')) {
        job.id = other.id;
        job.tasks = other.tasks;
        job.files = other.files;
    }
    // What only one of the two commands tells, and texts, some of which a site's accounting does not keep.
    for (const JobField &field : slurm::jobFields) {
        if (field.squeue && field.sacct ? std::holds_alternative<QString Job::*>(field.member)
                                        : field.squeue || field.sacct)
            std::visit(fill, field.member);
    }
    fill(&Job::gpus, &Job::timeLimit, &Job::peakMemoryMib, &Job::cancelledBy, &Job::hasFailedStep,
         &Job::sluid, &Job::restarts, &Job::files);
    // Accounting does not see shards.
    if (other.sharesGpus) {
        job.sharesGpus = true;
        job.gpus = other.gpus;
    }
    if (job.files && other.files && !haveSameFiles(job, other)) {
        JobFiles files = *job.files;
        // A log keeps the name that it was opened under when its job is renamed.
        if (other.hasStarted() && !other.files->outputPath.isEmpty()
            && files.outputPattern == other.files->outputPattern
            && files.errorPattern == other.files->errorPattern) {
            files.outputPath = other.files->outputPath;
            files.errorPath = other.files->errorPath;
        }
        for (QString JobFiles::*text : {&JobFiles::outputPath, &JobFiles::errorPath, &JobFiles::submitLine})
            fillIn(files.*text, *other.files.*text);
        job.files = std::make_shared<const JobFiles>(files);
    }
    return job;
}

bool addsTo(const Job &completed, const Job &job)
{
    return completed.gpus != job.gpus || !areAlike(completed, job);
}

/// The files of a job that accounting has told of, from those that the controller gave for it or its array.
std::shared_ptr<const JobFiles> filesLike(JobFiles files, const Job &job, bool isSameRun)
{
    files.submitLine = job.files->submitLine;
    if (!files.outputPattern.isEmpty() && (!isSameRun || files.outputPath.isEmpty()))
        files = slurm::withLogs(files, files.outputPattern, files.errorPattern, job, job.nodes().value(0));
    return std::make_shared<const JobFiles>(files);
}

Job endedUnseen(Job job, const QDateTime &noticedAt)
{
    job.state = slurm::endedUnseen;
    job.reason.clear();
    job.elapsed.reset();
    job.endedAt = noticedAt;
    if (job.nodeList.isEmpty())
        job.startsAt = {};
    return job;
}

Job forgotten(Job job)
{
    job.isForgotten = true;
    job.priority.reset();
    return job;
}

} // namespace

void JobMerger::restore(const std::vector<Job> &jobs)
{
    const QMutexLocker lock(&m_mutex);
    for (const Job &job : jobs) {
        if (!m_entries.contains(job.number))
            m_entries.insert(job.number, {std::make_shared<const Job>(job)});
    }
}

void JobMerger::put(Entry &entry, const Job &job)
{
    put(entry, std::make_shared<const Job>(job));
}

void JobMerger::put(Entry &entry, std::shared_ptr<const Job> job)
{
    if (!areAlike(*entry.job, *job))
        m_unsaved.insert(job->number);
    entry.job = std::move(job);
}

void JobMerger::see(const std::vector<Job> &jobs, const QDateTime &at)
{
    const QMutexLocker lock(&m_mutex);
    for (const Job &job : jobs)
        see(job, at, {});
}

bool JobMerger::see(const Job &job, const QDateTime &at, const SnapshotPtr<Job> &queue)
{
    if (job.user != m_user)
        return false;
    Entry &entry = m_entries[job.number];
    if (entry.seenAt > at)
        return false;
    // A requeue counts as a new submission.
    const bool isSameRun = entry.job->submittedAt == job.submittedAt;
    const bool hasNewlyEnded = job.hasEnded() && !(isSameRun && entry.job->hasEnded());
    entry.seenAt = at;
    const Job whole = isSameRun ? completed(job, *entry.job) : job;
    if (queue && !job.hasEnded() && !addsTo(whole, job))
        put(entry, std::shared_ptr<const Job>(queue, &job));
    else
        put(entry, whole);
    return hasNewlyEnded;
}

bool JobMerger::seeQueue(const SnapshotPtr<Job> &queue)
{
    const QMutexLocker lock(&m_mutex);
    bool hasEndings = false;
    for (const Job &job : queue->rows)
        hasEndings |= see(job, queue->takenAt, queue);
    for (Entry &entry : m_entries) {
        if (entry.job->hasEnded() || entry.seenAt >= queue->takenAt)
            continue;
        // One that may be among the unreadable rows stays, but must not keep an old queue alive.
        put(entry, queue->unreadable == 0 ? endedUnseen(*entry.job, queue->takenAt) : *entry.job);
        hasEndings |= queue->unreadable == 0;
    }
    return hasEndings;
}

QStringList JobMerger::unknownFamiliesAmong(const std::vector<Job> &jobs) const
{
    const QMutexLocker lock(&m_mutex);
    QSet<QString> families;
    for (const Job &job : jobs) {
        if (!m_entries.contains(job.number))
            families << slurm::familyOf(job.id);
    }
    return families.values();
}

void JobMerger::settle(const std::vector<Job> &jobs)
{
    const QMutexLocker lock(&m_mutex);
    for (Job job : jobs) {
        if (job.user != m_user)
            continue;
        Entry &entry = m_entries[job.number];
        const Job &known = *entry.job;
        if (job.submittedAt < known.submittedAt)
            continue;
        if (isSameJob(known, job)) {
            // The database may have garbled text that the controller gave us whole.
            job.name = known.name;
            if (job.submittedAt == known.submittedAt) {
                job.reason = known.hasEnded() && !known.reason.isEmpty() ? known.reason : job.reason;
                job = completed(job, known);
            }
        }
        // An array's waiting tasks were stored as one row, under the array's number.
        const bool isKnown = isSameJob(known, job) && known.files;
        const Job model = isKnown ? known : *m_entries.value(job.arrayId().toLongLong()).job;
        const bool isOfArray = !job.arrayId().isEmpty() && model.arrayId() == job.arrayId()
                               && (model.submittedAt == job.submittedAt || job.restarts != 0);
        if (model.files && job.files && (isKnown || isOfArray))
            job.files = filesLike(*model.files, job, isKnown && job.submittedAt == known.submittedAt);
        put(entry, job);
    }
}

QStringList JobMerger::takeUnsettled(qsizetype limit)
{
    const QMutexLocker lock(&m_mutex);
    QSet<QString> families;
    for (Entry &entry : m_entries) {
        // A list by time can lack a job that was cancelled before, or just as, it became eligible.
        const bool lacksCanceller =
            entry.seenAt.isValid() && entry.job->state == u"CANCELLED" && entry.job->cancelledBy.isEmpty();
        if ((entry.job->state == slurm::endedUnseen || lacksCanceller) && families.size() < limit
            && !std::exchange(entry.wasAskedFor, true))
            families << slurm::familyOf(entry.job->id);
    }
    return families.values();
}

Listing<Job> JobMerger::list(const Snapshot<Job> &queue, const QDateTime &since,
                             const std::vector<Job> &others) const
{
    const QMutexLocker lock(&m_mutex);
    std::vector<std::tuple<qint64, QString, const Job *>> order;
    const auto place = [&order](const Job &job) {
        const QString family = slurm::familyOf(job.id);
        order.emplace_back(-slurm::parseCount(family).value_or(0),
                           family == job.id ? QString() : naturalKey(job.id), &job);
    };

    const auto ownRows = std::make_shared<std::deque<Job>>(); // Those that the queue does not have like that.
    QSet<qint64> endedInQueue;
    for (const Job &job : queue.rows) {
        const auto entry = m_entries.constFind(job.number);
        const bool isKnown = entry != m_entries.cend();
        if (isKnown && entry->job->hasEnded())
            endedInQueue << job.number;
        if (isKnown && entry->job->submittedAt == job.submittedAt) {
            if (Job whole = completed(job, *entry->job); addsTo(whole, job)) {
                place(ownRows->emplace_back(std::move(whole)));
                continue;
            }
        }
        place(job);
    }
    for (const Entry &entry : m_entries) {
        if (entry.job->hasEnded() && entry.job->endedAt >= since && !endedInQueue.contains(entry.job->number))
            place(ownRows->emplace_back(forgotten(*entry.job)));
    }
    for (const Job &job : others) {
        const auto entry = m_entries.constFind(job.number);
        const bool isListed =
            queue.find(job.id) || (entry != m_entries.cend() && entry->job->endedAt >= since);
        if (!isListed)
            place(ownRows->emplace_back(forgotten(job)));
    }

    std::ranges::sort(order);
    Listing<Job> list;
    list.unreadable = queue.unreadable;
    list.takenAt = queue.takenAt;
    list.owners.push_back(ownRows);
    list.rows.reserve(order.size());
    list.index.reserve(std::ssize(order));
    for (const auto &each : order)
        list.add(*std::get<const Job *>(each));
    return list;
}

std::vector<Job> JobMerger::forgottenFamily(const QString &id) const
{
    const QMutexLocker lock(&m_mutex);
    std::vector<Job> jobs;
    for (const Entry &entry : m_entries) {
        if (slurm::familyOf(entry.job->id) == slurm::familyOf(id))
            jobs.push_back(forgotten(entry.job->hasEnded() ? *entry.job : endedUnseen(*entry.job, {})));
    }
    std::ranges::sort(jobs, {}, &Job::number);
    return jobs;
}

std::vector<Job> JobMerger::takeUnsaved(size_t limit)
{
    const QMutexLocker lock(&m_mutex);
    std::vector<Job> jobs;
    while (!m_unsaved.empty() && jobs.size() < limit)
        jobs.push_back(*m_entries[m_unsaved.extract(m_unsaved.begin()).value()].job);
    return jobs;
}

void JobMerger::markUnsaved(const std::vector<Job> &jobs)
{
    const QMutexLocker lock(&m_mutex);
    for (const Job &job : jobs)
        m_unsaved.insert(job.number);
}

} // namespace gresdeck::store
