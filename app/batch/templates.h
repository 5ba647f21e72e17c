#pragma once

#include <QList>
#include <QString>

namespace gresdeck::batch {

struct Template {
    QString title;
    QString script;
};

/// They name no partition, account or GPU type, so that any cluster's defaults apply.
QList<Template> templates();

} // namespace gresdeck::batch
