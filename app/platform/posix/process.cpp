#include "platform/process.h"

#include "platform/posix/extensions.h"

#include <QSet>
#include <QSocketNotifier>

#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <unistd.h>

namespace gresdeck::platform {
namespace {

class Descriptor : public Stream
{
public:
    Descriptor(int descriptor, QSocketNotifier::Type direction)
        : m_descriptor(descriptor), m_isTerminal(isatty(descriptor) != 0), m_notifier(direction)
    {
        m_notifier.setSocket(descriptor);
        connect(&m_notifier, &QSocketNotifier::activated, this, &Stream::ready);
    }

    ~Descriptor() override
    {
        m_notifier.setEnabled(false);
        close(m_descriptor);
    }

    void setWatched(bool isWatched) override { m_notifier.setEnabled(isWatched); }

    std::optional<QByteArray> read() override
    {
        QByteArray bytes(64 << 10, Qt::Uninitialized);
        const auto count = outcomeOf(::read(m_descriptor, bytes.data(), bytes.size()), true);
        return count ? std::optional(bytes.first(*count)) : std::nullopt;
    }

    // Unless it is a terminal, it is a socket, which can be written to without the risk of SIGPIPE.
    std::optional<qsizetype> write(const QByteArray &bytes) override
    {
        return outcomeOf(m_isTerminal ? ::write(m_descriptor, bytes.constData(), bytes.size())
                                      : send(m_descriptor, bytes.constData(), bytes.size(), MSG_NOSIGNAL),
                         false);
    }

    bool canRead() const override
    {
        pollfd unread{.fd = m_descriptor, .events = POLLIN};
        return poll(&unread, 1, 0) != 0;
    }

    void resize(PtySize size) override
    {
        const winsize window{.ws_row = ushort(size.rows), .ws_col = ushort(size.columns)};
        ioctl(m_descriptor, TIOCSWINSZ, &window);
    }

private:
    static std::optional<qsizetype> outcomeOf(ssize_t count, bool zeroIsEnd)
    {
        if (count < 0 && (errno == EAGAIN || errno == EINTR))
            return 0;
        return count < 0 || (count == 0 && zeroIsEnd) ? std::nullopt : std::optional<qsizetype>(count);
    }

    int m_descriptor;
    bool m_isTerminal;
    QSocketNotifier m_notifier;
};

} // namespace

void makeHelper(QProcess &process, const Socket &streams)
{
    process.setChildProcessModifier([end = int(streams.handle())] {
        setsid();
        endWithParent();
        if (end >= 0) {
            dup2(end, STDIN_FILENO);
            dup2(end, STDOUT_FILENO);
        }
    });
}

void endHelper(QProcess &process)
{
    if (process.state() == QProcess::NotRunning)
        return;
    process.disconnect();
    if (const auto id = pid_t(process.processId()); id > 0)
        kill(-id, SIGTERM);
    process.kill();
    process.waitForFinished();
}

std::unique_ptr<Stream> standardInput()
{
    return std::make_unique<Descriptor>(fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0), QSocketNotifier::Read);
}

std::optional<ChildStreams> startWithStreams(QProcess &process, bool isHelper, std::optional<PtySize> pty)
{
    ChildStreams ours;
    std::array<int, 3> theirs{-1, -1, -1};
    const auto adopt = [](int descriptor, QSocketNotifier::Type direction) {
        fcntl(descriptor, F_SETFL, O_NONBLOCK);
        return std::make_unique<Descriptor>(descriptor, direction);
    };
    const auto addPipe = [&](std::unique_ptr<Stream> &stream, int number) {
        if (const auto ends = number == STDIN_FILENO ? openSocketPair() : openPipe()) {
            stream =
                adopt(ends->front(), number == STDIN_FILENO ? QSocketNotifier::Write : QSocketNotifier::Read);
            theirs[number] = ends->back();
        }
    };

    if (!pty) {
        addPipe(ours.input, STDIN_FILENO);
        addPipe(ours.output, STDOUT_FILENO);
    } else if (const int master = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC); master >= 0) {
        ours.output = adopt(master, QSocketNotifier::Read);
        ours.input = adopt(fcntl(master, F_DUPFD_CLOEXEC, 0), QSocketNotifier::Write);
        ours.output->resize(*pty);
        unlockpt(master);
        theirs.fill(open(ptsname(master), O_RDWR | O_NOCTTY | O_CLOEXEC));
    }
    if (!pty || isHelper)
        addPipe(ours.errors, STDERR_FILENO);

    const bool isComplete = std::ranges::min(theirs) >= 0;
    if (isComplete) {
        process.setInputChannelMode(QProcess::ForwardedInputChannel);
        process.setProcessChannelMode(QProcess::ForwardedChannels);
        process.setChildProcessModifier([theirs, isHelper, hasPty = pty.has_value()] {
            setsid();
            if (isHelper)
                endWithParent();
            for (int number = 0; number < 3; ++number)
                dup2(theirs[number], number);
            if (hasPty)
                ioctl(STDIN_FILENO, TIOCSCTTY, 0);
        });
        process.start();
    }
    for (const int end : QSet<int>(theirs.begin(), theirs.end()) - QSet{-1})
        close(end);
    return isComplete ? std::optional(std::move(ours)) : std::nullopt;
}

} // namespace gresdeck::platform
