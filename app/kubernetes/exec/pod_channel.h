#pragma once

#include "base/command.h"
#include "transport/deferred_channel.h"
#include "transport/remote_shell.h"

#include <QPointer>
#include <QTimer>

namespace gresdeck::kube {

[[nodiscard]] Result<QString> findKubectl();

/// This computer's kubectl, which ends with the channel.
std::unique_ptr<Channel> startKubectl(const QStringList &arguments, std::optional<PtySize> pty = {});

/// A way into one container.
struct PodTarget {
    QString pod;
    QStringList arguments; ///< kubectl's, up to "--".
    QStringList prefix;    ///< What runs first, and is given the rest as its arguments.
};

/// A prefix that gives commands the rights, home and variables of a login. Without a user, it is the
/// login of whoever `kubectl exec` lands as.
QStringList loginPrefix(const QString &user);

/// Takes a marker, and the exit status that follows it, off the end of a stream.
class EndingFilter
{
public:
    /// The marker's first byte must not occur in it again.
    explicit EndingFilter(QByteArray marker) : m_marker(std::move(marker)) {}

    QByteArray pass(const QByteArray &bytes);
    std::optional<int> status() const { return m_status; }

private:
    QByteArray m_marker;
    QByteArray m_held;
    std::optional<int> m_status;
};

class ExecWatchdog;

/// A command in a pod. kubectl's exit status cannot be trusted: it is 1 for its own failures too, and can be
/// 0 after a broken connection. So a status wrapper in the pod starts the command only when told to, and ends
/// both streams with its status.
class PodChannel : public DeferredChannel
{
    Q_OBJECT

public:
    enum class Kind { Command, Tunnel, Watchdog };

    /// It waits for enter() or fail(). If it is destroyed early, `keeper` owns kubectl until the command has
    /// ended.
    PodChannel(QObject &keeper, Command command, std::optional<PtySize> pty, Kind kind = Kind::Command);
    ~PodChannel() override;

    /// To a port as seen from the pod.
    static std::unique_ptr<PodChannel> tunnel(QObject &keeper, const QString &address, int port);

    /// Without a watchdog, a command that does not soon end by itself gets its own.
    void enter(const PodTarget &podTarget, std::shared_ptr<ExecWatchdog> watchdog = {});
    void fail(const Error &why);

    bool isBrief() const { return m_command.isBrief; }

    /// The process ID and token of its status wrapper, once that has printed them.
    QByteArray ticket() const { return m_wrapperId.trimmed() + ' ' + m_token; }

signals:
    /// It never got in, and is about to finish.
    void execFailed(const gresdeck::Error &why, bool isPodGone);

private:
    enum class Stage { Entering, Announced, Released, Running, Over };

    void receive(QByteArray bytes);
    void receiveErrors(const QByteArray &bytes);
    void release();
    void finishIfEnded();
    void concludeKubectl(const Result<int> &status);
    void finish(const Result<int> &status);
    Error explainNoStart() const;

    QPointer<QObject> m_keeper;
    Command m_command;
    std::optional<PtySize> m_pty;
    Kind m_kind;
    PodTarget m_podTarget;
    std::shared_ptr<ExecWatchdog> m_watchdog;
    Stage m_stage = Stage::Entering;

    QByteArray m_token = randomToken().toLatin1();
    QByteArray m_marker = randomToken().toLatin1();
    PreambleFilter m_greeting{'\x1d' + m_token};
    PreambleFilter m_output{m_marker};
    PreambleFilter m_errors{m_marker};
    EndingFilter m_outputEnd{'\x1e' + m_token};
    EndingFilter m_errorsEnd{'\x1e' + m_token};
    QByteArray m_wrapperId;
    QByteArray m_said; // The end of the error output, which includes kubectl's own.

    QByteArray m_line;        // For the wrapper to run.
    qsizetype m_ownInput = 0; // What we wrote to the wrapper, and kubectl has yet to take.
};

/// A container runtime tells a command nothing when kubectl dies, except by ending its input, and on a
/// terminal not even that. So this one reads a list of the others, and hangs them up as sshd would: one when
/// it is dropped, and all when its own input ends or falls silent.
class ExecWatchdog : public QObject
{
    Q_OBJECT

public:
    ExecWatchdog(QObject &keeper, const PodTarget &podTarget);

    bool isReady() const { return m_isReady; }
    QByteArray ticket() const { return m_isReady ? m_channel.ticket() : QByteArray(); }
    void hold(const QByteArray &ticket) { m_channel.write("hold " + ticket + '\n'); }
    void drop(const QByteArray &ticket) { m_channel.write("drop " + ticket + '\n'); }

    /// Fails, with all that it holds.
    void cut(const Error &why) { m_channel.fail(why); }

signals:
    void ready();

    /// Connect it as queued to whatever may let go of the watchdog.
    void lost(const gresdeck::Error &why);

private:
    PodChannel m_channel;
    QTimer m_ping;
    int m_unanswered = 0;
    bool m_isReady = false;
};

} // namespace gresdeck::kube
