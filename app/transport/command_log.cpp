#include "transport/command_log.h"

#include "base/logging.h"

#include <QElapsedTimer>
#include <QRegularExpression>

namespace gresdeck {
namespace {

QString nameOf(const Command &command)
{
    static const QRegularExpression program(R"(\A[\w./-]+)");
    static const QRegularExpression subcommand(R"(\A[a-z]+\z)");
    QStringList words{command.program.isEmpty() ? QString("shell")
                                                : program.match(command.program).captured()};
    if (QStringList{"kubectl", "sacctmgr", "scontrol"}.contains(command.program))
        words += command.arguments.filter(subcommand).mid(0, 1);
    else if (command.arguments.value(0) == u"-c" && command.arguments.value(2).startsWith(u"gresdeck-"))
        words << command.arguments[2];
    return words.join(u' ') + (command.node.name.isEmpty() ? QString() : " on " + command.node.name);
}

} // namespace

std::unique_ptr<Channel> logged(const Command &command, std::unique_ptr<Channel> channel)
{
    if (!logCommand().isDebugEnabled())
        return channel;
    static int count = 0;
    const QString name = u'#' + QString::number(++count) + u' ' + nameOf(command);
    qCDebug(logCommand).noquote() << name << "starts";
    QElapsedTimer timer;
    timer.start();
    QObject::connect(channel.get(), &Channel::finished, [name, timer](const Result<int> &status) {
        qCDebug(logCommand).noquote()
            << name << "ended after" << timer.elapsed()
            << "ms:" << (status ? "status " + QString::number(*status) : status.error().message);
    });
    return channel;
}

} // namespace gresdeck
