// The lists of 100,000 jobs and 10,000 nodes.
#include "benchmark/desk.h"

#include <QLineEdit>
#include <QScrollBar>

using namespace std::chrono_literals;

namespace gresdeck::benchmark {
namespace {

void measureFiltersAndSorts(Desk &desk)
{
    QLineEdit &filter = *desk.clusterView.findChild<QLineEdit *>("jobsFilter");
    QList<double> filters, sorts;
    for (const QString &text : QStringList{"l", "lr", "lr7", "lr71", "user:bob", "gpus>8 state:pending",
                                           "name:*-lr1*", "nothing", ""})
        filters << desk.rearrange([&] { filter.setText(text); });
    for (int column = 0; column < desk.model.columnCount(); ++column) {
        for (const Qt::SortOrder order : {Qt::DescendingOrder, Qt::AscendingOrder})
            sorts << desk.rearrange([&] { desk.table.sortByColumn(column, order); });
    }
    for (const auto &[work, times, most] :
         {std::tuple(QString("Filter"), filters, 100), {"Sort by each column", sorts, 200}}) {
        const double worst = percentile(times, 100);
        report({work + ", to the painted result: median; worst",
                millisecondsText(median(times)) + "; " + millisecondsText(worst), "", "",
                QString("≤ %1 ms").arg(most), worst <= most});
    }
}

void measureMedium()
{
    Desk desk;
    const double before = usage().resident;
    desk.cluster.setJobScope(slurm::JobScope::Everyone);
    QList<double> times;
    for (int round = 0; round < 6; ++round)
        times << desk.refresh();
    desk.expect(10'000, 10'000);
    keep("medium-time", median(times));
    keep("medium-memory", usage().peakResident - before);
}

void measureLarge()
{
    Desk desk;
    const double before = usage().resident;
    desk.cluster.setJobScope(slurm::JobScope::Everyone);
    const StallMeter meter;
    const double first = desk.refresh();
    desk.expect(100'000, 10'000);
    waitFor(5s); // The user's 50,000 jobs are being stored.
    compareTimes("100,000 jobs and 10,000 nodes, request to painted table: the first time", {first},
                 {desk.refreshWithSsh(sharedConnection())}, 1.25);
    compareRefreshes(desk, "The same, each later time", 1.25);
    keep("first", first);

    // Only the time in which the lists are at work counts: rests would flatter the percentile.
    const StallMeter busy;
    QTimer scrolling;
    scrolling.callOnTimeout([bar = desk.table.verticalScrollBar()] {
        bar->setValue((bar->value() + 997) % std::max(1, bar->maximum()));
    });
    scrolling.start(33ms);
    desk.refresh();
    desk.refresh();
    scrolling.stop();
    measureFiltersAndSorts(desk);
    const double usual = percentile(busy.stalls(), 99), worst = percentile(meter.stalls(), 100);
    report({"Event-loop stalls while those refresh, scroll, sort and filter: 99th percentile; worst",
            millisecondsText(usual) + "; " + millisecondsText(worst), "", "", "≤ 16 ms; ≤ 50 ms",
            usual <= 16 && worst <= 50});

    report({"The main thread's own work in any one of those stalls, at most",
            millisecondsText(busy.longestWork())});

    const double peak = usage().peakResident;
    report({"Peak memory at that size", megabytesText(peak), "", "", "≤ 250 MB", peak <= 250});
    const double time = kept("refresh") / kept("medium-time"),
                 memory = (peak - before) / kept("medium-memory");
    report({"From 10,000 to 100,000 jobs: time; added memory",
            millisecondsText(kept("refresh")) + "; " + megabytesText(peak - before),
            "10,000: " + millisecondsText(kept("medium-time")) + "; " + megabytesText(kept("medium-memory")),
            ratioText(time) + "; " + ratioText(memory), "≤ 12×", std::max(time, memory) <= 12});
}

const Row medium("lists", 30, Size::Medium, measureMedium);
const Row large("lists", 30, Size::Large, measureLarge);

} // namespace
} // namespace gresdeck::benchmark
