#pragma once

#include "cluster/cluster.h"
#include "logs/buffer.h"
#include "logs/source.h"

namespace gresdeck {

/// A window on one log. It opens at the end and follows it, and can be moved to anywhere in a file.
/// It waits for a file that does not exist yet.
class LogReader : public QObject
{
    Q_OBJECT

public:
    static constexpr qint64 leastPageBytes = 256 << 10;

    enum class State {
        Opening,
        Missing,
        Following,
        Away, ///< The window has left the end, so nothing is followed.
        Stopped,
    };

    LogReader(Cluster &cluster, LogSource source);

    /// After a failure, this goes on from the byte where it stopped. Once cut off, it does so by itself.
    void start(Prompting prompting);

    /// While somebody reads, new lines never push old ones out. Letting go returns to the end.
    void setHeld(bool held);

    bool hasEarlier() const { return m_source.isFile() && m_buffer.from() > 0; }
    void readEarlier();
    void readLater();

    /// Ends in arrived(), once the buffer has that byte.
    void moveTo(qint64 offset);

    Cluster &cluster() const { return m_cluster; }
    const LogSource &source() const { return m_source; }
    State state() const { return m_state; }
    const std::optional<Error> &error() const { return m_error; }
    const logs::LogBuffer &buffer() const { return m_buffer; }

    /// As last seen.
    qint64 size() const { return std::max(m_size, m_buffer.to()); }

signals:
    void changed();

    /// The buffer's indices have begun anew.
    void moved();
    void arrived(qint64 row);

    /// The file was truncated or replaced, so earlier offsets mean nothing.
    void startedOver();

private:
    void follow(Prompting prompting);
    void receive(QByteArray bytes);
    bool acceptHeader(const QByteArrayList &words);
    void readPage(qint64 from, qint64 length, const std::function<void(const QByteArray &)> &use);
    void followIfAtEnd();
    void leaveEnd();
    void replaceBuffer(qint64 offset);
    void startOver();

    Cluster &m_cluster;
    LogSource m_source;
    State m_state = State::Stopped;
    std::optional<Error> m_error;
    logs::LogBuffer m_buffer;
    qint64 m_size = 0;
    qint64 m_pageBytes = leastPageBytes;
    bool m_isHeld = false;
    std::optional<LogResumption> m_resumption;
    std::optional<QByteArray> m_header; // Until it is whole.
    QByteArray m_overlap;               // What must come next, if the file is still the same.
    QByteArray m_errors;
    QTimer m_recheck;
    std::unique_ptr<Channel> m_channel;
    std::unique_ptr<QObject> m_paging;
};

} // namespace gresdeck
