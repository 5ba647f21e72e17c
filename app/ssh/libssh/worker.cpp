#include "ssh/libssh/worker.h"

#include "base/tr.h"
#include "ssh/client/failures.h"

using namespace std::chrono_literals;

namespace gresdeck::ssh {
namespace {

// libssh does not notice a dead link, and the kernel could do so only for the first hop. A server is pinged
// after one silent interval, and given up after 20 to 25 seconds.
constexpr auto keepAliveInterval = 5s;
constexpr int silenceLimit = 4;

} // namespace

Worker::Worker()
{
    m_soon.setSingleShot(true);
    m_soon.callOnTimeout(this, &Worker::pump);
    m_keepAlive.callOnTimeout(this, &Worker::keepAlive);
    m_keepAlive.start(keepAliveInterval);
}

Worker::~Worker()
{
    blockSignals(true);
    while (!m_hops.empty())
        endSession(m_hops.begin()->first, {});
}

void Worker::dial(int sessionId, const Host &host, int throughId)
{
    const auto through = m_hops.find(throughId);
    if (throughId != 0 && through == m_hops.end())
        return emit sessionEnded(sessionId, noRoute(host, {}));
    m_hops[sessionId] = {
        std::make_unique<Session>(host, throughId != 0 ? through->second.session.get() : nullptr), throughId};

    const Session *session = m_hops[sessionId].session.get();
    connect(session, &Session::needsAttention, this, &Worker::pumpSoon);
    connect(session, &Session::asked, this, std::bind_front(&Worker::asked, this, sessionId));
    connect(session, &Session::accepted, this, std::bind_front(&Worker::accepted, this, sessionId));
    connect(session, &Session::awaitedApproval, this,
            std::bind_front(&Worker::awaitedApproval, this, sessionId));
    connect(session, &Session::warned, this, std::bind_front(&Worker::warned, this, sessionId));
    connect(session, &Session::ready, this, std::bind_front(&Worker::ready, this, sessionId));
    pumpSoon();
}

void Worker::answer(int sessionId, const std::optional<QString> &text)
{
    if (const auto hop = m_hops.find(sessionId); hop != m_hops.end())
        hop->second.session->answer(text);
}

void Worker::endSession(int sessionId, const Error &why)
{
    if (!m_hops.contains(sessionId))
        return;
    emit sessionEnded(sessionId, why);
    const auto isBehind = [sessionId](const auto &hop) { return hop.second.throughId == sessionId; };
    for (auto behind = m_hops.end(); (behind = std::ranges::find_if(m_hops, isBehind)) != m_hops.end();)
        endSession(behind->first, why);
    std::erase_if(m_tasks, [sessionId](const auto &task) { return task.second.sessionId == sessionId; });
    m_hops.erase(sessionId);
    pumpSoon();
}

// If the session has gone, its sessionEnded() is on the way to the caller.
void Worker::start(int id, int sessionId, const Process::Request &request)
{
    if (const auto hop = m_hops.find(sessionId); hop != m_hops.end()) {
        m_tasks[id] = {std::make_unique<Process>(*hop->second.session, request), sessionId};
        pumpSoon();
    }
}

void Worker::withProcess(int id, const std::function<void(Process &)> &change)
{
    if (const auto task = m_tasks.find(id); task != m_tasks.end()) {
        change(*task->second.process);
        pumpSoon();
    }
}

void Worker::keepAlive()
{
    for (const auto &[id, hop] : m_hops)
        hop.session->keepAlive();
    for (const auto &[id, hop] : m_hops) {
        if (hop.session->silence() < silenceLimit)
            continue;
        // The break lies before the first hop that has left a ping unanswered.
        Session *culprit = hop.session.get();
        for (int before = hop.throughId; before != 0; before = m_hops.at(before).throughId) {
            if (Session *session = m_hops.at(before).session.get(); session->silence() > 1)
                culprit = session;
        }
        culprit->fail(connectionLost(culprit->host(), Tr::tr("It has stopped answering.")));
    }
}

quint64 Worker::bytesReceived() const
{
    quint64 total = 0;
    for (const auto &[id, hop] : m_hops)
        total += hop.session->bytesReceived();
    return total;
}

void Worker::pumpSoon()
{
    if (!m_soon.isActive())
        m_soon.start();
}

// Serving one channel can read packets for another that has had its turn, and no socket would then wake
// us. So a round in which anything arrived is followed by another.
void Worker::pump()
{
    const quint64 before = bytesReceived();
    advanceSessions();
    advanceTasks();
    for (const auto &[id, hop] : m_hops)
        hop.session->watchSocket();
    if (bytesReceived() != before)
        pumpSoon();
}

void Worker::advanceSessions()
{
    for (auto it = m_hops.begin(); it != m_hops.end();) {
        const int id = it->first;
        it->second.session->advance();
        if (const std::optional<Error> error = it->second.session->error())
            endSession(id, *error);
        it = m_hops.upper_bound(id);
    }
}

void Worker::advanceTasks()
{
    for (auto it = m_tasks.begin(); it != m_tasks.end();) {
        Process &process = *it->second.process;
        const Process::Progress progress = process.isDisposable() ? Process::Progress{} : process.advance();
        if (progress.hasConnected)
            emit connected(it->first);
        if (progress.written > 0)
            emit written(it->first, progress.written);
        if (!progress.output.isEmpty() || !progress.errors.isEmpty())
            emit output(it->first, progress.output, progress.errors);
        if (progress.end)
            emit finished(it->first, *progress.end);
        if (progress.end || process.isDisposable()) {
            it = m_tasks.erase(it);
            pumpSoon();
        } else {
            ++it;
        }
    }
}

} // namespace gresdeck::ssh
