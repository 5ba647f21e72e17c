#include "cli/verb.h"

#include "logs/live/finder.h"
#include "logs/source.h"

namespace gresdeck::cli {
namespace {

void stream(Invocation &call, const JobLog &log)
{
    if (!log.caveat.isEmpty())
        tell(log.caveat);
    const auto lines =
        call.options.isSet("tail") ? slurm::parseCount(call.options.value("tail")) : std::nullopt;
    const bool follow = call.options.isSet("follow");
    Channel *channel = call.cluster.transport().start(readLogCommand(log.path, lines, follow)).release();
    channel->setParent(&call);

    auto errors = std::make_shared<QByteArray>();
    QObject::connect(channel, &Channel::output, &call,
                     [](const QByteArray &bytes) { writeBytes(stdout, bytes); });
    QObject::connect(channel, &Channel::errorOutput, &call, [errors, follow](const QByteArray &bytes) {
        keepTail(*errors, bytes);
        // While following, tail says here that the file is still missing, has appeared or was truncated.
        if (follow && bytes.startsWith("tail:"))
            tell(QString::fromUtf8(bytes).trimmed());
    });
    QObject::connect(channel, &Channel::finished, &call, orFail([path = log.path, errors](int status) {
                         Invocation::finish(status == 0 ? Success : report(explainLogFailure(path, *errors)));
                     }));
}

void showLog(Invocation &call)
{
    withJob(call, [&call](const slurm::Job &job) {
        const LogStream which = call.options.isSet("stderr") ? LogStream::Errors : LogStream::Output;
        findLog(call.cluster, job, which, &call, orFail(std::bind_front(stream, std::ref(call))));
    });
}

QString check(const QCommandLineParser &parser)
{
    const bool isWrong = parser.isSet("tail") && !slurm::parseCount(parser.value("tail"));
    return isWrong ? Tr::tr("--tail needs a number of lines.") : QString();
}

const Declaration logsVerb([]() -> Verb {
    return {.name = "logs",
            .operands = {"JOB", 1},
            .summary = Tr::tr("Print a job's log."),
            .options = {{"stderr", Tr::tr("Standard error instead of standard output.")},
                        {"tail", Tr::tr("Only the last N lines."), "N"},
                        {"follow", Tr::tr("Keep printing as the log grows.")}},
            .check = check,
            .run = showLog};
});

} // namespace
} // namespace gresdeck::cli
