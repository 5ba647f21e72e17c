#pragma once

#include <QObject>
#include <QThreadPool>

#include <memory>
#include <optional>

namespace gresdeck {

/// Carries a result from the pool. Delivery rests on connect(), which knows when a context has died.
class Relay : public QObject
{
    Q_OBJECT

signals:
    void ready();
};

/// Calls `function` from the event loop, unless `context` is destroyed first.
template <typename Function>
void later(QObject *context, Function function)
{
    QMetaObject::invokeMethod(context, std::move(function), Qt::QueuedConnection);
}

/// Runs `work` on the pool and gives its value to `then` on the context's thread.
/// `work` must capture values only.
template <typename Work, typename Then>
void compute(Work work, QObject *context, Then then, QThreadPool *pool = QThreadPool::globalInstance())
{
    auto value = std::make_shared<std::optional<std::invoke_result_t<Work>>>();
    auto *relay = new Relay;
    QObject::connect(
        relay, &Relay::ready, context, [value, then = std::move(then)] { then(std::move(**value)); },
        Qt::QueuedConnection);
    pool->start([relay, value, work = std::move(work)] {
        value->emplace(work());
        emit relay->ready();
        relay->deleteLater();
    });
}

} // namespace gresdeck
