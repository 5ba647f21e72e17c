#include "kubectl/kubectl_transport.h"

#include "base/tr.h"
#include "transport/process_channel.h"

#include <QStandardPaths>

namespace gresdeck::kube {

WithKubectl::WithKubectl(std::unique_ptr<Transport> slurm) : m_slurm(std::move(slurm))
{
    connect(m_slurm.get(), &Transport::progressed, this, &Transport::progressed);
    connect(m_slurm.get(), &Transport::warned, this, &Transport::warned);
    connect(m_slurm.get(), &Transport::opened, this, &Transport::opened);
    connect(m_slurm.get(), &Transport::closed, this, &Transport::closed);
}

std::unique_ptr<Channel> WithKubectl::start(const Command &command, std::optional<PtySize> pty)
{
    if (!command.isOnWorkstation)
        return m_slurm->start(command, pty);
    if (QStandardPaths::findExecutable("kubectl").isEmpty())
        return failedChannel({ErrorKind::Input, Tr::tr("kubectl is not on this computer's PATH."),
                              Tr::tr("Install it, and try again.")});
    auto process = std::make_unique<QProcess>();
    process->setProgram(command.program);
    process->setArguments(command.arguments);
    return std::make_unique<ProcessChannel>(std::move(process), ProcessChannel::Role::Helper, pty);
}

QString WithKubectl::describe(const Command &command) const
{
    return command.isOnWorkstation ? command.text() : m_slurm->describe(command);
}

} // namespace gresdeck::kube
