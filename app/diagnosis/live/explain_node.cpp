#include "base/async.h"
#include "base/tr.h"
#include "cluster/probe_runner.h"
#include "diagnosis/live/check_kubernetes.h"
#include "diagnosis/nodes/rules.h"
#include "gpu/live/kernel_log.h"
#include "logs/live/node_logs.h"

#include <QPointer>

using namespace std::chrono_literals;

namespace gresdeck {
namespace {

using diagnosis::NodeCase;

/// What a query makes of its reading. A reading that it rejects is replaced by the reason.
template <typename T>
std::optional<T> parsed(NodeCase &facts, const QString &name, const slurm::Query<T> &query)
{
    const auto reading = facts.readings.find(name);
    if (reading == facts.readings.end() || !*reading || (*reading)->status != 0)
        return {};
    const Result<T> value = query.parse((*reading)->output.toUtf8());
    if (value)
        return *value;
    *reading = failure(value.error());
    return {};
}

Command tailOf(const LogSource &log)
{
    if (log.isFile())
        return {.program = "tail", .arguments = {"-n", "400", "--", log.path}, .node = log.node};
    return {
        .program = "journalctl", .arguments = {"--quiet", "--lines=400", "--unit=slurmd"}, .node = log.node};
}

/// Reads in rounds, as each decides what the next may ask. It ends with its context, or with its cluster.
class NodeDiagnosis : public std::enable_shared_from_this<NodeDiagnosis>
{
public:
    NodeDiagnosis(Cluster &cluster, const slurm::Node &node, QObject *context, Explained then)
        : m_cluster(cluster), m_facts{.node = node}, m_name{node.name, node.address}, m_context(context),
          m_then(std::move(then))
    {
    }

    void start()
    {
        m_cluster.permissions().learn(m_context,
                                      [self = shared_from_this()](const Result<> &) { self->askSlurm(); });
    }

private:
    void askSlurm()
    {
        Probes probes = diagnosis::probesAbout(m_facts.node);
        probes["outages"] = {slurm::listNodeEvents(m_name.name).command, 1min};
        read(probes, &NodeDiagnosis::enterNode);
    }

    slurm::Query<LogSource> wayToLog() const
    {
        return findNodeLog(m_name, NodeLog::Slurmd, m_logs, m_cluster.site().user);
    }

    void read(const Probes &probes, void (NodeDiagnosis::*next)())
    {
        m_cluster.probes().read(probes, m_context, [self = shared_from_this(), next](const Readings &read) {
            self->m_facts.readings.insert(read);
            std::invoke(next, self);
        });
    }

    void enterNode()
    {
        const auto level = m_cluster.permissions().level().value_or(slurm::AdminLevel::Unlisted);
        m_facts.isAdministrator = m_cluster.permissions().isAdministrator();
        m_facts.outages =
            parsed(m_facts, "outages", slurm::listNodeEvents(m_name.name)).value_or(m_facts.outages);
        const auto logs = parsed(m_facts, "config", findDaemonLogs());
        m_logs = logs.value_or(m_logs);

        Probes probes = diagnosis::probesOn(m_facts.node);
        probes["xids"] = {findXids(m_name).command};
        probes["slurmd-log"] = {wayToLog().command, 10min};
        if (m_facts.isAdministrator)
            return read(probes, &NodeDiagnosis::readLog);
        // Sites let users in only beside a job, and a refused login can count against the account.
        for (const QString &name : probes.keys()) {
            m_facts.readings[name] = failure(
                ErrorKind::Refused, (level != slurm::AdminLevel::Unlisted
                                         ? Tr::tr("Only an administrator can look inside %1.")
                                         : Tr::tr("Accounting does not say whether you may look inside %1."))
                                        .arg(m_name.name));
        }
        finish();
    }

    void readLog()
    {
        parsed(m_facts, "xids", findXids(m_name));
        if (const auto log = parsed(m_facts, "slurmd-log", wayToLog()))
            return read({{"slurmd-log", {tailOf(*log)}}}, &NodeDiagnosis::finish);
        finish();
    }

    void finish()
    {
        Diagnosis diagnosis = diagnosis::judgeNode(m_facts);
        // It may be joined with the diagnoses of other nodes.
        diagnosis.readings.clear();
        for (const auto &[name, reading] : m_facts.readings.asKeyValueRange())
            diagnosis.readings.insert(name == u"config" ? name : name + u'-' + m_name.name, reading);
        m_then(diagnosis);
    }

    Cluster &m_cluster;
    NodeCase m_facts;
    NodeName m_name;
    DaemonLogs m_logs;
    QObject *m_context;
    Explained m_then;
};

} // namespace

void explainNode(Cluster &cluster, const slurm::Node &node, QObject *context, const Explained &then)
{
    const Explained addPod = [&cluster, alive = QPointer(&cluster), node, context,
                              then](const Diagnosis &ofSlurm) {
        if (alive)
            addWorker(cluster, node, ofSlurm, context, then);
    };
    if (diagnosis::needsProbing(node))
        std::make_shared<NodeDiagnosis>(cluster, node, context, addPod)->start();
    else
        later(context, [node, addPod] { addPod(diagnosis::judgeNode({.node = node})); });
}

} // namespace gresdeck
