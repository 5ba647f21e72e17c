#include "platform/socket.h"

#include "platform/posix/extensions.h"

#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

namespace gresdeck::platform {

Socket::~Socket()
{
    if (m_handle >= 0)
        close(int(m_handle));
}

Socket Socket::duplicateOf(qintptr handle)
{
    return Socket(fcntl(int(handle), F_DUPFD_CLOEXEC, 0));
}

std::optional<std::pair<Socket, Socket>> Socket::openPair()
{
    if (const auto ends = openSocketPair())
        return std::pair(Socket(ends->front()), Socket(ends->back()));
    return {};
}

void Socket::setNonBlocking() const
{
    fcntl(int(m_handle), F_SETFL, fcntl(int(m_handle), F_GETFL) | O_NONBLOCK);
}

void Socket::sendLast(const QByteArray &bytes) const
{
    send(int(m_handle), bytes.constData(), bytes.size(), MSG_NOSIGNAL);
    shutdown(int(m_handle), SHUT_WR);
}

QByteArray Socket::receive() const
{
    QByteArray bytes(1 << 20, Qt::Uninitialized);
    return bytes.first(std::max<qsizetype>(0, recv(int(m_handle), bytes.data(), bytes.size(), 0)));
}

} // namespace gresdeck::platform
