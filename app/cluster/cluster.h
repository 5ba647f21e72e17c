#pragma once

#include "cluster/accounting_feed.h"
#include "cluster/audit_trail.h"
#include "cluster/background_task.h"
#include "cluster/job_archive.h"
#include "cluster/job_list.h"
#include "cluster/permissions.h"
#include "kubernetes/kubectl.h"
#include "slurm/job.h"
#include "slurm/node.h"
#include "slurm/site.h"

namespace gresdeck {

class GpuAlerts;
class KubernetesFeed;
class ProbeRunner;
class StoreThread;
enum class Subject;

/// How often a cluster's controller may be polled.
enum class PollRate { Shared, Dedicated, Strict, Manual };
inline constexpr std::array allPollRates{PollRate::Shared, PollRate::Dedicated, PollRate::Strict,
                                         PollRate::Manual};

/// In the order of the enumeration.
QStringList pollRateTexts();

/// Where the site keeps what its DCGM exporters measure.
struct PrometheusSite {
    QString url;              ///< Empty if there is none.
    bool isTunnelled = false; ///< Reached from the login node, and not from this computer.
    QString caFile;           ///< Instead of the system's authorities.
    bool hasToken = false;
    QString tenant; ///< For a server with several, such as Mimir.

    bool operator==(const PrometheusSite &) const = default;
};

/// Fetches its bearer token.
using TokenReader = std::function<void(QObject *context, const Handler<QString> &)>;

/// What the user has decided about a cluster, besides how to reach it.
struct ClusterSettings {
    bool isReadOnly = false;
    PollRate pollRate = PollRate::Shared;
    QString setup; ///< A line for the login shell that makes Slurm available.
    PrometheusSite prometheus;
    std::optional<double> gpuHourPrice; ///< In the user's own currency.
    std::optional<kube::Scope> kubernetes;

    bool operator==(const ClusterSettings &) const = default;
};

/// One cluster: the connection to it, and the live lists that every view shares.
class Cluster : public QObject
{
    Q_OBJECT

public:
    enum class State { Closed, Connecting, Ready };

    /// Its history is stored under `address`, which outlasts a change of name. Without one, nothing is
    /// stored.
    Cluster(QString name, std::unique_ptr<Transport> transport, ClusterSettings settings = {},
            QString address = {}, const Clock &clock = Clock::standard());
    ~Cluster() override;

    const QString &name() const { return m_name; }
    const QString &address() const { return m_address; }
    bool isSimulated() const { return m_transport->isSimulated(); }
    const ClusterSettings &settings() const { return m_settings; }
    Transport &transport() const { return *m_transport; }
    const Clock &clock() const { return m_clock; }

    void setTokenReader(TokenReader reader) { m_tokenReader = std::move(reader); }
    const TokenReader &tokenReader() const { return m_tokenReader; }

    /// Fails, with the reason, for a read-only profile.
    [[nodiscard]] Result<> checkWritable() const;

    /// Connects and checks for Slurm. Only the user's action calls this, because it may ask for a code.
    void open() { connectNow(Prompting::Allowed); }
    State state() const { return m_state; }

    /// Why it is closed.
    const std::optional<Error> &error() const { return m_error; }

    /// All that the transport has warned of, each once.
    const QStringList &warnings() const { return m_warnings; }

    /// Known from the first time that it is ready.
    const slurm::Site &site() const { return m_site; }

    /// By the cluster's clock, which is the one to compare Slurm's times with.
    QDateTime now() const { return m_transport->now(); }

    Lookup<slurm::SiteConfig> &config() { return m_config; }
    Permissions &permissions() const { return *m_permissions; }

    /// Starts polling, and from then on reconnects by itself where that needs nobody. The command line never
    /// does.
    void watch();
    bool isWatched() const { return m_isWatched; }

    /// The time until it tries again, if it will.
    std::optional<std::chrono::seconds> nextAttempt() const;
    static std::chrono::seconds restAfter(int failedAttempts);

    /// Polls more slowly while nobody is looking.
    void setAttended(bool attended);
    void setPollRate(PollRate pollRate);

    /// At the user's request: reads both lists now, after connecting again if need be.
    void refresh();

    /// Reads anew what a change to that subject may have affected.
    void refreshAfterChange(Subject subject);

    /// All that the controller knows, which includes the jobs that ended in the last minutes.
    FeedOf<slurm::Job> &jobs() { return m_jobs; }
    FeedOf<slurm::Node> &nodes() { return m_nodes; }
    void setJobScope(slurm::JobScope scope);
    slurm::JobScope jobScope() const { return m_jobScope; }

    /// The rows of a job's family, which may have ended a few minutes ago.
    void findJobs(const QString &id, QObject *context, const Handler<std::vector<slurm::Job>> &handler);

    /// With its files. For one that the controller has forgotten, from accounting and from what we stored.
    void findJob(const QString &id, QObject *context, const Handler<slurm::Job> &handler);

    /// Null for a plain Slurm cluster.
    KubernetesFeed *kubernetes() const { return m_kubernetes.get(); }

    StoreThread &store() const { return *m_store; }
    AccountingFeed &accounting() { return m_accounting; }
    JobList &jobList() { return m_jobList; }
    JobArchive &archive() { return m_archive; }
    AuditTrail &audit() { return m_audit; }
    ProbeRunner &probes() { return *m_probes; }
    GpuAlerts &gpuAlerts() { return *m_gpuAlerts; }
    BackgroundTasks &backgroundTasks() { return m_backgroundTasks; }

    /// With its address, as far as the list of nodes knows it.
    NodeName nodeNamed(const QString &name) const;

    /// Without a name, for the login node.
    CommandLines commandLinesFor(const QString &node) const;

signals:
    void stateChanged();
    void warned();

    /// The user has asked for everything to be read anew.
    void refreshed();

    /// The connection is back, or the controller has answered: what was cut off may be worth another try.
    void reachable();

private:
    void connectNow(Prompting prompting);
    void probe();
    void learnEnvironment();
    void close(Error why);
    void setState(State state);

    QString m_name;
    std::unique_ptr<Transport> m_transport;
    ClusterSettings m_settings;
    QString m_address;
    const Clock &m_clock;
    TokenReader m_tokenReader;
    bool m_isTransportOpen = false;
    bool m_hasEnvironment = false;
    bool m_isWatched = false;
    bool m_isAttended = true;
    State m_state = State::Closed;
    std::optional<Error> m_error;
    QStringList m_warnings;
    std::unique_ptr<QObject> m_probe;
    ClockTimer m_reconnection{m_clock};
    std::optional<Clock::TimePoint> m_readyAt;
    int m_failedAttempts = 0;
    slurm::Site m_site;
    Lookup<slurm::SiteConfig> m_config;
    slurm::JobScope m_jobScope = slurm::JobScope::Mine;
    FeedOf<slurm::Job> m_jobs;
    FeedOf<slurm::Node> m_nodes;
    std::unique_ptr<StoreThread> m_store;
    AccountingFeed m_accounting{*this};
    JobArchive m_archive{*this};
    AuditTrail m_audit{*this};
    JobList m_jobList{*this};
    std::unique_ptr<Permissions> m_permissions;
    std::unique_ptr<KubernetesFeed> m_kubernetes;
    std::unique_ptr<ProbeRunner> m_probes;
    std::unique_ptr<GpuAlerts> m_gpuAlerts;
    BackgroundTasks m_backgroundTasks;
};

} // namespace gresdeck
