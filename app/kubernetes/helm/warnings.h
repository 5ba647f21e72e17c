#pragma once

#include "base/finding.h"
#include "base/result.h"
#include "kubernetes/helm/value.h"

#include <QHash>

namespace gresdeck::helm {

/// A line of evidence: "values.yaml:12: replicas: -1".
QString cite(const Origin &origin, const QString &what);
QString cite(const Value &value, const QString &name);

/// "values.yaml:12: cause"
tl::unexpected<Error> refusal(const Origin &origin, const QString &cause, const QString &advice = {});

/// Gathers findings. A mistake in a layer is one finding, however many definitions take that layer.
class Warnings
{
public:
    /// The definition that the findings from now on affect, if any.
    void setSubject(const QString &definition) { m_subject = definition; }

    void add(Finding finding);
    void addError(const QString &id, const QString &title, const QString &why, const QStringList &evidence,
                  const QString &fix)
    {
        add({id, Severity::Error, title, why, evidence, {fix}});
    }
    void addWarning(const QString &id, const QString &title, const QString &why, const QStringList &evidence,
                    const QString &fix)
    {
        add({id, Severity::Warning, title, why, evidence, {fix}});
    }

    QList<Finding> findings() const;

private:
    QString m_subject;
    QList<Finding> m_findings;
    QList<QStringList> m_subjects;
    QHash<QStringList, qsizetype> m_places;
    bool m_hasMore = false;
};

} // namespace gresdeck::helm
