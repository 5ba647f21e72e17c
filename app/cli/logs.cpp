#include "cli/verbs.h"

#include "cli/output.h"
#include "cluster/log_source.h"
#include "cluster/logs.h"

namespace gresdeck::cli {
namespace {

void stream(Invocation &call, const QString &path)
{
    const auto lines =
        call.options.isSet("tail") ? slurm::parseCount(call.options.value("tail")) : std::nullopt;
    const bool follow = call.options.isSet("follow");
    Channel *channel = call.cluster.transport().start(readLogCommand(path, lines, follow)).release();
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
    QObject::connect(channel, &Channel::finished, &call, Invocation::orFail<int>([path, errors](int status) {
                         Invocation::finish(status == 0 ? Success : report(explainLogFailure(path, *errors)));
                     }));
}

} // namespace

void showLog(Invocation &call)
{
    call.cluster.findJob(call.operands.constFirst(), &call, [&call](const Result<slurm::Job> &job) {
        const LogStream which = call.options.isSet("stderr") ? LogStream::Errors : LogStream::Output;
        const auto log = job.and_then([which](const auto &found) { return logFileOf(found, which); });
        if (!log)
            return Invocation::fail(log.error());
        if (!log->caveat.isEmpty())
            tell(log->caveat);
        stream(call, log->path);
    });
}

} // namespace gresdeck::cli
