#pragma once

#include "cluster/feed.h"
#include "slurm/job.h"
#include "slurm/node.h"
#include "slurm/site.h"

namespace gresdeck {

/// One cluster: the connection to it, and the live lists that every view shares.
class Cluster : public QObject
{
    Q_OBJECT

public:
    enum class State { Closed, Connecting, Ready };

    Cluster(QString name, std::unique_ptr<Transport> transport, bool isSimulated = false);

    const QString &name() const { return m_name; }
    bool isSimulated() const { return m_isSimulated; }
    Transport &transport() const { return *m_transport; }

    /// Connects and checks for Slurm. Only the user's action calls this, because it may ask for a code.
    void open();
    State state() const { return m_state; }

    /// Why it is closed.
    const std::optional<Error> &error() const { return m_error; }

    /// Known from the first time that it is ready.
    const slurm::Site &site() const { return m_site; }

    /// Starts polling. The command line never does.
    void watch();
    bool isWatched() const { return m_isWatched; }

    /// Polls more slowly while nobody is looking.
    void setAttended(bool attended);

    /// Reads both lists now, after connecting again if need be.
    void refresh();

    FeedOf<slurm::Job> &jobs() { return m_jobs; }
    FeedOf<slurm::Node> &nodes() { return m_nodes; }
    void setJobScope(slurm::JobScope scope);
    slurm::JobScope jobScope() const { return m_jobScope; }

    /// The rows of a job's family, which may have ended a few minutes ago.
    void findJobs(const QString &id, QObject *context, const Handler<std::vector<slurm::JobDetail>> &handler);
    void findJob(const QString &id, QObject *context, const Handler<slurm::JobDetail> &handler);

signals:
    void stateChanged();

private:
    void probe();
    void close(const Error &why);
    void setState(State state);

    QString m_name;
    std::unique_ptr<Transport> m_transport;
    bool m_isSimulated;
    bool m_isTransportOpen = false;
    bool m_isWatched = false;
    State m_state = State::Closed;
    std::optional<Error> m_error;
    slurm::Site m_site;
    slurm::JobScope m_jobScope = slurm::JobScope::Mine;
    FeedOf<slurm::Job> m_jobs;
    FeedOf<slurm::Node> m_nodes;
};

} // namespace gresdeck
