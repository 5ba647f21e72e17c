#pragma once

#include "base/result.h"
#include "gpu/history.h"
#include "gpu/prometheus_query.h"

namespace gresdeck::gpu::prometheus {

struct Reading {
    GpuHistory steps; ///< At the windows' moments.
    GpuHistory shown; ///< The same, followed by the latest figures.
    QList<GpuSample> latest;
    qsizetype nodesHeard = 0;
    QStringList warnings; ///< Prometheus's own, which mean that an answer is partial.
    QStringList notes;    ///< What is missing, as sentences.
};

/// Reads the replies to requestsFor(), as the continuation of `earlier`. No data at all is no failure.
[[nodiscard]] Result<Reading> read(const Scope &scope, const Window &window, const QByteArrayList &replies,
                                   const GpuHistory &earlier = {});

/// Prometheus's own words in the reply to a query that failed. Empty for any other reply.
QString errorMessageIn(const QByteArray &reply);

} // namespace gresdeck::gpu::prometheus
