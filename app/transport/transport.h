#pragma once

#include "base/command.h"
#include "base/result.h"

#include <QObject>

#include <memory>
#include <optional>

namespace gresdeck {

struct PtySize {
    int columns = 80;
    int rows = 24;

    bool operator==(const PtySize &) const = default;
};

/// One running command. It emits output and then exactly one finished(), never from within a call to
/// it. Destroying it, which a receiver of its signals may do, closes its input and output.
class Channel : public QObject
{
    Q_OBJECT

public:
    virtual void write(const QByteArray &bytes) = 0;
    virtual void closeInput() = 0;
    virtual void resize(PtySize size) = 0;

    /// Holds the command back for a reader that is behind. A bounded amount may still arrive.
    virtual void setPaused(bool paused) = 0;

signals:
    /// The command has taken this much of its input. Whoever writes in bulk should wait for it.
    void written(qsizetype bytes);

    void output(const QByteArray &bytes);
    void errorOutput(const QByteArray &bytes);
    void finished(const gresdeck::Result<int> &exitStatus);
};

/// The seam between the product and a cluster: all that we know or change passes through start().
class Transport : public QObject
{
    Q_OBJECT

public:
    /// Connects, asking the user whatever that takes. Ends in opened() or closed().
    virtual void open() = 0;

    /// Never connects by itself: on a transport that is not open, the channel fails.
    virtual std::unique_ptr<Channel> start(const Command &command, std::optional<PtySize> pty = {}) = 0;

    /// The machines on the way, ending with the one that runs the commands.
    virtual QStringList hops() const = 0;

    /// What is odd about the way there, though it does not stop the connection.
    virtual QStringList warnings() const { return {}; }

    /// What someone would type for the same effect.
    virtual QString describe(const Command &command) const { return command.text(); }

signals:
    void hopReached(int index);
    void opened();
    void closed(const gresdeck::Error &why);
};

} // namespace gresdeck
