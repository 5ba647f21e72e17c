#pragma once

#include <QJsonArray>
#include <QJsonObject>

namespace gresdeck::kube {

/// The entries of an array. Anything else has none.
inline QList<QJsonObject> objectsIn(const QJsonValue &list)
{
    QList<QJsonObject> objects;
    const QJsonArray array = list.toArray();
    for (const QJsonValue entry : array)
        objects << entry.toObject();
    return objects;
}

} // namespace gresdeck::kube
