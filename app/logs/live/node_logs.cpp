#include "logs/live/node_logs.h"

#include "base/script.h"
#include "base/tr.h"
#include "cluster/ask.h"

#include <QRegularExpression>

namespace gresdeck {

QString nameOf(NodeLog log)
{
    return QStringList{"slurmd", "slurmctld", "kernel"}[int(log)];
}

slurm::Query<DaemonLogs> findDaemonLogs()
{
    constexpr char readConfiguration[] =
        R"(scontrol show config || cat "${SLURM_CONF:-/etc/slurm/slurm.conf}" || cat /run/slurm/conf/slurm.conf)";
    return {script("gresdeck-log-files", readConfiguration),
            [](const QByteArray &output) -> Result<DaemonLogs> {
                const slurm::SiteConfig config = slurm::parseSiteConfig(QString::fromUtf8(output));
                return DaemonLogs{.slurmd = config.value("SlurmdLogFile"),
                                  .slurmctld = config.value("SlurmctldLogFile"),
                                  .controller = config.value("SlurmctldHost").section(u'(', 0, 0)};
            }};
}

slurm::Query<LogSource> findNodeLog(const NodeName &node, NodeLog log, const DaemonLogs &daemons,
                                    const QString &user)
{
    const QString name = nameOf(log);
    const QString choice = log == NodeLog::Kernel ? QString("--dmesg") : "--unit=" + name;
    QString file = QStringList{daemons.slurmd, daemons.slurmctld, {}}[int(log)];
    if (!node.name.isEmpty())
        file.replace("%n", node.name);
    Command command = script("gresdeck-node-log", script("logs/live/find_node_log.sh"), {file, choice});
    command.node = node;

    return {command, [=](const QByteArray &output) -> Result<LogSource> {
                const QStringList lines = QString::fromUtf8(output).split(u'\n');
                if (lines[0] == u"file")
                    return LogSource{.path = lines.value(1), .node = node};
                if (lines[0] == u"dmesg")
                    return LogSource{.printer = {"dmesg", "--follow", "--ctime"}, .node = node};
                if (lines[0] == u"journal")
                    return LogSource{.printer = {"journalctl", "--follow", "--lines=10000", choice},
                                     .node = node};

                // Where a file is configured, the journal's being closed to us says nothing.
                static const QRegularExpression refusal("ermission|not permitted|not seeing messages");
                const QString host = node.name.isEmpty() ? Tr::tr("the login node") : node.name;
                Error error{.detail = lines.mid(2).join(u'\n').trimmed()};
                if ((file.isEmpty() ? error.detail : lines.value(2)).contains(refusal)) {
                    error.message = log == NodeLog::Kernel
                                        ? Tr::tr("%1 may not read the kernel log on %2.").arg(user, host)
                                        : Tr::tr("%1 may not read the %2 log on %3.").arg(user, name, host);
                    error.advice = Tr::tr("This usually needs root access.");
                } else {
                    error.message = log == NodeLog::Kernel
                                        ? Tr::tr("There is no kernel log on %1.").arg(host)
                                        : Tr::tr("There is no %1 log on %2.").arg(name, host);
                    if (log == NodeLog::Slurmctld && !daemons.controller.isEmpty())
                        error.advice = Tr::tr("The controller runs on %1.").arg(daemons.controller);
                }
                return failure(error);
            }};
}

void NodeLogFinder::find(const QString &node, NodeLog log, Prompting prompting, QObject *context,
                         const Handler<LogSource> &handler)
{
    if (m_daemons || log == NodeLog::Kernel) {
        const auto query = findNodeLog(m_cluster.nodeNamed(node), log, m_daemons.value_or(DaemonLogs()),
                                       m_cluster.site().user);
        return ask(m_cluster.transport(), with(prompting, query), context, handler);
    }
    ask(m_cluster.transport(), with(prompting, findDaemonLogs()), context,
        [=, this](const Result<DaemonLogs> &daemons) {
            if (!daemons)
                return handler(failure(daemons.error()));
            m_daemons = *daemons;
            find(node, log, prompting, context, handler);
        });
}

} // namespace gresdeck
