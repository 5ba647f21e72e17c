#include "cli/verbs.h"

#include "access/exec_target.h"
#include "base/tr.h"
#include "cli/output.h"

#include <QSocketNotifier>

#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

using namespace std::chrono_literals;

namespace gresdeck::cli {
namespace {

PtySize terminalSize()
{
    winsize size{};
    const bool known = ioctl(STDIN_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 && size.ws_row > 0;
    return known ? PtySize{size.ws_col, size.ws_row} : PtySize{};
}

/// Joins our own streams to a remote command, and ends the program with that command's status.
class Bridge : public QObject
{
public:
    Bridge(Invocation &call, const Command &command, const ExecRequest &execRequest)
        : QObject(&call), m_command(command), m_marker(execRequest.statusMarker.toLatin1()),
          m_channel(call.cluster.transport().start(
              command, execRequest.hasTerminal ? std::optional(terminalSize()) : std::nullopt))
    {
        connect(m_channel.get(), &Channel::output, this, [this, execRequest](const QByteArray &bytes) {
            // Not before: a compute node may still ask for its host key or a password on this terminal.
            if (execRequest.hasTerminal && !m_cookedMode)
                takeTerminal();
            writeBytes(stdout, bytes);
        });
        connect(m_channel.get(), &Channel::errorOutput, this, &Bridge::passErrors);
        connect(m_channel.get(), &Channel::finished, this, &Bridge::finish);
        connect(m_channel.get(), &Channel::written, this, [this](qsizetype bytes) { account(-bytes); });
        connect(&m_input, &QSocketNotifier::activated, this, &Bridge::passInput);
        m_input.setEnabled(!execRequest.hasTerminal);
    }

    ~Bridge() override { releaseTerminal(); }

private:
    void takeTerminal()
    {
        termios mode{};
        tcgetattr(STDIN_FILENO, &mode);
        m_cookedMode = mode;
        cfmakeraw(&mode);
        tcsetattr(STDIN_FILENO, TCSANOW, &mode);
        m_input.setEnabled(true);
        m_sizeWatch.callOnTimeout(this, [this] { m_channel->resize(terminalSize()); });
        m_sizeWatch.start(250ms);
    }

    void releaseTerminal()
    {
        if (m_cookedMode)
            tcsetattr(STDIN_FILENO, TCSANOW, &*m_cookedMode);
    }

    void passInput()
    {
        QByteArray bytes(64 << 10, Qt::Uninitialized);
        const auto count = read(STDIN_FILENO, bytes.data(), bytes.size());
        if (count > 0) {
            m_channel->write(bytes.first(count));
            account(count);
        } else if (count == 0 || (errno != EAGAIN && errno != EINTR)) {
            m_isInputOver = true;
            m_input.setEnabled(false);
            m_channel->closeInput();
        }
    }

    /// Stops reading while the command is behind, or a large file would pile up in memory.
    void account(qsizetype bytes)
    {
        m_unsent += bytes;
        m_input.setEnabled(!m_isInputOver && m_unsent < (1 << 20));
    }

    /// Holds back the marker with all that follows it, and whatever might turn out to be its beginning.
    void passErrors(const QByteArray &bytes)
    {
        m_held += bytes;
        qsizetype safe = m_marker.isEmpty() ? m_held.size() : m_held.indexOf(m_marker);
        if (safe < 0) {
            safe = std::max<qsizetype>(0, m_held.size() - m_marker.size());
            while (!m_marker.startsWith(m_held.sliced(safe)))
                ++safe;
        }
        writeBytes(stderr, m_held.first(safe));
        keepTail(m_passed, m_held.first(safe));
        m_held.remove(0, safe);
    }

    void finish(const Result<int> &status)
    {
        releaseTerminal();
        if (!status)
            return Invocation::fail(status.error());
        if (m_marker.isEmpty())
            return Invocation::finish(*status);
        if (m_held.startsWith(m_marker))
            return Invocation::finish(m_held.sliced(m_marker.size()).split('\n').constFirst().toInt());

        // srun never ran the command, or it was killed. Its own words have been shown.
        Error error = slurm::explainFailure(m_command, *status, m_passed + m_held);
        error.detail.clear();
        Invocation::fail(error);
    }

    Command m_command;
    QByteArray m_marker;
    QByteArray m_held;
    QByteArray m_passed;
    qsizetype m_unsent = 0;
    bool m_isInputOver = false;
    std::optional<termios> m_cookedMode;
    QSocketNotifier m_input{STDIN_FILENO, QSocketNotifier::Read};
    QTimer m_sizeWatch;
    std::unique_ptr<Channel> m_channel;
};

Result<Place> placeFor(const Invocation &call, const slurm::Job &job)
{
    const QCommandLineParser &options = call.options;
    if (options.value("via") == u"pod")
        return besideJob(job, options.value("node")).map([](const Place &place) {
            return Place{.pod = place.node};
        });
    if (options.value("via") == u"ssh") {
        if (const auto jumps = call.cluster.transport().checkJumps(); !jumps)
            return failure(ErrorKind::Refused, jumps.error().message,
                           Tr::tr("For the node's pod, use --via pod."));
        return besideJob(job, options.value("node"));
    }
    return Place{.job = job,
                 .node = options.value("node"),
                 .container = options.value("container"),
                 .image = options.value("image")};
}

} // namespace

void execute(Invocation &call)
{
    call.cluster.findJob(call.operands.constFirst(), &call, [&call](const Result<slurm::Job> &job) {
        const auto place = job.and_then([&call](const auto &found) { return placeFor(call, found); });
        if (!place)
            return Invocation::fail(place.error());
        ExecRequest execRequest{.words = call.words,
                                .hasTerminal = call.words.isEmpty() && isatty(STDIN_FILENO) != 0};
        if (place->job && !execRequest.hasTerminal)
            execRequest.statusMarker = randomToken();
        commandFor(call.cluster, *place, execRequest, &call,
                   Invocation::orFail<Command>([&call, execRequest](const Command &command) {
                       new Bridge(call, command, execRequest);
                   }));
    });
}

} // namespace gresdeck::cli
