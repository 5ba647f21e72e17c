#include "ssh/ssh_transport.h"

#include "base/async.h"
#include "base/tr.h"
#include "ssh/worker.h"
#include "transport/remote_shell.h"

#include <QEventLoop>
#include <QPointer>
#include <QThread>

#include <future>

namespace gresdeck::ssh {

/// The main thread's end of a Process.
class SshChannel : public Channel
{
public:
    SshChannel(SshTransport *transport, int id, const QByteArray &marker, bool hasPty)
        : m_transport(transport), m_id(id), m_output(marker), m_errors(hasPty ? QByteArray() : marker)
    {
        transport->m_channels.insert(id, this);
    }

    ~SshChannel() override
    {
        send([](Process &process) { process.abandon(); });
        if (m_transport)
            m_transport->m_channels.remove(m_id);
    }

    void write(const QByteArray &bytes) override
    {
        send([bytes](Process &process) { process.write(bytes); });
    }

    void closeInput() override { send(&Process::closeInput); }

    void resize(PtySize size) override
    {
        send([size](Process &process) { process.resize(size); });
    }

    void setPaused(bool paused) override
    {
        m_isPaused = paused;
        acknowledge();
    }

    void receive(const QByteArray &outputBytes, const QByteArray &errorBytes)
    {
        m_unacknowledged += outputBytes.size() + errorBytes.size();
        const QPointer alive(this);
        if (const QByteArray bytes = m_output.pass(outputBytes); !bytes.isEmpty())
            emit output(bytes);
        if (const QByteArray bytes = alive ? m_errors.pass(errorBytes) : QByteArray(); !bytes.isEmpty())
            emit errorOutput(bytes);
        if (alive)
            acknowledge();
    }

    void finish(Result<int> status)
    {
        if (status && !m_output.hasStarted()) {
            status =
                failure({.message = Tr::tr("The account's login shell did not run the command."),
                         .advice = Tr::tr(
                             "The account may be locked or restricted, or its password may have expired."),
                         .detail = QString::fromUtf8(m_output.preamble() + m_errors.preamble()).trimmed()});
        }
        emit finished(status);
    }

private:
    void acknowledge()
    {
        if (!m_isPaused && m_unacknowledged > 0)
            send([bytes = std::exchange(m_unacknowledged, 0)](Process &process) {
                process.acknowledge(bytes);
            });
    }

    void send(const std::function<void(Process &)> &change)
    {
        if (Worker *worker = m_transport ? m_transport->m_worker : nullptr)
            later(worker, [worker, id = m_id, change] { worker->withProcess(id, change); });
    }

    QPointer<SshTransport> m_transport;
    int m_id;
    PreambleFilter m_output;
    PreambleFilter m_errors;
    qsizetype m_unacknowledged = 0;
    bool m_isPaused = false;
};

SshTransport::SshTransport(Route route, Prompter &prompter) : m_route(std::move(route)), m_prompter(prompter)
{
    std::promise<Worker *> made;
    std::future<Worker *> worker = made.get_future();
    m_thread = std::thread([hops = m_route.hops, made = std::move(made)]() mutable {
        QEventLoop loop;
        Worker own(hops);
        made.set_value(&own);
        loop.exec();
    });
    m_worker = worker.get();
    connect(m_worker, &Worker::hopReached, this, &Transport::hopReached);
    connect(m_worker, &Worker::opened, this, &Transport::opened);
    connect(m_worker, &Worker::closed, this, &Transport::closed);
    connect(m_worker, &Worker::asked, this, &SshTransport::ask);
    connect(m_worker, &Worker::accepted, this, &SshTransport::confirm);
    connect(m_worker, &Worker::sessionEnded, this, [this](int sessionId) { m_dialogues.erase(sessionId); });
    connect(m_worker, &Worker::output, this,
            [this](int id, const QByteArray &output, const QByteArray &errors) {
                if (SshChannel *channel = m_channels.value(id))
                    channel->receive(output, errors);
            });
    connect(m_worker, &Worker::written, this, [this](int id, qsizetype bytes) {
        if (SshChannel *channel = m_channels.value(id))
            emit channel->written(bytes);
    });
    connect(m_worker, &Worker::finished, this, [this](int id, const Result<int> &status) {
        if (SshChannel *channel = m_channels.value(id))
            channel->finish(status);
    });
}

// The worker waits for nothing on the network, so this returns at once.
SshTransport::~SshTransport()
{
    later(m_worker, [] { QThread::currentThread()->quit(); });
    m_thread.join();
}

void SshTransport::open()
{
    later(m_worker, [worker = m_worker] { worker->open(); });
}

std::unique_ptr<Channel> SshTransport::start(const Command &command, std::optional<PtySize> pty)
{
    const int id = ++m_lastChannelId;
    const bool isLoginShell = command.program.isEmpty();
    const QByteArray marker = isLoginShell ? QByteArray() : randomToken().toLatin1();
    auto channel = std::make_unique<SshChannel>(this, id, marker, pty.has_value());

    using OptionalHost = std::optional<Host>;
    const Result<QByteArray> line =
        isLoginShell ? QByteArray() : loginShellLine(command, marker, pty.has_value());
    const Result<OptionalHost> node =
        command.host.isEmpty() ? OptionalHost() : Result<OptionalHost>(m_route.onwardTo(command.host));
    if (line && node) {
        later(m_worker, [worker = m_worker, id, line, pty, node] { worker->start(id, *line, pty, *node); });
    } else {
        later(channel.get(), [channel = channel.get(), error = line ? node.error() : line.error()] {
            channel->finish(failure(error));
        });
    }
    return channel;
}

QStringList SshTransport::hops() const
{
    QStringList names;
    for (const Host &hop : m_route.hops)
        names << hop.alias;
    return names;
}

QString SshTransport::describe(const Command &command) const
{
    if (!command.program.isEmpty() && command.host.isEmpty())
        return command.text();

    QList<Host> hosts = m_route.hops;
    if (!command.host.isEmpty())
        hosts << m_route.onwardTo(command.host).value_or(Host{.hostName = command.host});
    const Host last = hosts.takeLast();
    QStringList jumps;
    for (const Host &jump : std::as_const(hosts))
        jumps << jump.account();

    Command ssh{.program = "ssh"};
    if (!jumps.isEmpty())
        ssh.arguments << "-J" << jumps.join(u',');
    ssh.arguments << (last.port == 22 ? last.account() : "ssh://" + last.account());
    if (!command.program.isEmpty())
        ssh.arguments << command.text();
    return ssh.text();
}

void SshTransport::ask(int sessionId, const Question &question)
{
    m_prompter.ask(question, &m_dialogues[sessionId].context,
                   [this, sessionId, question](const std::optional<Answer> &answer) {
                       if (answer && question.kind != Question::Kind::Challenge)
                           m_dialogues[sessionId].answered[question.kind] = {question, *answer};
                       const auto text = answer ? std::optional(answer->text) : std::nullopt;
                       later(m_worker,
                             [worker = m_worker, sessionId, text] { worker->answer(sessionId, text); });
                   });
}

void SshTransport::confirm(int sessionId, Question::Kind kind)
{
    if (const auto entry = m_dialogues[sessionId].answered.extract(kind))
        m_prompter.accepted(entry.mapped().first, entry.mapped().second);
}

} // namespace gresdeck::ssh
