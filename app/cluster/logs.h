#pragma once

#include "cluster/cluster.h"
#include "telemetry/log_buffer.h"

namespace gresdeck {

enum class LogStream { Output, Errors };

/// The file that a job writes that stream to, or why there is none.
[[nodiscard]] Result<QString> logFileOf(const slurm::Job &job, LogStream stream);

/// Prints the file, or its last `lines`. With `follow`, it goes on until its input is closed.
Command readLogCommand(const QString &path, std::optional<qint64> lines, bool follow);

Error missingLog(const QString &path);

/// Explains the failure of a command that reads a log.
Error explainLogFailure(const QString &path, const QByteArray &errors);

/// Follows the end of one file, and waits for one that does not exist yet.
class LogFollower : public QObject
{
    Q_OBJECT

public:
    /// How much of a long file is fetched at first.
    static constexpr qint64 openingBytes = 2 << 20;

    enum class State { Opening, Missing, Following, Stopped };

    LogFollower(Cluster &cluster, QString path);

    /// After a failure, this goes on from the byte where it stopped. Once cut off, it does so by itself.
    void start(Asking asking);

    const QString &path() const { return m_path; }
    State state() const { return m_state; }
    const std::optional<Error> &error() const { return m_error; }
    telemetry::LogBuffer &buffer() { return m_buffer; }

    /// Whether it began at the top of the file, so that the buffer's line numbers are the file's.
    bool isFromStart() const { return m_isFromStart; }

signals:
    void changed();

private:
    void receive(QByteArray bytes);

    Cluster &m_cluster;
    QString m_path;
    State m_state = State::Stopped;
    std::optional<Error> m_error;
    std::optional<qint64> m_offset;
    QByteArray m_inode;
    bool m_isFromStart = true;
    bool m_hasLostCount = false;
    QByteArray m_header;
    QByteArray m_errors;
    telemetry::LogBuffer m_buffer;
    std::unique_ptr<Channel> m_channel;
};

} // namespace gresdeck
