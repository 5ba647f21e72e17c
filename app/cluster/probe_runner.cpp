#include "cluster/probe_runner.h"

#include "base/async.h"
#include "transport/run.h"

#include <QPointer>
#include <QRegularExpression>

namespace gresdeck {
namespace {

constexpr int mostAtOnce = 3;
constexpr std::chrono::minutes longestAge{10};

auto keyOf(const Command &command)
{
    // The environment counts, since it chooses how Slurm writes times.
    const QString line = quoted(command.environment.values()) + u' ' + command.text();
    return std::tuple(command.node.name, line, command.input);
}

// A script of ours is nothing that a person could type, and a listing's separators say nothing.
QString labelOf(const Command &command)
{
    static const QRegularExpression separator(R"(:[\x1e\x1f]\w+)");
    const QStringList words = command.isOnWorkstation
                                  ? command.arguments.mid(command.arguments.indexOf("--") + 1)
                                  : QStringList{command.program} + command.arguments;
    if (command.typed.isEmpty() && words.mid(0, 2) == QStringList{"sh", "-c"})
        return {};
    const QString text = command.displayText().remove(separator);
    return command.node.name.isEmpty() ? text : QString("ssh %1 %2").arg(command.node.name, text);
}

} // namespace

struct ProbeRunner::Request {
    Probes open;
    Readings done;
    int generation = 0;
    QPointer<QObject> context;
    std::function<void(const Readings &)> then;
};

ProbeRunner::ProbeRunner(Cluster &cluster) : m_cluster(cluster)
{
    connect(&cluster, &Cluster::refreshed, this, &ProbeRunner::forget);
    connect(&cluster, &Cluster::stateChanged, this, &ProbeRunner::forget);
    connect(&cluster.audit(), &AuditTrail::changed, this, &ProbeRunner::forget);
}

void ProbeRunner::read(const Probes &probes, QObject *context,
                       const std::function<void(const Readings &)> &then)
{
    m_requests << std::make_shared<Request>(Request{probes, {}, m_generation, context, then});
    advance();
}

void ProbeRunner::forget()
{
    m_cache.clear();
    ++m_generation;
}

void ProbeRunner::advance()
{
    const Clock::TimePoint now = m_cluster.clock().now();
    m_cache.removeIf([now](const auto &entry) { return now - entry.value().askedAt >= longestAge; });
    for (const std::shared_ptr<Request> &request : std::exchange(m_requests, {})) {
        if (!request->context)
            continue;
        for (const QString &name : request->open.keys()) {
            const Probe probe = request->open[name];
            const Key key = keyOf(probe.command);
            if (const auto kept = m_cache.constFind(key);
                kept != m_cache.cend() && now - kept->askedAt < probe.maxAge) {
                request->done.insert(name, kept->reading);
                request->open.remove(name);
            } else if (m_running.size() < mostAtOnce && !m_running.contains(key)) {
                start(key, probe.command);
            }
        }
        if (!request->open.isEmpty()) {
            m_requests << request;
            continue;
        }
        // Not on its own context, which may outlive the cluster that `then` goes on to use.
        later(this, [request] {
            if (request->context)
                request->then(request->done);
        });
    }
}

void ProbeRunner::start(const Key &key, Command command)
{
    m_running << key;
    command.timeout = std::min(command.timeout, timeLimit);
    const Cached asked{{.command = labelOf(command), .at = m_cluster.now()}, m_cluster.clock().now()};
    run(m_cluster.transport(), command, this,
        [this, key, asked, generation = m_generation](Result<Reply> reply) {
            if (!reply) {
                reply.error().command = asked.reading.command;
                return settle(key, generation, failure(reply.error()));
            }
            const Reading reading{asked.reading.command, reply->status, QString::fromUtf8(reply->output),
                                  QString::fromUtf8(reply->errors), asked.reading.at};
            if (reading.status == 0 && generation == m_generation)
                m_cache.insert(key, {reading, asked.askedAt});
            settle(key, generation, reading);
        });
}

// Whoever asked before a change gets the answer from before it, or a run of changes would starve them.
void ProbeRunner::settle(const Key &key, int generation, const Result<Reading> &reading)
{
    m_running.removeOne(key);
    for (const std::shared_ptr<Request> &request : std::as_const(m_requests)) {
        for (const QString &name : request->open.keys()) {
            if (request->generation <= generation && keyOf(request->open[name].command) == key) {
                request->done.insert(name, reading);
                request->open.remove(name);
            }
        }
    }
    advance();
}

} // namespace gresdeck
