#pragma once

#include "platform/pty_size.h"
#include "platform/socket.h"

#include <QProcess>

#include <memory>

namespace gresdeck::platform {

/// Call before starting it. A helper cannot reach our terminal, and ends when we do, even if we are killed.
/// With a socket, that is its standard input and output.
void makeHelper(QProcess &process, const Socket &streams = {});

/// Ends a helper, and whatever it has started.
void endHelper(QProcess &process);

/// Our end of a pipe or a terminal, for one direction. Destroying it closes it.
class Stream : public QObject
{
    Q_OBJECT

public:
    /// Whether to emit ready(). At first it does not.
    virtual void setWatched(bool isWatched) = 0;

    /// What there is, and how much was taken. Nothing once the other end has closed.
    virtual std::optional<QByteArray> read() = 0;
    virtual std::optional<qsizetype> write(const QByteArray &bytes) = 0;

    virtual bool canRead() const = 0;
    virtual void resize(PtySize size) = 0;

signals:
    void ready();
};

std::unique_ptr<Stream> standardInput();

struct ChildStreams {
    std::unique_ptr<Stream> input;
    std::unique_ptr<Stream> output;
    std::unique_ptr<Stream> errors; ///< On a terminal, only a helper has this.
};

/// Starts the process in a session of its own. After a failure, qt_error_string() says why.
std::optional<ChildStreams> startWithStreams(QProcess &process, bool isHelper, std::optional<PtySize> pty);

} // namespace gresdeck::platform
