#pragma once

#include "kubernetes/helm/preview.h"
#include "kubernetes/resources.h"

namespace gresdeck::helm {

struct Difference {
    QString definition; ///< Empty for a NodeSet that the files do not make.
    QString nodeSet;    ///< Empty for a definition that does not run.
    QString setting;    ///< "replicas", "resources.limits.memory"; "NodeSet" where one side lacks it all.
    QString inFiles;    ///< Both are ready to be shown, and never empty.
    QString running;
    Origin origin;
};

struct Comparison {
    bool isMade = false; ///< Otherwise `notChecked` says why, and no differences does not mean none.
    QList<Difference> differences;
    QList<Unchecked> notChecked;
};

Comparison notCompared(const QString &why);

/// Compares what the files set. Whatever else a running NodeSet has may be the chart's own.
Comparison compare(const Preview &preview, const kube::Resources &resources);

} // namespace gresdeck::helm
