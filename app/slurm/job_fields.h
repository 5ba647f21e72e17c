#pragma once

#include "slurm/job.h"

#include <QJsonObject>
#include <QSet>

namespace gresdeck::slurm {

/// Reads those of the jobFields that one of Slurm's commands has. Jobs share the texts that they repeat.
class JobFieldReader
{
public:
    /// `source` is &JobField::squeue or &JobField::sacct. The caller reads `ownFields` itself.
    JobFieldReader(const char *JobField::*source, QStringList ownFields, Version version);

    /// What to ask Slurm for, beginning with the caller's own.
    const QStringList &fields() const { return m_fields; }

    Job read(const QStringList &values);
    QString shared(const QString &text) { return *m_texts.insert(text); }

private:
    QStringList m_fields;
    QList<std::pair<const JobField *, qsizetype>> m_positions;
    QSet<QString> m_texts;
};

/// As the command line prints it. What is not known is null.
QJsonObject toJson(const Job &job);

} // namespace gresdeck::slurm
