#include "kubernetes/exec/kubectl_transport.h"

#include "kubernetes/exec/pod_channel.h"
#include "transport/command_log.h"

namespace gresdeck::kube {

std::unique_ptr<Channel> startOnWorkstation(QObject &keeper, const Command &command,
                                            std::optional<PtySize> pty)
{
    const qsizetype divider = command.arguments.indexOf("--");
    QStringList options = command.arguments.mid(0, divider);
    if (divider < 0 || !options.removeOne("--stdin"))
        return logged(command, startKubectl(command.arguments, pty));
    options.removeOne("--tty");
    const QStringList words = command.arguments.sliced(divider + 1);
    auto channel = std::make_unique<PodChannel>(keeper, Command{words.value(0), words.mid(1)}, pty);
    // The container's own account may have no shell that runs commands.
    channel->enter({options.filter("pod/").value(0).section(u'/', 1), options, {"env", "SHELL=bash"}});
    return logged(command, std::move(channel));
}

WithKubectl::WithKubectl(std::unique_ptr<Transport> slurm) : m_slurm(std::move(slurm))
{
    connect(m_slurm.get(), &Transport::progressed, this, &Transport::progressed);
    connect(m_slurm.get(), &Transport::warned, this, &Transport::warned);
    connect(m_slurm.get(), &Transport::opened, this, &Transport::opened);
    connect(m_slurm.get(), &Transport::closed, this, &Transport::closed);
}

std::unique_ptr<Channel> WithKubectl::start(const Command &command, std::optional<PtySize> pty)
{
    return command.isOnWorkstation ? startOnWorkstation(*this, command, pty) : m_slurm->start(command, pty);
}

QString WithKubectl::describe(const Command &command) const
{
    return command.isOnWorkstation ? command.text() : m_slurm->describe(command);
}

} // namespace gresdeck::kube
