// The same lists in Slurm's own sview.
#include "benchmark/workbench.h"

#include <QProcess>

#include <span>

using namespace std::chrono_literals;

namespace gresdeck::benchmark {
namespace {

/// Until sview has drawn rows under its table's header, on a display of the login node's. Nothing at the
/// limit.
std::optional<double> timeSview(double limit)
{
    constexpr QSize screen(1280, 800);
    constexpr QRect rows(330, 130, 350, 150);
    const Folder folder;
    QFile::setPermissions(folder.path(), QFile::permissions(folder.path()) | QFile::WriteOther);
    QProcess session;
    session.start(
        "ssh",
        sshArguments(
            QString("Xvfb :77 -nolock -nolisten tcp -nolisten unix -listen local -screen "
                    "0 1280x800x24 -fbdir %1 & x=$!; "
                    "sleep 2; chmod a+r %1/*; DISPLAY=:77 sview & echo; read; kill $! && echo alive; kill $x")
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
    if (!session.readAll().contains("alive"))
        qFatal("sview has ended by itself: %s", session.readAllStandardError().constData());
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

const Row shortSview("sview", 40, Size::Small, checkSview);
const Row longSview("sview", 40, Size::Large, measureSview);

} // namespace
} // namespace gresdeck::benchmark
