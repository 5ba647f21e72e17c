// The lists of jobs and nodes, from the launch to 100,000 rows.
#include "benchmark/workbench.h"
#include "shell/console.h"
#include "transport/remote_shell.h"
#include "widgets/data_table.h"

#include <QApplication>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QProcess>
#include <QScreen>
#include <QScrollBar>

#include <span>

using namespace std::chrono_literals;

namespace gresdeck::benchmark {
namespace {

/// The whole console on its Jobs tab, which reads the lists only when asked.
class Desk
{
public:
    Desk()
    {
        Workbench::show(console);
        console.navigate("jobs", {});
        cluster.setPace(Pace::Manual);
        QObject::connect(&cluster.jobs(), &Feed::answered, &console, [this] { ++m_answers; });
        QObject::connect(&cluster.nodes(), &Feed::answered, &console, [this] { ++m_answers; });
        QObject::connect(&cluster.history(), &History::changed, &console, [this] {
            m_merged = cluster.history().jobs() ? cluster.history().jobs()->takenAt : QDateTime();
        });
        QObject::connect(&model, &TableModel::arranged, &console, [this] {
            m_arranged = m_merged;
            ++m_arrangements;
        });
    }

    /// From the request for both lists until the new jobs are painted and the nodes are there.
    double refresh()
    {
        waitFor(1100ms); // A feed rests for a second.
        return timed([this, wanted = m_answers + 2] {
            const QDateTime before = m_arranged;
            cluster.watch();
            waitForPaint("the jobs", table.viewport(),
                         [&] { return m_arranged.isValid() && m_arranged != before; });
            waitFor("the nodes", [&] { return m_answers >= wanted; });
        });
    }

    double rearrange(const std::function<void()> &change)
    {
        return timed([&, before = m_arrangements] {
            change();
            waitForPaint("the table", table.viewport(), [&] { return m_arrangements > before; });
        });
    }

    /// The same commands, at the same time, through an open connection of OpenSSH's.
    double refreshWithSsh(const QStringList &shared) const
    {
        QList<QStringList> calls;
        for (const Command &command :
             {slurm::watchJobs(cluster.jobScope(), "alice").command, slurm::listNodes().command})
            calls << sshArguments(QString::fromUtf8(loginShellLine(command, "marker", false).value()),
                                  shared);
        return timeSsh(calls);
    }

    void expect(int jobs, size_t nodes) const
    {
        if (model.totalCount() != jobs || cluster.nodes().snapshot()->rows.size() < nodes)
            qFatal("The table has %d jobs, and not %d.", model.totalCount().value_or(-1), jobs);
    }

