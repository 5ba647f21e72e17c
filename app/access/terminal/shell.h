#pragma once

#include "access/terminal/screen.h"

#include <QDeadlineTimer>
#include <QTimer>

namespace gresdeck::terminal {

/// Joins a screen to a running command. Output is taken in short slices, and the command is held back
/// when it gets ahead, so that a flood neither freezes the window nor delays Ctrl+C.
class Shell : public QObject
{
    Q_OBJECT

public:
    Shell();

    /// The screen keeps what an earlier command left on it.
    void start(Transport &transport, const Command &command);

    bool isRunning() const { return m_channel != nullptr; }
    /// Of the last command.
    QStringList lastLines() const;

    Screen &screen() { return m_screen; }

signals:
    void ended(const gresdeck::Result<int> &exitStatus);

private:
    void receive(const QByteArray &bytes);
    void feedScreen();

    Screen m_screen;
    qint64 m_firstLine = 0;
    qsizetype m_unsent = 0;
    bool m_isFeeding = false;
    QByteArray m_backlog;
    std::optional<Result<int>> m_exit;
    QDeadlineTimer m_skipping;
    QTimer m_feedTimer;
    std::unique_ptr<Channel> m_channel;
};

} // namespace gresdeck::terminal
