#pragma once

#include "base/finding.h"

namespace gresdeck::testing {

/// In their order, between spaces.
inline QString idsOf(const QList<Finding> &findings)
{
    QStringList ids;
    for (const Finding &finding : findings)
        ids << finding.id;
    return ids.join(u' ');
}

} // namespace gresdeck::testing
