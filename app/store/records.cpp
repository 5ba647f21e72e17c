#include "store/records.h"

#include "base/utc_zone.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace gresdeck::store {
namespace {

using slurm::Job;
using slurm::JobFiles;
using slurm::Submission;
using std::chrono::seconds;

// How far our estimate of a submit time may be off. Slurm's own can differ between a job's components.
constexpr qint64 estimateError = 5;
constexpr qint64 componentSpread = 1;

// These keys are the stored format. Each list serves both reading and writing.
template <typename Visit>
void eachField(Job &job, Visit visit)
{
    for (const slurm::JobField &field : slurm::jobFields) {
        if (field.use != slurm::JobField::NotStored)
            std::visit([&](auto member) { visit(field.key, job.*member); }, field.member);
    }
}

template <typename Visit>
void eachField(JobFiles &files, Visit visit)
{
    visit("command", files.command);
    visit("work_dir", files.workDir);
    visit("dependency", files.dependency);
    visit("stdout", files.outputPath);
    visit("stderr", files.errorPath);
    visit("stdout_pattern", files.outputPattern);
    visit("stderr_pattern", files.errorPattern);
    visit("submit_line", files.submitLine);
    visit("batch", files.isBatch);
}

template <typename Visit>
void eachField(Submission &submission, Visit visit)
{
    visit("script", submission.script);
    visit("work_dir", submission.workDir);
    visit("options", submission.options);
    visit("arguments", submission.arguments);
    visit("remote_file", submission.remoteFile);
    visit("local_file", submission.localFile);
}

template <typename T>
QVariant encode(const T &value)
{
    if constexpr (std::is_same_v<T, QDateTime>)
        return value.isValid() ? value.toSecsSinceEpoch() : QVariant();
    else if constexpr (std::is_same_v<T, std::optional<seconds>>)
        return value ? qint64(value->count()) : QVariant();
    else if constexpr (std::is_same_v<T, std::optional<qint64>>)
        return value ? *value : QVariant();
    else
        return value;
}

template <typename T>
T decode(const QVariant &value)
{
    if constexpr (std::is_same_v<T, QDateTime>)
        return QDateTime::fromSecsSinceEpoch(value.toLongLong(), utcZone);
    else if constexpr (std::is_same_v<T, std::optional<seconds>>)
        return seconds(value.toLongLong());
    else if constexpr (std::is_same_v<T, std::optional<qint64>>)
        return value.toLongLong();
    else
        return value.value<T>();
}

template <typename Record>
QJsonObject toJson(Record record)
{
    QJsonObject json;
    eachField(record, [&json](const char *key, const auto &field) {
        json.insert(QLatin1String(key), QJsonValue::fromVariant(encode(field)));
    });
    return json;
}

template <typename Record>
Record fromJson(const QJsonObject &json)
{
    Record record;
    eachField(record, [&json]<typename T>(const char *key, T &field) {
        if (const QJsonValue value = json[QLatin1String(key)]; !value.isNull() && !value.isUndefined())
            field = decode<T>(value.toVariant());
    });
    return record;
}

QString asText(const QJsonObject &json)
{
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

QJsonObject asObject(const QVariantList &row)
{
    return QJsonDocument::fromJson(row.constFirst().toByteArray()).object();
}

} // namespace

Result<std::vector<Job>> Records::jobsSince(const QDateTime &time) const
{
    return jobsWhere("(ended_at IS NULL OR ended_at >= ?)", encode(time));
}

Result<std::vector<Job>> Records::familyOf(const QString &id) const
{
    return jobsWhere("family = ?", slurm::familyOf(id));
}

Result<std::vector<Job>> Records::newestJobs(int limit) const
{
    return jobsWhere("submitted_at > 0 ORDER BY submitted_at DESC LIMIT ?", limit);
}

Result<std::vector<Job>> Records::jobsWhere(const QString &condition, const QVariant &value) const
{
    std::vector<Job> jobs;
    const auto take = [&jobs](const QVariantList &row) {
        const QJsonObject json = asObject(row);
        Job &job = jobs.emplace_back(fromJson<Job>(json));
        if (json.contains(u"files"))
            job.files = std::make_shared<const JobFiles>(fromJson<JobFiles>(json[u"files"].toObject()));
    };
    return m_database
        .forEach("SELECT record FROM jobs AS one WHERE owner = ? AND NOT EXISTS (SELECT 1 FROM jobs WHERE "
                 "owner = one.owner AND number = one.number AND submitted_at > one.submitted_at) AND "
                     + condition,
                 {m_owner, value}, take)
        .map([&jobs] { return std::move(jobs); });
}

Result<> Records::save(const std::vector<Job> &jobs) const
{
    Database::Rows rows;
    for (const Job &job : jobs) {
        QJsonObject json = toJson(job);
        if (job.files)
            json.insert(u"files", toJson(*job.files));
        rows.push_back({m_owner, job.number, encode(job.submittedAt).toLongLong(), slurm::familyOf(job.id),
                        encode(job.endedAt), asText(json)});
    }
    return m_database.write("INSERT OR REPLACE INTO jobs VALUES (?, ?, ?, ?, ?, ?)", rows);
}

bool Records::Submitted::isOf(const Job &job) const
{
    return job.submittedAt.isValid()
           && std::abs(at.secsTo(job.submittedAt)) <= (jobName.isEmpty() ? estimateError : componentSpread);
}

Result<> Records::save(const QString &id, const Submitted &submitted) const
{
    return m_database.write("INSERT OR REPLACE INTO submissions VALUES (?, ?, ?, NULLIF(?, ''), ?)",
                            {{m_owner, slurm::familyOf(id), encode(submitted.at), submitted.jobName,
                              asText(toJson(submitted.submission))}});
}

Result<> Records::confirm(const QDateTime &estimate, const Job &job) const
{
    return m_database.write(
        "UPDATE OR REPLACE submissions SET submitted_at = ?, job_name = NULLIF(?, '') "
        "WHERE owner = ? AND family = ? AND submitted_at = ?",
        {{encode(job.submittedAt), job.name, m_owner, slurm::familyOf(job.id), encode(estimate)}});
}

Result<std::optional<Records::Submitted>> Records::submissionUpTo(const Job &job) const
{
    return m_database
        .select(
            "SELECT record, submitted_at, job_name FROM submissions WHERE owner = ? AND family = ? AND "
            "submitted_at <= CASE WHEN job_name IS NULL THEN ? ELSE ? END ORDER BY submitted_at DESC LIMIT 1",
            {m_owner, slurm::familyOf(job.id), encode(job.submittedAt.addSecs(estimateError)),
             encode(job.submittedAt.addSecs(componentSpread))})
        .map([](const Database::Rows &rows) -> std::optional<Submitted> {
            if (rows.isEmpty())
                return {};
            const QVariantList &row = rows.constFirst();
            return Submitted{fromJson<Submission>(asObject(row)), decode<QDateTime>(row[1]),
                             row[2].toString()};
        });
}

Result<> Records::save(const AuditEntry &change) const
{
    return m_database.write("INSERT OR REPLACE INTO changes VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                            {{change.token, m_owner, change.at.toMSecsSinceEpoch(), change.title,
                              change.targets, change.command, change.status, change.message}});
}

Result<Snapshot<AuditEntry>> Records::latestChanges(int limit, const QString &otherOwner) const
{
    return m_database
        .select("SELECT token, at_ms, title, targets, command, status, message FROM changes "
                "WHERE owner IN (?, ?) ORDER BY at_ms DESC LIMIT ?",
                {m_owner, otherOwner, limit})
        .map([](const Database::Rows &rows) {
            Snapshot<AuditEntry> changes;
            for (const QVariantList &row : rows) {
                changes.add({row[0].toString(), QDateTime::fromMSecsSinceEpoch(row[1].toLongLong(), utcZone),
                             row[2].toString(), row[3].toString(), row[4].toString(), row[5].toString(),
                             row[6].toString()});
            }
            return changes;
        });
}

} // namespace gresdeck::store
