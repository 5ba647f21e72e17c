#pragma once

#include "cluster/background_task.h"
#include "cluster/cluster.h"

#include <QDeadlineTimer>
#include <QFile>
#include <QSaveFile>

namespace gresdeck {

/// Copies one file to or from the cluster. It is written under another name and renamed once it is whole,
/// and replaces nothing unless it is told to.
class Transfer : public BackgroundTask
{
    Q_OBJECT

public:
    enum class Direction { Download, Upload };

    struct Request {
        Direction direction = Direction::Download;
        QString node;       ///< Empty for the login node.
        QString remotePath; ///< From the home folder, unless absolute.
        QString localPath;  ///< Where either is the destination, it may be a folder.
    };

    Transfer(Cluster &cluster, Request request);

    void start() override;
    QString title() const override;
    QString status() const override;
    std::optional<double> progress() const override;

    /// It has failed only because the destination exists.
    bool isBlocked() const { return m_isBlocked; }
    void replace();

private:
    Result<Command> prepareDownload();
    Result<Command> prepareUpload();
    void receive(QByteArray bytes);
    void send();
    void advance(qint64 bytes);
    void conclude(const Result<int> &status);
    void fail(const Error &error);
    Error blockedBy(const QString &path);

    Cluster &m_cluster;
    Request m_request;
    bool m_mayReplace = false;
    bool m_isBlocked = false;
    std::optional<qint64> m_size;
    qint64 m_moved = 0;
    QElapsedTimer m_clock;
    QDeadlineTimer m_nextReport{0};
    QFile m_source;
    std::shared_ptr<QSaveFile> m_destination;
    QByteArray m_header;
    QByteArray m_errors;
    std::unique_ptr<Channel> m_channel;
};

} // namespace gresdeck
