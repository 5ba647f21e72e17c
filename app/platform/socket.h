#pragma once

#include <QByteArray>

#include <chrono>
#include <optional>
#include <utility>

namespace gresdeck::platform {

/// Owns a stream socket that no child inherits, for what QAbstractSocket cannot do: libssh wants a bare one.
class Socket
{
public:
    Socket() = default;
    explicit Socket(qintptr handle) : m_handle(handle) {}
    Socket(Socket &&other) noexcept : m_handle(other.release()) {}
    Socket &operator=(Socket &&other) noexcept
    {
        std::swap(m_handle, other.m_handle);
        return *this;
    }
    ~Socket();

    static Socket duplicateOf(qintptr handle);

    /// Two that are connected, and blocking. After a failure, qt_error_string() says why.
    static std::optional<std::pair<Socket, Socket>> openPair();

    qintptr handle() const { return m_handle; }
    qintptr release() { return std::exchange(m_handle, -1); }

    void setNonBlocking() const;

    /// Sends what fits into its buffer, and then the end of the stream.
    void sendLast(const QByteArray &bytes) const;
    QByteArray receive() const;

    /// As the kernel has measured it. Zero for anything but TCP.
    std::chrono::microseconds roundTrip() const;

    /// Acknowledges what has arrived without the usual delay of 40 ms. It does nothing to anything but TCP.
    void acknowledgeAtOnce() const;

private:
    qintptr m_handle = -1;
};

} // namespace gresdeck::platform