    Workbench bench;
    Cluster &cluster = bench.cluster();
    QMenu menu;
    ui::Console console{cluster, &menu};
    ui::DataTable &table = *console.findChild<ui::DataTable *>("jobsTable");
    TableModel &model = *static_cast<TableModel *>(table.model());

private:
    int m_answers = 0;
    int m_arrangements = 0;
    QDateTime m_merged;
    QDateTime m_arranged;
};

void compareTimes(const QString &work, const QList<double> &ours, const QList<double> &theirs,
                  std::optional<double> most)
{
    const double ratio = median(ours) / median(theirs);
    report({work, millisecondsText(median(ours)), "`ssh`: " + millisecondsText(median(theirs)),
            ratioText(ratio), most ? QString("≤ %1×").arg(*most) : QString(),
            most ? std::optional(ratio <= *most) : std::nullopt});
}

/// The real program, from its start until the screen has the pixels of the first row's ID.
void compareLaunches(const QString &work, std::optional<double> most)
{
    QRect cell;
    QImage wanted;
    const auto look = [&cell] {
        return QApplication::primaryScreen()
            ->grabWindow(0, cell.x(), cell.y(), cell.width(), cell.height())
            .toImage();
    };
    {
        Desk desk;
        desk.refresh();
        desk.expect(10, 3);
        waitFor(300ms);
        cell = desk.table.visualRect(desk.model.index(0, 0));
        cell = QRect(desk.table.viewport()->mapToGlobal(cell.topLeft()), QSize(80, cell.height()));
        wanted = look();
    }
    QList<double> ours, theirs;
    for (int round = 0; round < 7; ++round) {
        waitFor(300ms);
        if (look() == wanted)
            qFatal("The last window is still there.");
        QProcess program;
        ours << timed([&] {
            program.start(QApplication::applicationDirPath() + "/gresdeck",
                          {"-F", testing::lab::path("ssh_config"), "-H", "lab", "--tab", "jobs"});
            for (const QDeadlineTimer end(30s); look() != wanted; waitFor(4ms)) {
                if (end.hasExpired())
                    qFatal("The program has not shown the jobs: %s",
                           program.readAllStandardError().constData());
            }
        });
        program.terminate();
        program.waitForFinished();
        theirs << timeSsh({sshArguments("squeue --me")});
    }
    compareTimes(work, ours, theirs, most);
}

void compareRefreshes(Desk &desk, const QString &work, std::optional<double> most)
{
    const QStringList shared = sharedConnection();
    QList<double> ours, theirs;
    for (int round = 0; round < 5; ++round) {
        ours << desk.refresh();
        waitFor(1s);
        theirs << desk.refreshWithSsh(shared);
    }
    compareTimes(work, ours, theirs, most);
    keep("refresh", median(ours));
}

void measureFiltersAndSorts(Desk &desk)
{
    QLineEdit &filter = *desk.console.findChild<QLineEdit *>("jobsFilter");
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

    const double peak = usage().peakResident;
    report({"Peak memory at that size", megabytesText(peak), "", "", "≤ 250 MB", peak <= 250});
    const double time = kept("refresh") / kept("medium-time"),
                 memory = (peak - before) / kept("medium-memory");
    report({"From 10,000 to 100,000 jobs: time; added memory",
            millisecondsText(kept("refresh")) + "; " + megabytesText(peak - before),
            "10,000: " + millisecondsText(kept("medium-time")) + "; " + megabytesText(kept("medium-memory")),
            ratioText(time) + "; " + ratioText(memory), "≤ 12×", std::max(time, memory) <= 12});
}

/// Until sview has drawn rows under its table's header, on a display of the login node's. Nothing at the
/// limit.
std::optional<double> timeSview(double limit)
{
    constexpr QSize screen(1280, 800);
    constexpr QRect rows(330, 130, 350, 150);
    const Folder folder;
    QFile::setPermissions(folder.path(), QFile::permissions(folder.path()) | QFile::WriteOther);
    QProcess session;
    session.start("ssh",
                  sshArguments(QString("Xvfb :77 -nolock -nolisten tcp -nolisten unix -listen local -screen "
                                       "0 1280x800x24 -fbdir %1 & x=$!; "
                                       "sleep 2; chmod a+r %1/*; DISPLAY=:77 sview & echo; read; kill $! $x")
                                   .arg(quoted(folder.path()))));
    if (!session.waitForReadyRead())
        qFatal("sview did not start: %s", session.readAllStandardError().constData());
    QElapsedTimer clock;
    clock.start();
    std::optional<double> time;
    for (; !time && double(clock.elapsed()) < limit; waitFor(250ms)) {
        const QByteArray dump =
            testing::readFile(folder.path() + "/Xvfb_screen0").last(4LL * screen.width() * screen.height());
        const QImage whole(reinterpret_cast<const uchar *>(dump.constData()), screen.width(), screen.height(),
                           QImage::Format_RGB32);
        const QImage image = whole.copy(rows);
        const std::span pixels(reinterpret_cast<const QRgb *>(image.constBits()),
                               size_t(rows.width()) * rows.height());
        const double ink = double(std::ranges::count_if(pixels, [](QRgb each) { return qGray(each) < 128; }))
                           / double(pixels.size());
        if (ink > 0.01 && ink < 0.5)
            time = double(clock.elapsed());
        if (time || double(clock.elapsed()) > limit - 1000)
            photograph(whole, QString("sview-%1").arg(qRound(limit / 1000)));
    }
    session.closeWriteChannel();
    session.waitForFinished();
    return time;
}

void checkSview()
{
    if (!timeSview(30'000))
        qFatal("The rows of sview are not recognised, even in a short list.");
}

void measureSview()
{
    const double ours = kept("first");
    const auto theirs = timeSview(55 * ours);
    report({"The first time, beside `sview`", millisecondsText(ours),
            theirs ? "`sview`: " + millisecondsText(*theirs)
                   : "`sview`: no list after " + millisecondsText(55 * ours),
            theirs ? ratioText(*theirs / ours) : "> 55×", "≥ 50× sooner", !theirs || *theirs >= 50 * ours});
}

/// While it lives, all that the bastion sends to the workstation takes 100 ms.
class FarLink
{
    Q_DISABLE_COPY_MOVE(FarLink)

public:
    FarLink()
    {
        constexpr char script[] =
            R"(exec 3<&0; "$0" far 100 <&3 & until ip link set far up txqueuelen 10000; do sleep 0.1; done
sysctl -qw net.ipv4.ip_forward=1 net.ipv4.conf.{all,far}.rp_filter=0 net.ipv4.conf.far.accept_local=1
ip route add default dev far table 7 && ip rule add iif lo to 10.77.0.2 table 7 && echo
wait; ip rule del table 7; sysctl -qw net.ipv4.ip_forward=0)";
        const Command command{"ip",
                              {"netns", "exec", "bastion", "bash", "-c", script,
                               QApplication::applicationDirPath() + "/delay"}};
        m_session.start("ssh", sshArguments(command.text(), {"-l", "root"}));
        if (!m_session.waitForReadyRead())
            qFatal("The link was not delayed: %s", m_session.readAllStandardError().constData());
    }

    ~FarLink()
    {
        m_session.closeWriteChannel();
        m_session.waitForFinished();
    }

private:
    QProcess m_session;
};

void measureFarLaunch()
{
    const FarLink link;
    compareLaunches("With 100 ms of delay: launch to my jobs on screen", {});
    Desk desk;
    desk.refresh();
    compareRefreshes(desk, "With 100 ms of delay: refresh of my 10 jobs", {});
}

void measureFarRefresh()
{
    const FarLink link;
    Desk desk;
    desk.cluster.setJobScope(slurm::JobScope::Everyone);
    desk.refresh();
    desk.expect(100'000, 10'000);
    compareRefreshes(desk, "With 100 ms of delay: refresh of 100,000 jobs and 10,000 nodes", {});
}

void measureIdling()
{
    Desk desk;
    desk.refresh();
    desk.cluster.setPace(Policy().pace);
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

const Row launch("launch", 10, Size::Small, [] { compareLaunches("Launch to my jobs on screen", 2); });
const Row medium("lists", 30, Size::Medium, measureMedium);
const Row large("lists", 30, Size::Large, measureLarge);
const Row shortSview("sview", 40, Size::Small, checkSview);
const Row longSview("sview", 40, Size::Large, measureSview);
const Row idling("idle", 130, Size::Small, measureIdling);
const Row wear("wear", 131, Size::Small, measureWear);
const Row farLaunch("far", 140, Size::Small, measureFarLaunch);
const Row farRefresh("far", 141, Size::Large, measureFarRefresh);

} // namespace
} // namespace gresdeck::benchmark
