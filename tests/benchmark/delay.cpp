// Holds back each packet that is routed into a new device, and then lets it go on: "delay DEVICE
// MILLISECONDS". Unlike tc's netem, it needs no kernel module. It ends with its input.
#include <array>
#include <chrono>
#include <cstdio>
#include <cstring>
#include <deque>
#include <string>

#include <fcntl.h>
#include <linux/if_tun.h>
#include <net/if.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

int main(int argc, char *argv[])
{
    using namespace std::chrono;
    if (argc != 3) {
        std::fputs("usage: delay DEVICE MILLISECONDS\n", stderr);
        return 2;
    }
    const milliseconds delay(std::strtol(argv[2], nullptr, 10));
    ifreq request{};
    request.ifr_flags = IFF_TUN | IFF_NO_PI;
    std::strncpy(request.ifr_name, argv[1], IFNAMSIZ - 1);
    const int device = open("/dev/net/tun", O_RDWR | O_NONBLOCK);
    if (device < 0 || ioctl(device, TUNSETIFF, &request) < 0) {
        std::perror("delay");
        return 1;
    }

    std::deque<std::pair<steady_clock::time_point, std::string>> held;
    std::array<char, 1 << 16> packet{};
    std::array<pollfd, 2> watched{{{STDIN_FILENO, POLLIN, 0}, {device, POLLIN, 0}}};
    while (watched[0].revents == 0) {
        const auto rest =
            held.empty() ? hours(1) : ceil<milliseconds>(held.front().first - steady_clock::now());
        poll(watched.data(), watched.size(), std::max(0, int(rest.count())));
        for (ssize_t size = 0; (size = read(device, packet.data(), packet.size())) > 0;)
            held.emplace_back(steady_clock::now() + delay, std::string(packet.data(), size));
        for (; !held.empty() && held.front().first <= steady_clock::now(); held.pop_front()) {
            if (write(device, held.front().second.data(), held.front().second.size()) < 0)
                std::perror("delay");
        }
    }
}
