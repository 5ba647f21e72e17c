#include "demo/demo_transport.h"

#include "base/async.h"
#include "base/tr.h"
#include "demo/workload.h"
#include "slurm/hostlist.h"

#include <QRegularExpression>
#include <QTimer>

using namespace std::chrono_literals;

namespace gresdeck::demo {
namespace {

class DemoChannel : public Channel
{
public:
    void write(const QByteArray &bytes) override
    {
        later(this, [this, bytes] { onInput(bytes); });
    }
    void closeInput() override {}
    void resize(PtySize) override {}
    void setPaused(bool) override {}

    void print(const QByteArray &bytes)
    {
        later(this, [this, bytes] { emit output(bytes); });
    }

    void finish(const Reply &reply = {})
    {
        print(reply.output);
        later(this, [this, reply] { emit errorOutput(reply.errors); });
        later(this, [this, reply] { emit finished(reply.status); });
    }

    std::function<void(const QByteArray &)> onInput = [](const QByteArray &) {};
};

QByteArray labelled(qsizetype rank, const QByteArray &line)
{
    return QByteArray::number(rank) + ": " + line + '\n';
}

void serveSampler(DemoChannel &channel, const QStringList &nodes, int gpus)
{
    channel.onInput = [&channel, nodes, gpus](const QByteArray &) {
        const double now = double(QDateTime::currentMSecsSinceEpoch()) / 1000;
        for (qsizetype rank = 0; rank < nodes.size(); ++rank) {
            for (int index = 0; index < gpus; ++index)
                channel.print(labelled(rank, gpuRow(nodes[rank], index, now)));
            channel.print(labelled(rank, "end 0 " + nodes[rank].toUtf8()));
        }
    };
}

void serveContainers(DemoChannel &channel, const QStringList &nodes)
{
    for (qsizetype rank = 0; rank < nodes.size(); ++rank) {
        channel.print(labelled(rank, "node " + nodes[rank].toUtf8())
                      + labelled(rank, "row pyxis_pytorch 4242 python")

                      + labelled(rank, "own 4242 Ubuntu 22.04.4 LTS"));
    }
    channel.finish();
}

void serveFanOut(DemoChannel &channel, const QStringList &nodes, const QString &line,
                 const Simulation::Job &job)
{
    for (qsizetype rank = 0; rank < nodes.size(); ++rank) {
        QString answer = shellAnswer(line, nodes[rank], QString::number(job.number));
        if (line.startsWith(u"nvidia-smi --query-gpu=name")) {
            const QString gpu = "NVIDIA H100 80GB HBM3, 570.86.15, 81559 MiB, %1.00 W, 0\n";
            answer = "name, driver_version, memory.total [MiB], power.limit [W], "
                     "ecc.errors.uncorrected.volatile.total\n"
                     + gpu.arg(rank == 1 ? 350 : 700) + gpu.arg(700).repeated(job.gpusPerNode - 1);
        }
        channel.print(labelled(rank, (answer.toUtf8() + "\0360").toBase64())
                      + labelled(rank, "end " + nodes[rank].toUtf8()));
    }
    channel.finish();
}

void serveLog(DemoChannel &channel, const QString &path, std::optional<qint64> lastLines, bool follows)
{
    constexpr qint64 written = 400;
    const bool isErrors = path.endsWith(u".err");
    QByteArrayList lines;
    for (qint64 number = 0; number < written; ++number)
        lines << logLine(number, isErrors);
    lines.removeAll(QByteArray());
    channel.print(lines.last(std::min<qint64>(lastLines.value_or(written), lines.size())).join());
    if (!follows)
        return channel.finish();

    auto *timer = new QTimer(&channel);
    timer->callOnTimeout(&channel, [&channel, isErrors, number = written]() mutable {
        channel.print(logLine(number++, isErrors));
    });
    timer->start(1s);
}

void serveShell(DemoChannel &channel, const QString &node, const QString &jobId)
{
    const QByteArray prompt = QString("\x1b[32m%1@%2\x1b[0m:~$ ").arg(Simulation::user(), node).toUtf8();
    const auto answer = [node, jobId](const QString &line) {
        return shellAnswer(line, node, jobId).replace(u'\n', "\r\n").toUtf8();
    };
    channel.print(answer("help") + prompt);
    channel.onInput = [&channel, prompt, answer, line = QString()](const QByteArray &bytes) mutable {
        for (const QChar key : bytes.startsWith('\x1b') ? QString() : QString::fromUtf8(bytes)) {
            if (key == u'\x04' || (key == u'\r' && line.trimmed() == u"exit"))
                return channel.finish();
            if (key == u'\r') {
                channel.print("\r\n" + answer(std::exchange(line, {}).trimmed()) + prompt);
            } else if (key == u'\x7f' && !line.isEmpty()) {
                line.chop(1);
                channel.print("\b \b");
            } else if (key.isPrint()) {
                line += key;
                channel.print(QString(key).toUtf8());
            }
        }
    };
}

void serveStep(DemoChannel &channel, const QStringList &arguments, const Simulation::Job *job)
{
    static const QRegularExpression statusLine(R"(echo (\w+)\$\?)");
    if (!job)
        return channel.finish({.status = 1, .errors = "srun: error: Invalid job id specified\n"});
    const QStringList nodes = slurm::expandHostlist(arguments.value(arguments.indexOf("-w") + 1)).value();
    const QString id = QString::number(job->number);
    if (arguments.contains("gresdeck-monitor"))
        return serveSampler(channel, nodes, job->gpusPerNode);
    if (arguments.contains("gresdeck-containers"))
        return serveContainers(channel, nodes);
    if (arguments.contains("--pty"))
        return serveShell(channel, nodes.constFirst(), id);

    // The rest is "sh -c WRAPPER sh WORDS…".
    const QStringList rest = arguments.mid(arguments.indexOf("-c") + 1);
    if (arguments.contains("--label"))
        return serveFanOut(channel, nodes, rest.value(2), *job);
    channel.finish({.output = shellAnswer(rest.mid(2).join(u' '), nodes.constFirst(), id).toUtf8(),
                    .errors = statusLine.match(rest.constFirst()).captured(1).toLatin1() + "0\n"});
}

} // namespace

void DemoTransport::open(Asking)
{
    later(this, [this] {
        emit progressed({"demo"}, 1);
        emit opened();
    });
}

std::unique_ptr<Channel> DemoTransport::start(const Command &command, std::optional<PtySize>)
{
    auto channel = std::make_unique<DemoChannel>();
    const QStringList &arguments = command.arguments;
    const QString scriptName = command.program == u"sh" ? arguments.value(2) : QString();
    if (command.program.isEmpty()) {
        serveShell(*channel, command.node.name.isEmpty() ? QString("login") : command.node.name, {});
    } else if (command.program == u"srun") {
        serveStep(*channel, arguments, m_simulation.findJob(optionValue(arguments, "--jobid=")));
    } else if (scriptName == u"gresdeck-probe") {
        channel->finish({.output = Simulation::user().toUtf8() + "\nslurm 24.11.0\n"});
    } else if (scriptName == u"gresdeck-upload" || scriptName == u"gresdeck-download") {
        return failedChannel({.message = Tr::tr("The simulated cluster has no files.")});
    } else if (scriptName == u"gresdeck-follow") {
        channel->print("0 \n");
        serveLog(*channel, arguments.value(3), {}, true);
    } else if (scriptName == u"gresdeck-log") {
        const QString count = arguments.value(4);
        serveLog(*channel, arguments.value(3),
                 count.startsWith(u'+') ? std::nullopt : std::optional(count.toLongLong()),
                 arguments.value(1).contains(u" -F "));
    } else {
        channel->finish(m_simulation.answer(command));
    }
    return channel;
}

std::unique_ptr<Channel> DemoTransport::openTunnel(const Endpoint &)
{
    return failedChannel({.message = Tr::tr("The simulated cluster has no ports to forward.")});
}

QString DemoTransport::describe(const Command &command) const
{
    if (!command.program.isEmpty())
        return command.text();
    return command.node.name.isEmpty() ? QString("ssh demo") : "ssh -J demo " + command.node.name;
}

} // namespace gresdeck::demo
