#include "ssh/worker.h"

#include "base/tr.h"

using namespace std::chrono_literals;

namespace gresdeck::ssh {

Worker::Worker(QList<Host> hops) : m_hops(std::move(hops))
{
    for (QTimer *timer : {&m_soon, &m_retry}) {
        timer->setSingleShot(true);
        timer->callOnTimeout(this, &Worker::pump);
    }
    m_retry.setInterval(100ms);
}

Worker::~Worker()
{
    blockSignals(true);
    close({});
}

void Worker::open()
{
    if (m_chain.isEmpty())
        m_chain << addSession(m_hops.constFirst(), nullptr);
}

void Worker::start(int id, const QByteArray &line, std::optional<PtySize> pty,
                   const std::optional<Host> &node)
{
    if (!isOpen()) {
        emit finished(id, failure(ErrorKind::Unreachable,
                                  Tr::tr("There is no connection to %1.").arg(m_hops.constLast().alias)));
        return;
    }
    if (node && !m_nodes.contains(node->alias))
        m_nodes.insert(node->alias, addSession(*node, m_sessions.at(m_chain.constLast()).get()));
    m_tasks[id] = {std::make_unique<Process>(line, pty),
                   node ? m_nodes.value(node->alias) : m_chain.constLast()};
    m_soon.start();
}

void Worker::withProcess(int id, const std::function<void(Process &)> &change)
{
    if (const auto task = m_tasks.find(id); task != m_tasks.end()) {
        change(*task->second.process);
        m_soon.start();
    }
}

void Worker::answer(int sessionId, const std::optional<QString> &text)
{
    if (const auto session = m_sessions.find(sessionId); session != m_sessions.end())
        session->second->answer(text);
}

int Worker::addSession(const Host &host, Session *through)
{
    const int id = ++m_lastSessionId;
    const Session *session = (m_sessions[id] = std::make_unique<Session>(host, through)).get();
    connect(session, &Session::needsAttention, this, [this] {
        if (!m_soon.isActive())
            m_soon.start();
    });
    connect(session, &Session::asked, this,
            [this, id](const Question &question) { emit asked(id, question); });
    connect(session, &Session::accepted, this, [this, id](Question::Kind kind) { emit accepted(id, kind); });
    m_soon.start();
    return id;
}

void Worker::endSession(int sessionId, const Error &why)
{
    std::erase_if(m_tasks, [&](const auto &entry) {
        if (entry.second.sessionId == sessionId)
            emit finished(entry.first, failure(why));
        return entry.second.sessionId == sessionId;
    });
    m_nodes.remove(m_sessions.at(sessionId)->host().alias);
    m_sessions.erase(sessionId);
    emit sessionEnded(sessionId);
}

void Worker::close(const Error &why)
{
    m_chain.clear();
    m_hopsReached = 0;
    emit closed(why);
    while (!m_sessions.empty())
        endSession(m_sessions.rbegin()->first, why);
}

quint64 Worker::bytesReceived() const
{
    quint64 total = 0;
    for (const auto &[id, session] : m_sessions)
        total += session->bytesReceived();
    return total;
}

// Serving one channel can read packets for another that has had its turn, and no socket would then wake
// us. So a round in which anything arrived is followed by another.
void Worker::pump()
{
    const quint64 before = bytesReceived();
    advanceSessions();
    extendChain();
    advanceTasks();
    for (const auto &[id, session] : m_sessions)
        session->watchSocket();
    if (bytesReceived() != before)
        m_soon.start();
}

void Worker::advanceSessions()
{
    for (auto it = m_sessions.begin(); it != m_sessions.end();) {
        const int id = it->first;
        Session &session = *(it++)->second;
        session.advance();
        const std::optional<Error> error = session.error();
        if (error && m_chain.contains(id))
            return close(*error);

        // An idle login on a compute node would count against the job that the node adopted it into.
        const bool isUsed = m_chain.contains(id) || std::ranges::any_of(m_tasks, [id](const auto &task) {
                                return task.second.sessionId == id;
                            });
        if (error || !isUsed)
            endSession(id, error.value_or(Error{}));
    }
}

void Worker::extendChain()
{
    if (m_chain.size() == m_hopsReached)
        return;
    Session *last = m_sessions.at(m_chain.constLast()).get();
    if (!last->isReady())
        return;
    emit hopReached(int(m_hopsReached++));
    if (isOpen())
        emit opened();
    else
        m_chain << addSession(m_hops.at(m_hopsReached), last);
}

void Worker::advanceTasks()
{
    for (auto it = m_tasks.begin(); it != m_tasks.end();) {
        Process &process = *it->second.process;
        const Session &session = *m_sessions.at(it->second.sessionId);
        Process::Progress progress;
        if (session.isReady() && !process.isDisposable())
            progress = process.advance(session.handle());

        if (progress.written > 0)
            emit written(it->first, progress.written);
        if (!progress.output.isEmpty() || !progress.errors.isEmpty())
            emit output(it->first, progress.output, progress.errors);
        if (progress.end)
            emit finished(it->first, *progress.end);
        if (progress.wantsRetry && !m_retry.isActive())
            m_retry.start();
        if (progress.end || process.isDisposable()) {
            it = m_tasks.erase(it);
            m_soon.start();
        } else {
            ++it;
        }
    }
}

} // namespace gresdeck::ssh
