#pragma once

#include "cluster/ask.h"
#include "cluster/clock.h"

#include <QPointer>

namespace gresdeck {

/// A query whose answer seldom changes. Everybody who asks meanwhile shares one request. An answer is kept,
/// and a failure never is.
template <typename T>
class Lookup
{
public:
    Lookup(Transport &transport, std::function<slurm::Query<T>()> makeQuery,
           const Clock &clock = Clock::standard())
        : m_transport(transport), m_makeQuery(std::move(makeQuery)), m_clock(clock)
    {
    }

    /// The last answer, however old.
    const std::optional<T> &value() const { return m_value; }

    /// Asks the cluster, unless the last answer is younger than `maxAge`.
    void find(std::chrono::milliseconds maxAge, QObject *context, const Handler<T> &handler)
    {
        if (m_clock.isWithin(maxAge, m_readAt))
            return later(context, [handler, value = *m_value] { handler(value); });
        m_waiting.append({context, handler});
        if (m_waiting.size() > 1)
            return;
        ask(m_transport, m_makeQuery(), &m_context, [this](const Result<T> &answer) {
            if (answer) {
                m_value = *answer;
                m_readAt = m_clock.now();
            }
            for (const auto &[waiter, then] : std::exchange(m_waiting, {})) {
                if (waiter)
                    later(waiter, [then = then, answer] { then(answer); });
            }
        });
    }

    /// The next find() asks anew.
    void expire() { m_readAt.reset(); }

private:
    Transport &m_transport;
    std::function<slurm::Query<T>()> m_makeQuery;
    const Clock &m_clock;
    std::optional<T> m_value;
    std::optional<Clock::TimePoint> m_readAt;
    QList<std::pair<QPointer<QObject>, Handler<T>>> m_waiting;
    QObject m_context;
};

} // namespace gresdeck
