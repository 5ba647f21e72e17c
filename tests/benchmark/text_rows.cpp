// Text in bulk: logs and the terminal.
#include "access/terminal/shell.h"
#include "benchmark/workbench.h"
#include "logs/log_pane.h"
#include "logs/log_view.h"
#include "terminal/terminal_view.h"

#include <QProcess>
#include <QRandomGenerator>

#include <thread>

using namespace std::chrono_literals;

namespace gresdeck::benchmark {
namespace {

/// Whole lines of a training log, each with colours of all three kinds, to exactly that size.
QByteArray colouredText(qsizetype bytes)
{
    QRandomGenerator random(1);
    const auto number = [&random](int limit) { return random.bounded(limit); };
    QByteArray text;
    while (text.size() < bytes) {
        text += QString::asprintf(
                    "\033[3%dm[rank%d]\033[0m \033[1mstep %d\033[0m loss=\033[38;5;%dm%d.%04d\033[0m "
                    "lr=0.000%03d tokens/s=\033[38;2;%d;%d;%dm%d\033[0m grad_norm=%d.%03d "
                    "memory=%d MiB\n",
                    1 + number(6), number(512), number(1'000'000), number(256), number(9), number(10'000),
                    number(1000), number(256), number(256), number(256), number(100'000), number(9),
                    number(1000), number(81'559))
                    .toLatin1();
    }
    return text.first(bytes - 1) + '\n';
}

void waitUntilShown(const ui::LogPane &pane, qint64 size)
{
    waitForPaint("the end of the log", pane.view().viewport(),
                 [&] { return pane.view().buffer()->to() == size; });
}

void measureOpening()
{
    const Folder folder;
    const QString small = folder.add("small.log", colouredText(1'000'000));
    const QString large = folder.add("large.log", {});
    // Past the page cache, whose writing back would disturb what follows.
    testing::execute("sh", {"-c", R"(for _ in $(seq 10); do cat "$0"; done >"$0.10"
for _ in $(seq 1000); do cat "$0.10"; done | dd of="$1" bs=16M iflag=fullblock oflag=direct)",
                            small, large});
    if (QFileInfo(large).size() != 10'000'000'000)
        qFatal("There is no room for a log of 10 GB.");

    const Workbench bench;
    ui::LogPane pane(bench.cluster());
    Workbench::show(pane);
    QHash<QString, QList<double>> times, memory;
    for (int round = 0; round < 15; ++round) {
        for (const QString &path : {small, large}) {
            pane.clear();
            waitFor(50ms);
            times[path] << timed([&, size = QFileInfo(path).size()] {
                pane.open({.path = path}, "Output", false);
                waitUntilShown(pane, size);
            });
            memory[path] << usage().resident;
        }
    }
    const auto text = [&](const QString &path) {
        return millisecondsText(median(times[path])) + "; " + megabytesText(median(memory[path]));
    };
    const double ratio = median(times[large]) / median(times[small]);
    const double memoryRatio = median(memory[large]) / median(memory[small]);
    report({"Opening a 10 GB log: time; memory", text(large), "1 MB log: " + text(small),
            ratioText(ratio) + "; " + ratioText(memoryRatio), "≤ 1.5×; the same",
            ratio <= 1.5 && memoryRatio <= 1.05});
}

void measureFollowing()
{
    constexpr int writes = 1500;
    constexpr auto pollRate = 10ms;
    const QByteArray piece = colouredText(100'000);
    const Folder folder;
    const QString path = folder.add("growing.log", piece);

    const Workbench bench;
    ui::LogPane pane(bench.cluster());
    Workbench::show(pane);
    pane.open({.path = path}, "Output", false);
    waitUntilShown(pane, piece.size());
    QProcess tail;
    qint64 tailed = 0;
    QObject::connect(&tail, &QProcess::readyRead, &tail, [&] { tailed += tail.skip(tail.bytesAvailable()); });
    tail.start("ssh", sshArguments("tail -c +1 -f " + quoted(path)));
    waitFor("tail", [&] { return tailed == piece.size(); });

    const auto start = std::chrono::steady_clock::now();
    const std::jthread writer([&] {
        QFile file(path);
        file.open(QIODevice::Append | QIODevice::Unbuffered);
        for (int count = 1; count <= writes; ++count) {
            std::this_thread::sleep_until(start + count * pollRate);
            file.write(piece);
        }
    });
    // How long ago the newest byte was due to be written.
    const auto age = [&](qint64 bytes) {
        const auto due = start + pollRate * (bytes / piece.size() - 1);
        return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - due).count();
    };
    QList<double> ours, theirs, memory;
    for (qint64 painted = piece.size(); painted < (writes + 1) * piece.size();) {
        const qint64 before = painted;
        waitForPaint("more of the log", pane.view().viewport(), [&] {
            painted = pane.view().buffer()->to();
            return painted > before;
        });
        ours << age(before);
        theirs << age(tailed);
        // By then the buffer is full.
        if (painted > 50'000'000 + 10'000'000 * memory.size())
            memory << usage().resident;
    }
    tail.terminate();
    tail.waitForFinished();
    const double lag = percentile(ours, 100), growth = memory.constLast() / memory.constFirst();
    report({"Following a log at 10 MB/s: worst lag; memory at 50 and 150 MB",
            QString("%1; %2, %3")
                .arg(millisecondsText(lag), megabytesText(memory.constFirst()),
                     megabytesText(memory.constLast())),
            "`ssh tail -f`, unpainted: " + millisecondsText(percentile(theirs, 100)), "", "Keeps up; flat",
            lag <= 500 && growth <= 1.05});
}

void measureTerminal()
{
    constexpr PtySize size{120, 40};
    constexpr int megabytes = 50;
    const Folder folder;
    const QString path = folder.add("text", colouredText(megabytes * 1'000'000LL - 9) + "\033[0mend.\n");

    const Workbench bench;
    const QStringList shared = sharedConnection({"-tt"});
    const QStringList xterm{"-geometry", QString("%1x%2").arg(size.columns).arg(size.rows),
                            "-sl",       QString::number(terminal::Screen::scrollbackLimit),
                            "-e",        "ssh"};
    const auto timeXterm = [&](const QString &line) {
        const double time = timed([&] {
            QProcess process;
            process.start("xterm", xterm + sshArguments(line + " && touch shown", shared));
            process.waitForFinished(-1);
        });
        if (!testing::lab::run("alice", "rm shown").isEmpty())
            qFatal("xterm has not shown the text.");
        return time;
    };
    const double theirs = timeXterm("cat " + quoted(path)) - timeXterm("true");

    terminal::Shell shell;
    const terminal::Screen &screen = shell.screen();
    ui::TerminalView view(shell.screen());
    Workbench::show(view);
    const QSizeF cell = view.areaOf({}).size();
    view.resize(view.size()
                + QSize(qRound(cell.width() * (size.columns - screen.size().columns)),
                        qRound(cell.height() * (size.rows - screen.size().rows))));
    waitFor("the size", [&] { return screen.size() == size; });
    const double ours = timed([&] {
        shell.start(bench.cluster().transport(), {"cat", {path}});
        waitForPaint("the text", view.viewport(), [&] {
            return screen.text({screen.cursor().line - 1, 0}, screen.cursor()) == u"end.\n";
        });
    });
    const auto text = [](double time) { return megabytesText(megabytes * 1000 / time) + "/s"; };
    report({"50 MB of coloured text through the terminal, painted", text(ours), "xterm: " + text(theirs),
            ratioText(theirs / ours), "≥ 2×", theirs / ours >= 2});
}

const Row opening("log-open", 80, Size::Small, measureOpening);
const Row following("log-follow", 90, Size::Small, measureFollowing);
const Row flood("terminal", 100, Size::Small, measureTerminal);

} // namespace
} // namespace gresdeck::benchmark
