// What staying connected costs.
#include "benchmark/desk.h"

using namespace std::chrono_literals;

namespace gresdeck::benchmark {
namespace {

void measureIdling()
{
    Desk desk;
    desk.refresh();
    desk.cluster.setPollRate(ClusterSettings().pollRate);
    waitFor(2s);
    constexpr auto length = 60s;
    const double before = usage().cpu;
    waitFor(length);
    const double share = 100 * (usage().cpu - before) / (length / 1ms);
    report({"Connected and idle, at the default pace: CPU", QString::asprintf("%.2f%%", share), "", "",
            "≤ 1% of a core", share <= 1});
}

void measureWear()
{
    Desk desk;
    desk.refresh();
    const auto afterRefreshes = [&desk](int count) {
        QObject context;
        int answers = 0;
        for (Feed *feed : std::array<Feed *, 2>{&desk.cluster.jobs(), &desk.cluster.nodes()}) {
            const auto poll = [feed] { QMetaObject::invokeMethod(feed, "poll", Qt::QueuedConnection); };
            QObject::connect(feed, &Feed::answered, &context, [&answers, poll, left = count]() mutable {
                ++answers;
                if (--left > 0)
                    poll();
            });
            poll();
        }
        while (answers < 2 * count)
            waitFor("a refresh", [&answers, before = answers] { return answers > before; });
        waitFor(1s);
        return usage();
    };
    // Caches fill at first.
    const Usage early = afterRefreshes(500), late = afterRefreshes(10'000);
    const auto text = [](const Usage &use) {
        return QString("%1, %2, %3").arg(megabytesText(use.resident)).arg(use.descriptors).arg(use.threads);
    };
    report({"After 10,000 refreshes without rest: memory, descriptors, threads", text(late),
            "Before: " + text(early), "", "No growth",
            late.resident <= early.resident + 1 && late.descriptors <= early.descriptors
                && late.threads <= early.threads});
}

const Row idling("idle", 130, Size::Small, measureIdling);
const Row wear("wear", 131, Size::Small, measureWear);

} // namespace
} // namespace gresdeck::benchmark
