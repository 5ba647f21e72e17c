#include "platform/system.h"

#include "platform/posix/extensions.h"
#include "platform/socket.h"

#include <csignal>
#include <fcntl.h>
#include <malloc.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <unistd.h>

namespace gresdeck::platform {

bool hasDisplay()
{
    return !std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                                qEnvironmentVariableIsEmpty);
}

// Left alone, glibc comes to keep up to 64 MB for each thread that has handled a long list.
void returnFreedMemory()
{
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 3 << 20);
    mallopt(M_TRIM_THRESHOLD, 3 << 20);
#endif
}

void endWithParent()
{
    prctl(PR_SET_PDEATHSIG, SIGTERM);
}

std::optional<Ends> openPipe()
{
    Ends ends{};
    return pipe2(ends.data(), O_CLOEXEC) == 0 ? std::optional(ends) : std::nullopt;
}

std::optional<Ends> openSocketPair()
{
    Ends ends{};
    const bool isOpen = socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) == 0;
    return isOpen ? std::optional(ends) : std::nullopt;
}

std::chrono::microseconds Socket::roundTrip() const
{
    tcp_info info{};
    socklen_t size = sizeof info;
    getsockopt(int(m_handle), IPPROTO_TCP, TCP_INFO, &info, &size);
    return std::chrono::microseconds(info.tcpi_rtt);
}

void Socket::acknowledgeAtOnce() const
{
    constexpr int on = 1;
    setsockopt(int(m_handle), IPPROTO_TCP, TCP_QUICKACK, &on, sizeof on);
}

} // namespace gresdeck::platform
