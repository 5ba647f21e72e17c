#include "diagnosis/inquiry.h"

#include "base/async.h"
#include "transport/run.h"

#include <QPointer>

namespace gresdeck {
namespace {

constexpr int mostAtOnce = 3;
constexpr std::chrono::minutes longestShelfLife{10};

auto keyOf(const Command &command)
{
    return std::tuple(command.node.name, command.text(), command.input);
}

// A script's source says less to a reader than its name does.
QString labelOf(const Command &command)
{
    const bool isScript = command.program == u"sh" && command.arguments.value(0) == u"-c";
    const QString text = isScript ? command.arguments.mid(2).join(u' ') : command.text();
    return command.node.name.isEmpty() ? text : QString("ssh %1 %2").arg(command.node.name, text);
}

} // namespace

struct Inquiry::Request {
    Probes open;
    Readings done;
    QPointer<QObject> context;
    std::function<void(const Readings &)> then;
};

Inquiry::Inquiry(Cluster &cluster) : QObject(&cluster), m_cluster(cluster)
{
    connect(&cluster, &Cluster::refreshed, this, &Inquiry::forget);
    connect(&cluster.history(), &History::recorded, this, &Inquiry::forget);
}

Inquiry &Inquiry::of(Cluster &cluster)
{
    auto *inquiry = cluster.findChild<Inquiry *>({}, Qt::FindDirectChildrenOnly);
    return inquiry ? *inquiry : *new Inquiry(cluster);
}

void Inquiry::read(const Probes &probes, QObject *context, const std::function<void(const Readings &)> &then)
{
    m_requests << std::make_shared<Request>(Request{probes, {}, context, then});
    advance();
}

void Inquiry::forget()
{
    m_shelf.clear();
    m_changedAt = QDateTime::currentDateTimeUtc();
}

void Inquiry::advance()
{
    const QDateTime now = QDateTime::currentDateTimeUtc();
    const auto ageOf = [&now](const Reading &reading) {
        return std::chrono::seconds(reading.at.secsTo(now));
    };
    m_shelf.removeIf([&](const auto &entry) { return ageOf(entry.value()) >= longestShelfLife; });
    m_requests.removeIf([&](const std::shared_ptr<Request> &request) {
        if (!request->context)
            return true;
        for (const QString &name : request->open.keys()) {
            const Probe probe = request->open[name];
            const Key key = keyOf(probe.command);
            if (const auto kept = m_shelf.constFind(key);
                kept != m_shelf.cend() && ageOf(*kept) < probe.shelfLife) {
                request->done.insert(name, *kept);
                request->open.remove(name);
            } else if (m_running.size() < mostAtOnce && !m_running.contains(key)) {
                start(key, probe.command);
            }
        }
        if (request->open.isEmpty())
            later(request->context, [request] { request->then(request->done); });
        return request->open.isEmpty();
    });
}

void Inquiry::start(const Key &key, Command command)
{
    m_running << key;
    command.timeout = std::min(command.timeout, timeLimit);
    const Reading asked{.command = labelOf(command), .at = QDateTime::currentDateTimeUtc()};
    run(m_cluster.transport(), command, this, [this, key, asked](const Result<Reply> &reply) {
        m_running.removeOne(key);
        if (m_changedAt.isValid() && asked.at < m_changedAt)
            return advance();
        const Result<Reading> reading = reply.map([&asked](const Reply &answer) {
            return Reading{asked.command, answer.status, QString::fromUtf8(answer.output),
                           QString::fromUtf8(answer.errors), asked.at};
        });
        if (reading && reading->status == 0)
            m_shelf.insert(key, *reading);
        for (const std::shared_ptr<Request> &request : std::as_const(m_requests)) {
            for (const QString &name : request->open.keys()) {
                if (keyOf(request->open[name].command) == key) {
                    request->done.insert(name, reading);
                    request->open.remove(name);
                }
            }
        }
        advance();
    });
}

} // namespace gresdeck
