#pragma once

#include "base/async.h"
#include "store/gpu_samples.h"
#include "store/job_merger.h"
#include "store/owners.h"
#include "store/records.h"

#include <QPointer>

namespace gresdeck {

class Cluster;

/// Runs work on the store, in order and on a thread of its own. Work waits until it is known which cluster
/// the connection leads to, so that one cluster's rows are never read or written as another's.
class StoreThread : public QObject
{
    Q_OBJECT

public:
    /// What is stored for the user on this cluster. It is used on the store's thread only.
    struct Store {
        Store(store::Database &database, const QString &owner, const QString &user)
            : owner(owner), records(database, owner), samples(database, owner),
              merger(std::make_shared<store::JobMerger>(user))
        {
        }

        /// Keeps a failure to report. Without the store, there is just less to show.
        template <typename T>
        T tolerate(const Result<T> &result)
        {
            if (!result)
                trouble = result.error();
            if constexpr (!std::is_void_v<T>)
                return result ? *result : T();
        }

        QString owner;
        store::Records records;
        store::Samples samples;
        std::shared_ptr<store::JobMerger> merger;  ///< The list of jobs uses it too, on its own thread.
        std::optional<slurm::SiteConfig> config;   ///< Unless the controller could not be asked.
        std::optional<std::chrono::days> restored; ///< How far back the merger has the stored jobs.
        Result<> opening; ///< A failure if the file cannot be used, so that all this is only in memory.
        std::optional<Error> trouble;
    };

    explicit StoreThread(Cluster &cluster);
    ~StoreThread() override;

    /// `then` gets what `work` makes of the store.
    template <typename Work, typename Then>
    void run(const Work &work, QObject *context, const Then &then)
    {
        whenIdentified([this, work, waiter = QPointer(context), then] {
            const auto withTrouble = [work](State &state) {
                auto value = work(*state.store);
                state.store->tolerate(state.store->opening);
                return std::pair(std::move(value), std::exchange(state.store->trouble, {}));
            };
            start(withTrouble, this, [this, waiter, then](auto outcome) {
                auto [value, trouble] = std::move(outcome);
                if (trouble && std::exchange(m_error, trouble) != trouble)
                    emit errorChanged();
                if (waiter)
                    then(std::move(value));
            });
        });
    }

    /// For work that nobody waits for.
    void write(const std::function<Result<>(Store &)> &work);

    /// Calls `function` as soon as work no longer has to wait, which may be at once.
    void whenIdentified(const std::function<void()> &function);

    /// How the store has last failed.
    const std::optional<Error> &error() const { return m_error; }

    /// After a failure, opens the file anew before the next work: the user may have repaired it.
    void retry();

signals:
    void errorChanged();

    /// It must be found out anew which cluster the connection leads to.
    void identityLost();

    /// The connection leads to another cluster than before, or the file has been opened anew.
    void switched();

private:
    struct State {
        std::unique_ptr<store::Database> database;
        Result<> opening;
        std::optional<Store> store;
        int stores = 0; ///< How many have been made.
    };

    template <typename Work, typename Then>
    void start(const Work &work, QObject *context, const Then &then)
    {
        compute([state = m_state, work] { return work(*state); }, context, then, &m_thread);
    }

    using FindOwner = std::function<Result<QString>(const store::Owners &)>;

    bool numbersWentBack() const;
    void forgetIdentity();
    void identify();
    void open();
    void recognise(const slurm::SiteConfig &config);
    void compare(const slurm::SiteConfig &config, const QList<store::Owners::Candidate> &candidates);
    void adopt(const FindOwner &findOwner);

    Cluster &m_cluster;
    std::optional<Error> m_error;
    int m_stores = 0; // As in the state, when it was last seen.
    bool m_isOpen = false;
    bool m_isIdentified = false;
    bool m_wasControllerDown = false;
    std::optional<qint64> m_nextJobId;
    QDateTime m_configReadAt;
    QList<std::function<void()>> m_waiting;
    std::unique_ptr<QObject> m_identification;
    std::shared_ptr<State> m_state = std::make_shared<State>(); // For the store's thread only.
    QThreadPool m_thread;
};

} // namespace gresdeck
