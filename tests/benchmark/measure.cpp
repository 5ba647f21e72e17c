#include "benchmark/measure.h"

#include <QAbstractEventDispatcher>
#include <QApplication>
#include <QDir>
#include <QProcess>
#include <QWidget>

#include <ctime>
#include <list>

using namespace std::chrono_literals;

namespace gresdeck::benchmark {
namespace {

struct Part {
    const char *name;
    int place;
    const char *size;
    void (*measure)();
};

std::vector<Part> &parts()
{
    static std::vector<Part> all;
    return all;
}

int currentPlace = 0;

class PaintWatch : public QObject
{
public:
    explicit PaintWatch(std::function<void()> onPaint) : m_onPaint(std::move(onPaint)) {}

    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() == QEvent::Paint)
            m_onPaint();
        return false;
    }

private:
    std::function<void()> m_onPaint;
};

double threadTime()
{
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return double(time.tv_sec) * 1e3 + double(time.tv_nsec) / 1e6;
}

/// With three digits that matter.
QString rounded(double number)
{
    return QLocale(QLocale::English)
        .toString(number, 'f',
                  qAbs(number) < 10    ? 2
                  : qAbs(number) < 100 ? 1
                                       : 0);
}

} // namespace

Row::Row(const char *name, int place, Size size, void (*measure)())
{
    parts().push_back({name, place, std::array{"small", "medium", "large"}[size_t(size)], measure});
}

void report(const Line &line)
{
    const QString verdict = !line.isMet ? QString() : *line.isMet ? QString("met") : QString("**missed**");
    const QStringList cells{line.work, line.ours, line.peer, line.ratio, line.target, verdict};
    QTextStream(stdout) << currentPlace << " | " << cells.join(" | ") << " |" << Qt::endl;
}

QString millisecondsText(double milliseconds)
{
    return milliseconds < 1000 ? rounded(milliseconds) + " ms" : rounded(milliseconds / 1000) + " s";
}

QString megabytesText(double megabytes)
{
    return rounded(megabytes) + " MB";
}

QString ratioText(double ratio)
{
    return rounded(ratio) + u'×';
}

void photograph(const QImage &image, const QString &name)
{
    if (const QString folder = qEnvironmentVariable("GRESDECK_SCREENSHOTS"); !folder.isEmpty())
        image.save(QDir(folder).filePath("benchmark-" + name + ".png"));
}

void keep(const QString &name, double figure)
{
    testing::writeFile(testing::lab::path("sockets/" + name), QByteArray::number(figure));
}

double kept(const QString &name)
{
    const QString path = testing::lab::path("sockets/" + name);
    if (!QFile::exists(path))
        qFatal("No earlier row has measured %s.", qPrintable(name));
    return testing::readFile(path).toDouble();
}

double timed(const std::function<void()> &work)
{
    QElapsedTimer clock;
    clock.start();
    work();
    return double(clock.nsecsElapsed()) / 1e6;
}

double percentile(QList<double> values, double percent)
{
    if (values.isEmpty())
        qFatal("Nothing was measured.");
    std::ranges::sort(values);
    return values[std::max(1, qCeil(double(values.size()) * percent / 100)) - 1];
}

double median(const QList<double> &values)
{
    return percentile(values, 50);
}

void waitFor(const char *what, const std::function<bool()> &condition)
{
    QEventLoop loop;
    bool isDone = condition();
    const auto look = [&] {
        isDone = isDone || condition();
        if (isDone)
            loop.quit();
    };
    // A paint is a posted event, which the dispatcher may deliver between these two.
    QObject::connect(QAbstractEventDispatcher::instance(), &QAbstractEventDispatcher::aboutToBlock, &loop,
                     look);
    QObject::connect(QAbstractEventDispatcher::instance(), &QAbstractEventDispatcher::awake, &loop, look);
    QTimer limit; // A single shot would outlive the wait, and look like a leak.
    limit.callOnTimeout([what] { qFatal("Gave up waiting for %s.", what); });
    limit.start(5min);
    if (!isDone)
        loop.exec();
}

