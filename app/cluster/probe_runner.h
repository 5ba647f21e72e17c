#pragma once

#include "cluster/cluster.h"
#include "diagnosis/diagnosis.h"

namespace gresdeck {

/// Runs the probes of one cluster's diagnoses: a few at a time, each within a time limit, and none while
/// its last answer is still good or already on its way.
class ProbeRunner : public QObject
{
    Q_OBJECT

public:
    static constexpr std::chrono::seconds timeLimit{20};

    explicit ProbeRunner(Cluster &cluster);

    /// `then` runs once, later, with an entry for each probe. It does not run once the context or the cluster
    /// is gone, and then the probes that have not started never do.
    void read(const Probes &probes, QObject *context, const std::function<void(const Readings &)> &then);

    /// The cluster has changed, so that no answer from before now serves a later question.
    void forget();

private:
    struct Request;
    using Key = std::tuple<QString, QString, QByteArray>;

    struct Cached {
        Reading reading;
        Clock::TimePoint askedAt;
    };

    void advance();
    void start(const Key &key, Command command);
    void settle(const Key &key, int generation, const Result<Reading> &reading);

    Cluster &m_cluster;
    QList<std::shared_ptr<Request>> m_requests;
    QMap<Key, Cached> m_cache;
    QList<Key> m_running;
    int m_generation = 0; ///< How often the cluster has changed.
};

} // namespace gresdeck
