#pragma once

#include "base/listing.h"
#include "cluster/ask.h"
#include "cluster/clock.h"

namespace gresdeck {

/// Repeats one query, politely: one at a time, resting at least five times as long as the last one took,
/// and longer after each failure. Every view of that data shares it.
class Feed : public QObject
{
    Q_OBJECT

public:
    explicit Feed(const Clock &clock = Clock::standard());

    /// Asks now, or a second after the last answer, and from then on keeps asking.
    void refresh(Prompting prompting = Prompting::Never);

    /// Stops asking, and marks what it has as stale.
    void suspend(const Error &why);

    /// Without one, it asks only on refresh().
    void setInterval(std::optional<std::chrono::milliseconds> interval);

    static std::chrono::milliseconds restAfter(std::chrono::milliseconds interval,
                                               std::chrono::milliseconds lastDuration, int failures);

    /// Whether a query is under way.
    bool isBusy() const { return m_request != nullptr; }

    /// Set while the last attempt has failed. Earlier data is then kept, and stale.
    const std::optional<Error> &error() const { return m_error; }

    /// When the data was read, by the cluster's clock; invalid before the first answer.
    virtual QDateTime takenAt() const = 0;

    /// How far clocks in the data have run on since. Stale data stands still.
    std::chrono::seconds freshAge() const;

    /// Rows of the last answer that are missing because they could not be parsed.
    virtual int unreadable() const = 0;

signals:
    void changed();
    void answered();

protected:
    virtual void fetch(Prompting prompting, QObject *context, Handler<> done) = 0;

    /// Drops the query under way, whose answer is no longer wanted.
    void restart();

private slots:
    void poll(); // A slot, so that the benchmark can skip the rests.

private:
    void schedule();

    const Clock &m_clock;
    std::optional<std::chrono::milliseconds> m_interval;
    std::chrono::milliseconds m_lastDuration{0};
    std::optional<Error> m_error;
    int m_failures = 0;
    bool m_isActive = false;
    bool m_isWanted = false;
    Prompting m_prompting = Prompting::Never;
    QDateTime m_askedAt; // For the data that it has, by this computer's clock.
    std::optional<Clock::TimePoint> m_answeredAt;
    ClockTimer m_timer{m_clock};
    std::unique_ptr<QObject> m_request;
};

template <typename Row>
class FeedOf : public Feed
{
public:
    using MakeQuery = std::function<slurm::Query<Snapshot<Row>>()>;

    FeedOf(Transport &transport, MakeQuery makeQuery, const Clock &clock = Clock::standard())
        : Feed(clock), m_transport(transport), m_makeQuery(std::move(makeQuery))
    {
    }

    /// Null until the first answer.
    const SnapshotPtr<Row> &snapshot() const { return m_snapshot; }
    QDateTime takenAt() const override { return m_snapshot ? m_snapshot->takenAt : QDateTime(); }
    int unreadable() const override { return m_snapshot ? m_snapshot->unreadable : 0; }

    const Row *find(const QString &key) const { return m_snapshot ? m_snapshot->find(key) : nullptr; }

    /// The rows that still exist among `keys`.
    std::vector<Row> rows(const QStringList &keys) const
    {
        std::vector<Row> found;
        for (const QString &key : keys) {
            if (const Row *row = find(key))
                found.push_back(*row);
        }
        return found;
    }

    /// The query has changed. The old rows go at once: they do not answer the new question.
    void forget()
    {
        m_snapshot.reset();
        restart();
    }

private:
    void fetch(Prompting prompting, QObject *context, Handler<> done) override
    {
        ask(m_transport, with(prompting, m_makeQuery()), context, [this, done](Result<Snapshot<Row>> result) {
            if (!result)
                return done(failure(result.error()));
            m_snapshot = share(std::move(*result));
            done({});
        });
    }

    Transport &m_transport;
    MakeQuery m_makeQuery;
    SnapshotPtr<Row> m_snapshot;
};

} // namespace gresdeck
