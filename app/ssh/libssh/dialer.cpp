#include "ssh/libssh/dialer.h"

#include "base/async.h"
#include "base/tr.h"
#include "ssh/client/failures.h"
#include "ssh/libssh/worker.h"

#include <QEventLoop>
#include <QPointer>
#include <QThread>

#include <future>
#include <thread>

namespace gresdeck::ssh {
namespace {

class LibsshChannel;

/// The main thread's end of the worker.
class LibsshDialer : public QObject, public Dialer
{
public:
    LibsshDialer();
    ~LibsshDialer() override;

    std::unique_ptr<Connection> dial(const Host &host, Connection *through) override;

    /// Calls one of the worker's functions on its own thread.
    template <typename Function, typename... Arguments>
    void post(Function function, const Arguments &...arguments)
    {
        later(m_worker, std::bind_front(function, m_worker, arguments...));
    }

    int nextId() { return ++m_lastId; }

    QHash<int, Connection *> connections;
    QHash<int, LibsshChannel *> channels;

private:
    /// Passes a signal of the worker's on to the object with that number, if it still exists.
    template <typename Receiver, typename Function, typename... Arguments>
    void forward(void (Worker::*signal)(int, Arguments...), const QHash<int, Receiver *> &receivers,
                 Function function)
    {
        connect(m_worker, signal, this, [&receivers, function](int id, const Arguments &...arguments) {
            if (Receiver *receiver = receivers.value(id))
                (receiver->*function)(arguments...);
        });
    }

    // Not a QThread, whose wait() returns before OpenSSL has cleaned up for the thread. That would race
    // with OpenSSL's own clean-up when the program exits.
    std::thread m_thread;
    Worker *m_worker = nullptr; // Lives on the thread's stack.
    int m_lastId = 0;
};

class LibsshChannel : public Channel
{
public:
    LibsshChannel(LibsshDialer &dialer, int sessionId, const ChannelSpec &spec)
        : m_dialer(dialer), m_id(dialer.nextId())
    {
        dialer.channels.insert(m_id, this);
        dialer.post(&Worker::start, m_id, sessionId, spec);
    }

    ~LibsshChannel() override
    {
        send(&Process::abandon);
        m_dialer.channels.remove(m_id);
    }

    void write(const QByteArray &bytes) override { send(&Process::write, bytes); }
    void closeInput() override { send(&Process::closeInput); }
    void resize(PtySize size) override { send(&Process::resize, size); }

    void setPaused(bool paused) override
    {
        m_isPaused = paused;
        acknowledge();
    }

    void receive(const QByteArray &outputBytes, const QByteArray &errorBytes)
    {
        m_unacknowledged += outputBytes.size() + errorBytes.size();
        const QPointer alive(this);
        if (!outputBytes.isEmpty())
            emit output(outputBytes);
        if (alive && !errorBytes.isEmpty())
            emit errorOutput(errorBytes);
        if (alive)
            acknowledge();
    }

private:
    void acknowledge()
    {
        if (!m_isPaused && m_unacknowledged > 0)
            send(&Process::acknowledge, std::exchange(m_unacknowledged, 0));
    }

    template <typename Function, typename... Arguments>
    void send(Function function, const Arguments &...arguments)
    {
        m_dialer.post(&Worker::withProcess, m_id,
                      [=](Process &process) { (process.*function)(arguments...); });
    }

    LibsshDialer &m_dialer;
    int m_id;
    qsizetype m_unacknowledged = 0;
    bool m_isPaused = false;
};

class LibsshConnection : public Connection
{
public:
    LibsshConnection(LibsshDialer &dialer, const Host &host, const LibsshConnection *through)
        : m_dialer(dialer), m_id(dialer.nextId()), m_loss(connectionLost(host, {}))
    {
        dialer.connections.insert(m_id, this);
        dialer.post(&Worker::dial, m_id, host, through ? through->m_id : 0);
    }

    ~LibsshConnection() override
    {
        m_dialer.connections.remove(m_id);
        m_dialer.post(&Worker::endSession, m_id, m_loss);
    }

    std::unique_ptr<Channel> open(const ChannelSpec &spec) override
    {
        return std::make_unique<LibsshChannel>(m_dialer, m_id, spec);
    }

    void answer(const std::optional<QString> &text) override { m_dialer.post(&Worker::answer, m_id, text); }

private:
    LibsshDialer &m_dialer;
    int m_id;
    Error m_loss;
};

LibsshDialer::LibsshDialer()
{
    std::promise<Worker *> made;
    std::future<Worker *> worker = made.get_future();
    m_thread = std::thread([made = std::move(made)]() mutable {
        QEventLoop loop;
        Worker own;
        made.set_value(&own);
        loop.exec();
    });
    m_worker = worker.get();
    forward(&Worker::asked, connections, &Connection::asked);
    forward(&Worker::accepted, connections, &Connection::accepted);
    forward(&Worker::awaitedApproval, connections, &Connection::awaitedApproval);
    forward(&Worker::warned, connections, &Connection::warned);
    forward(&Worker::ready, connections, &Connection::ready);
    forward(&Worker::sessionEnded, connections, &Connection::closed);
    forward(&Worker::connected, channels, &Channel::connected);
    forward(&Worker::written, channels, &Channel::written);
    forward(&Worker::output, channels, &LibsshChannel::receive);
    forward(&Worker::finished, channels, &Channel::finished);
}

// The worker waits for nothing on the network, so this returns at once.
LibsshDialer::~LibsshDialer()
{
    later(m_worker, [] { QThread::currentThread()->quit(); });
    m_thread.join();
}

std::unique_ptr<Connection> LibsshDialer::dial(const Host &host, Connection *through)
{
    return std::make_unique<LibsshConnection>(*this, host, static_cast<LibsshConnection *>(through));
}

} // namespace

std::unique_ptr<Dialer> makeLibsshDialer()
{
    return std::make_unique<LibsshDialer>();
}

QStringList unsupportedFeatures(const Route &route)
{
    QStringList features;
    for (const Host &hop : route.hops) {
        features += hop.openSshFeatures;
        if (std::ranges::any_of(keyFilesOf(hop), isHardwareKey))
            features << Tr::tr("a hardware key");
        if (KnownHosts::read(hop).map(&KnownHosts::hasAuthority).value_or(false))
            features << Tr::tr("host certificates");
    }
    features.removeDuplicates();
    return features;
}

} // namespace gresdeck::ssh
