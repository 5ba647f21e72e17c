#pragma once

#include "base/result.h"
#include "platform/pty_size.h"

#include <QObject>

#include <memory>

namespace gresdeck {

/// One running command, or one tunnel. It emits output and then exactly one finished(), never from within
/// a call to it. Destroying it, which a receiver of its signals may do, closes its input and output.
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
    /// The other end of a tunnel has accepted it.
    void connected();

    /// The command has taken this much of its input. Whoever writes in bulk should wait for it.
    void written(qsizetype bytes);

    void output(const QByteArray &bytes);
    void errorOutput(const QByteArray &bytes);
    void finished(const gresdeck::Result<int> &exitStatus);
};

/// The LANG for a command on a terminal: the user's own, if that is in UTF-8 as our terminal is.
QByteArray terminalLanguage();

std::unique_ptr<Channel> failedChannel(const Error &why);

/// Appends to what is kept of a command's error output, which is enough to explain its failure.
void keepTail(QByteArray &tail, const QByteArray &bytes);

} // namespace gresdeck
