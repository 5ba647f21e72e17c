#pragma once

#include "kubernetes/helm/preview.h"

// Values on one line, for people. All that can hold a secret goes through the mask.
namespace gresdeck::helm {

/// "{claimName: home, readOnly: true}". `name` tells whether the value is a secret.
QString valueText(const QString &name, const Value &value, Mask mask);

/// "repository:tag". The chart fills in what is missing, such as the repository of a mere name.
QString imageText(const Value &image);

/// The name and the rest of one item of a definition's list.
struct Item {
    QString name;
    QString text;
};

/// `list` is the item's key in the definition: "env", "volumeMounts", "matchExpressions".
Item itemText(const QString &list, const Value &item, Mask mask);

} // namespace gresdeck::helm
