// The launch, and the launch and the lists over a slow link.
#include "benchmark/desk.h"

#include <QApplication>
#include <QProcess>
#include <QScreen>

using namespace std::chrono_literals;

namespace gresdeck::benchmark {
namespace {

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

const Row launch("launch", 10, Size::Small, [] { compareLaunches("Launch to my jobs on screen", 2); });
const Row farLaunch("far", 140, Size::Small, measureFarLaunch);
const Row farRefresh("far", 141, Size::Large, measureFarRefresh);

} // namespace
} // namespace gresdeck::benchmark
