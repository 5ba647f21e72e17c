#pragma once

#include "diagnosis/bundle/masking.h"
#include "kubernetes/helm/preview.h"
#include "support/testing.h"

namespace gresdeck::testing {

inline QByteArray sample(const QString &name)
{
    return readFile(sourcePath("tests/data/values/" + name));
}

inline Result<helm::Preview> previewOf(const QByteArray &yaml)
{
    return helm::preview({{"v.yaml", yaml}}, bundle::masked);
}

inline Result<helm::Preview> sitePreview(const QByteArray &last = {})
{
    return helm::preview(
        {{"layers.yaml", sample("layers.yaml")}, {"site.yaml", sample("site.yaml")}, {"last.yaml", last}},
        bundle::masked);
}

inline QStringList idsOf(const QList<Finding> &findings)
{
    QStringList ids;
    for (const Finding &finding : findings)
        ids << finding.id;
    return ids;
}

/// "name = value @ file:line layer", and ≈ for what is approximate.
inline QStringList linesOf(const helm::Definition &definition, const QString &section)
{
    QStringList lines;
    for (const helm::Section &candidate : definition.sections) {
        for (const helm::Setting &setting :
             candidate.id == section ? candidate.settings : QList<helm::Setting>()) {
            lines << QString("%1 %2 %3 @ %4 %5")
                         .arg(setting.name, setting.approximation.isEmpty() ? u"=" : u"≈", setting.value,
                              setting.origin.text(), setting.layer)
                         .trimmed();
        }
    }
    return lines;
}

/// All that a preview shows of its definitions.
inline QStringList shownOf(const helm::Preview &preview)
{
    QStringList lines;
    for (const helm::Definition &definition : preview.definitions) {
        for (const helm::Section &section : definition.sections)
            lines << linesOf(definition, section.id);
    }
    return lines;
}

} // namespace gresdeck::testing
