#include "slurm/job_fields.h"

#include <QJsonArray>

namespace gresdeck::slurm {
namespace {

using Count = std::optional<qint64>;
using Duration = std::optional<std::chrono::seconds>;

template <typename T>
QJsonValue jsonOf(const T &value)
{
    if constexpr (std::is_same_v<T, QString>)
        return value.isEmpty() ? QJsonValue() : QJsonValue(value);
    else if constexpr (std::is_same_v<T, QDateTime>)
        return jsonOf(value.toString(Qt::ISODate));
    else if constexpr (std::is_same_v<T, Duration>)
        return value ? QJsonValue(qint64(value->count())) : QJsonValue();
    else if constexpr (std::is_same_v<T, Count>)
        return value ? QJsonValue(*value) : QJsonValue();
    else
        return value;
}

} // namespace

JobFieldReader::JobFieldReader(const char *JobField::*source, QStringList ownFields, Version version)
    : m_fields(std::move(ownFields))
{
    for (const JobField &field : jobFields) {
        const QString name = QString::fromLatin1(field.*source);
        const Version since = source == &JobField::sacct ? field.sacctSince : Version();
        if (name.isEmpty() || !version.isAtLeast(since.year, since.month))
            continue;
        if (!m_fields.contains(name))
            m_fields << name;
        m_positions.emplace_back(&field, m_fields.indexOf(name));
    }
}

Job JobFieldReader::read(const QStringList &values)
{
    Job job;
    for (const auto &[field, position] : std::as_const(m_positions)) {
        const auto assign = [this, &job, &text = values[position]]<typename T>(T Job::*member) {
            if constexpr (std::is_same_v<T, QString>)
                job.*member = text == u"(null)" || text == u"N/A" ? QString() : shared(text);
            else if constexpr (std::is_same_v<T, QDateTime>)
                job.*member = parseTime(text);
            else if constexpr (std::is_same_v<T, Duration>)
                job.*member = parseDuration(text);
            else if constexpr (std::is_same_v<T, Count>)
                job.*member = parseCount(text);
            else if (const Count count = parseCount(text))
                job.*member = T(*count);
        };
        std::visit(assign, field->member);
    }
    return job;
}

QJsonObject toJson(const Job &job)
{
    QJsonObject json{{"nodes", QJsonArray::fromStringList(job.nodes())}};
    const bool hasEnded = job.hasEnded();
    for (const JobField &field : jobFields) {
        if (field.use != JobField::NotPrinted && (field.use != JobField::PrintedOnceEnded || hasEnded))
            json[QLatin1String(field.key)] =
                std::visit([&job](auto member) { return jsonOf(job.*member); }, field.member);
    }
    json["name"] = job.name; // An empty one is known.
    if (hasEnded) {
        json["stdout"] = jsonOf(job.files ? job.files->outputPath : QString());
        json["stderr"] = jsonOf(job.files ? job.files->errorPath : QString());
    }
    return json;
}

} // namespace gresdeck::slurm