void waitFor(std::chrono::milliseconds time)
{
    QEventLoop loop;
    QTimer::singleShot(time, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

void waitForPaint(const char *what, QWidget *widget, const std::function<bool()> &condition)
{
    bool isPainted = false;
    PaintWatch watch([&] {
        // Queued, so that the painting is over, and on its way to the display.
        if (condition())
            QMetaObject::invokeMethod(
                &watch, [&isPainted] { isPainted = true; }, Qt::QueuedConnection);
    });
    widget->installEventFilter(&watch);
    waitFor(what, [&isPainted] { return isPainted; });
}

QStringList sshArguments(const QString &line, const QStringList &options)
{
    return options + QStringList{"-F", testing::lab::path("ssh_config"), "-oBatchMode=yes", "lab", line};
}

QStringList sharedConnection(const QStringList &options)
{
    // It ends with the cluster, at the latest.
    const QStringList shared =
        options
        + QStringList{"-oControlMaster=auto", "-oControlPersist=120",
                      "-oControlPath=" + testing::lab::path("sockets/" + randomToken())};
    timeSsh({sshArguments("true", shared)});
    return shared;
}

double timeSsh(const QList<QStringList> &calls)
{
    std::list<QProcess> processes;
    return timed([&] {
        for (const QStringList &arguments : calls) {
            QProcess &ssh = processes.emplace_back();
            ssh.setStandardInputFile(QProcess::nullDevice());
            ssh.setStandardOutputFile(QProcess::nullDevice());
            ssh.start("ssh", arguments);
        }
        waitFor("ssh", [&processes] {
            return std::ranges::all_of(
                processes, [](const QProcess &ssh) { return ssh.state() == QProcess::NotRunning; });
        });
        for (QProcess &ssh : processes) {
            if (ssh.error() != QProcess::UnknownError || ssh.exitCode() != 0)
                qFatal("ssh failed: %s", ssh.readAllStandardError().constData());
        }
    });
}

Usage usage()
{
    const QByteArray status = testing::readFile("/proc/self/status");
    const auto megabytes = [&status](QByteArrayView key) {
        return std::strtod(status.constData() + status.indexOf(key) + key.size(), nullptr) * 1024 / 1e6;
    };
    const auto count = [](const QString &folder) {
        return QDir(folder).entryList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot).size();
    };
    return {.cpu = double(std::clock()) * 1000 / CLOCKS_PER_SEC,
            .resident = megabytes("VmRSS:"),
            .peakResident = megabytes("VmHWM:"),
            .descriptors = count("/proc/self/fd"),
            .threads = count("/proc/self/task")};
}

StallMeter::StallMeter()
{
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.callOnTimeout([this, worked = threadTime()]() mutable {
        const double before = std::exchange(worked, threadTime());
        m_longestWork = std::max(m_longestWork, worked - before);
        const double gap = double(m_sinceTick.nsecsElapsed()) / 1e6;
        m_sinceTick.start();
        m_stalls.insert(m_stalls.size(), std::max(1, qRound(gap)), gap);
    });
    m_timer.start(1ms);
    m_sinceTick.start();
}

} // namespace gresdeck::benchmark

/// Without arguments it lists the parts, as "NAME SIZE". Given those two, it measures one.
int main(int argc, char *argv[])
{
    using namespace gresdeck::benchmark;
    std::ranges::stable_sort(parts(), {}, &Part::place);
    for (const Part &part : parts()) {
        if (argc == 1)
            std::printf("%s %s\n", part.name, part.size);
        if (argc != 3 || qstrcmp(argv[1], part.name) != 0 || qstrcmp(argv[2], part.size) != 0)
            continue;
        const QApplication application(argc, argv);
        gresdeck::testing::isolate();
        currentPlace = part.place;
        part.measure();
        return 0;
    }
    return argc == 1 ? 0 : 2;
}
