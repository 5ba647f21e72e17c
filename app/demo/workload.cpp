#include "demo/workload.h"

#include "base/tr.h"
#include "demo/simulation.h"

#include <QRandomGenerator>

#include <cmath>

namespace gresdeck::demo {
namespace {

/// From -1 to 1, and the same for the same seed.
double noise(qint64 seed)
{
    return QRandomGenerator(quint32(seed)).generateDouble() * 2 - 1;
}

} // namespace

QByteArray gpuRow(const QString &node, int index, double seconds)
{
    const int nodeNumber = node.section(u'-', 1).toInt();
    const int gpu = nodeNumber * 8 + index;
    const double jitter = noise(gpu * 100'003 + qint64(seconds));
    // All GPUs pause for a checkpoint now and then, and one runs hot and slow.
    const bool isCheckpoint = std::fmod(seconds, 45) < 4;
    const bool isStraggler = gpu == 2 * 8 + 5;
    const double load = (isCheckpoint ? 0.22 : isStraggler ? 0.68 : 0.95) + 0.03 * jitter;
    const double warmth = 60 + 6 * noise(gpu) + 3 * std::sin(seconds / 9) + (isStraggler ? 22 : 0);
    const bool isH100 = nodeNumber <= 24;
    const double limit = isH100 ? 700 : 400;
    return QString::asprintf(
               "%d, GPU-%08x-de30-4000-8000-%012x, %.0f, %.0f, 81559, %.0f, %.2f, %.2f, Simulated %s", index,
               QRandomGenerator(gpu).generate(), gpu, 100 * load,
               68'000 + 3000 * noise(gpu + 7) + (isCheckpoint ? 5000 : 0), warmth,
               limit * (0.15 + 0.75 * load + 0.03 * noise(gpu + 11)), limit, isH100 ? "H100" : "A100")
        .toLatin1();
}

QByteArray logLine(qint64 number, bool isErrors)
{
    const qint64 step = 10 * (number + 1);
    if (isErrors) {
        if (number % 40 == 25)
            return QString("[rank13] WARNING: step %1 took 1.4× the median on gpu-002\n").arg(step).toUtf8();
        return {};
    }
    if (number % 45 == 44)
        return QString("saved checkpoint ckpt/step-%1.pt\n").arg(step).toUtf8();
    if (number % 97 == 90)
        return "ERROR: a data shard timed out; retrying (1 of 5)\n";
    const double loss = 1.7 + 40 / (8 + std::sqrt(double(step))) + 0.02 * noise(number);
    return QString::asprintf("step %6lld | loss %.4f | lr 3.0e-04 | grad norm %.2f | %6.0f tokens/s\n", step,
                             loss, 0.9 + 0.2 * noise(-number), 182'000 + 2500 * noise(number + 5))
        .toLatin1();
}

QString shellAnswer(const QString &line, const QString &node, const QString &jobId)
{
    const QString program = line.section(u' ', 0, 0);
    if (program.isEmpty())
        return {};
    if (program == u"hostname")
        return node + u'\n';
    if (program == u"whoami")
        return Simulation::user() + u'\n';
    if (program == u"echo")
        return line.section(u' ', 1).replace("$SLURM_JOB_ID", jobId) + u'\n';
    return Tr::tr("This shell is simulated. It knows echo, hostname, whoami and exit.") + u'\n';
}

} // namespace gresdeck::demo
