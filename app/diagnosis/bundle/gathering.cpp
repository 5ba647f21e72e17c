#include "diagnosis/bundle/contents.h"

#include "batch/live/scripts.h"
#include "cluster/probe_runner.h"
#include "diagnosis/live/explain.h"
#include "gpu/live/archive_source.h"
#include "logs/live/finder.h"
#include "logs/live/node_logs.h"
#include "slurm/hostlist.h"

namespace gresdeck::bundle {
namespace {

/// Rules that find nothing, but read the daemons' logs and the nodes' GPUs, each named after its file.
struct DaemonReader {
    std::optional<slurm::Job> job;
    DaemonLogs daemons;
    QString allNames;
    QList<std::pair<NodeName, bool>> nodes; ///< With whether they may have GPUs.

    void readLog(diagnosis::RuleContext &context, const NodeName &node, NodeLog log) const
    {
        const QString path = "logs/" + (node.name.isEmpty() ? QString() : node.name + u'-') + nameOf(log);
        if (const auto source = context.read("source of " + path, path + ".txt",
                                             findNodeLog(node, log, daemons, context.facts.site.user)))
            context.run(path, tailOf(source->value, log == NodeLog::Kernel ? std::nullopt : job));
    }

    Diagnosis operator()(diagnosis::RuleContext context) const
    {
        readLog(context, {}, NodeLog::Slurmctld);
        const QString what = Tr::tr("The logs and GPUs of %1");
        for (const auto &[node, mayHaveGpus] : nodes) {
            const QString path = "commands/" + node.name;
            if (context.run(path + "-uptime", {{.program = "uptime", .node = node}})) {
                readLog(context, node, NodeLog::Slurmd);
                readLog(context, node, NodeLog::Kernel);
                if (mayHaveGpus)
                    context.run(path + "-nvidia-smi",
                                {{.program = "nvidia-smi", .arguments = {"-q"}, .node = node}});
                continue;
            }
            // Refused logins can count against an account, so the others are tried only if the first does not
            // refuse.
            const Error error = context.readings.value(path + "-uptime", failure({})).error();
            context.readings.remove(path + "-uptime");
            const bool stops = node.name == nodes.first().first.name
                               && (context.wanted.contains(path + "-uptime") || error.needsUser());
            context.skip(what.arg(stops ? allNames : node.name), error.message);
            if (stops)
                break;
        }
        return Diagnosis(context);
    }
};

/// Asks all of a bundle's questions, and composes it once the last is answered.
class Gathering : public QObject
{
public:
    Gathering(Cluster &cluster, Material material, QObject *context, std::function<void(const Bundle &)> then)
        : QObject(context), m_cluster(cluster), m_material(std::move(material)), m_then(std::move(then))
    {
    }

    void start();

private:
    /// A handler that the bundle waits for, with whatever it starts.
    template <typename T, typename Take>
    std::function<void(const T &)> awaited(const Take &take)
    {
        ++m_open;
        return [this, take](const T &answer) {
            take(answer);
            if (--m_open == 0)
                finish();
        };
    }

    void miss(const QString &what, const QString &why) { m_material.unread << Unchecked{what, why}; }
    void read(const Probes &probes, Readings &into);
    QStringList chooseNodes();
    void diagnose(const QStringList &nodes);
    void readJob(const slurm::Job &job);
    void readJobLog(const QString &name, const Result<JobLog> &log);
    void readDaemons(const QStringList &nodes, const DaemonLogs &daemons);
    void findSamples();
    void finish();

    Cluster &m_cluster;
    Material m_material;
    std::function<void(const Bundle &)> m_then;
    int m_open = 0;
};

void Gathering::start()
{
    const QStringList nodes = chooseNodes();
    diagnose(nodes);
    if (const std::optional<slurm::Job> &job = m_material.topic.job; job && job->files) {
        readJob(*job);
    } else if (job) {
        m_cluster.findJob(job->id, this, awaited<Result<slurm::Job>>([this, job](const auto &found) {
                              readJob(found.value_or(*job));
                          }));
    }
    ask(m_cluster.transport(), findDaemonLogs(), this,
        awaited<Result<DaemonLogs>>(
            [this, nodes](const auto &daemons) { readDaemons(nodes, daemons.value_or(DaemonLogs())); }));
    read(probesFor(m_material.topic), m_material.commands);
    findSamples();
}

void Gathering::read(const Probes &probes, Readings &into)
{
    m_cluster.probes().read(probes, this,
                            awaited<Readings>([&into](const Readings &readings) { into.insert(readings); }));
}

QStringList Gathering::chooseNodes()
{
    const std::optional<slurm::Job> &job = m_material.topic.job;
    QStringList nodes = job ? job->nodes() : m_material.topic.nodes;
    if (job && nodes.removeOne(job->failedNode))
        nodes.prepend(job->failedNode);
    if (nodes.size() > mostNodes) {
        miss(slurm::compressHostlist(nodes.sliced(mostNodes)),
             Tr::tr("A bundle looks at no more than %1 nodes.").arg(mostNodes));
    }
    return nodes.mid(0, mostNodes);
}

void Gathering::diagnose(const QStringList &nodes)
{
    const auto keep = [this] {
        return awaited<Diagnosis>([this](const Diagnosis &found) { m_material.diagnosis.add(found); });
    };
    const Topic &topic = m_material.topic;
    const bool isInTrouble = m_cluster.state() != Cluster::State::Ready || m_cluster.nodes().error();
    if (isInTrouble || (!topic.job && nodes.isEmpty()))
        checkCluster(m_cluster, this, keep());
    if (topic.job)
        return explainJob(m_cluster, *topic.job, this, keep());
    for (const QString &name : nodes) {
        if (const slurm::Node *node = m_cluster.nodes().find(name))
            explainNode(m_cluster, *node, this, keep());
        else
            m_material.diagnosis.skip(name, Tr::tr("Slurm has not listed this node."));
    }
}

void Gathering::readJob(const slurm::Job &job)
{
    findScript(m_cluster, job, this, awaited<Result<FoundScript>>([this](const auto &script) {
                   if (script)
                       m_material.script = script->text + "\n# " + script->source;
                   else
                       miss("script.txt", script.error().message);
               }));
    findLogs(m_cluster, job, this, awaited<JobLogs>([this, isOne = hasOneLog(job)](const JobLogs &logs) {
                 readJobLog("stdout", logs.output);
                 if (!isOne)
                     readJobLog("stderr", logs.errors);
             }));
}

void Gathering::readJobLog(const QString &name, const Result<JobLog> &log)
{
    if (!log)
        return miss(Tr::tr("The job's log"), log.error().sentence());
    if (!log->caveat.isEmpty())
        miss(Tr::tr("The log's name"), log->caveat);
    read({{name, tailOf({.path = log->path})}}, m_material.logs);
}

void Gathering::readDaemons(const QStringList &nodes, const DaemonLogs &daemons)
{
    DaemonReader reader{m_material.topic.job, daemons, slurm::compressHostlist(nodes)};
    for (const QString &name : nodes) {
        const slurm::Node *known = m_cluster.nodes().find(name);
        reader.nodes.append({m_cluster.nodeNamed(name), !known || known->gpusTotal != 0});
    }
    gresdeck::diagnose(m_cluster, reader, this, awaited<Diagnosis>([this](const Diagnosis &read) {
                           m_material.unread << read.notChecked;
                           for (const auto &[path, reading] : read.readings.asKeyValueRange()) {
                               if (!path.startsWith(u"source"))
                                   (path.startsWith(u"logs/") ? m_material.logs : m_material.commands)
                                       .insert(path.section(u'/', 1), reading);
                           }
                       }));
}

void Gathering::findSamples()
{
    const std::optional<slurm::Job> &job = m_material.topic.job;
    if (!m_material.samples.isEmpty() || (job && (job->gpus == 0 || job->nodeList.isEmpty())))
        return;
    const QString unwatched = Tr::tr("These GPUs were not being monitored, and no Prometheus is set up.");
    const auto take = [&]<typename Source>(Source *source, void (Source::*done)(), const QString &excuse) {
        const auto keep = awaited<Source *>([this, excuse](Source *settled) {
            m_material.samples = settled->history();
            if (m_material.samples.isEmpty())
                miss("charts.png", excuse.isEmpty() && settled->error() ? settled->error()->message : excuse);
            settled->deleteLater();
        });
        source->setParent(this);
        connect(source, done, this, std::bind_front(keep, source), Qt::SingleShotConnection);
        source->start(Prompting::Never);
    };
    const bool hasPrometheus = !m_cluster.settings().prometheus.url.isEmpty();
    if (job && (job->hasEnded() || !hasPrometheus))
        take(new ArchiveSource(m_cluster, *job), &ArchiveSource::settled,
             hasPrometheus ? QString() : unwatched);
    else if (hasPrometheus)
        take(new PrometheusSource(m_cluster, m_material.topic), &PrometheusSource::answered, {});
    else
        miss("charts.png", unwatched);
}

void Gathering::finish()
{
    compute([material = m_material] { return compose(material); }, this,
            [this](const Bundle &bundle) {
                deleteLater();
                // It may destroy the context, and with that this object.
                std::exchange(m_then, {})(bundle);
            });
}

} // namespace

void gather(Cluster &cluster, const Topic &topic, const gpu::GpuHistory &samples, QObject *context,
            const std::function<void(const Bundle &)> &then)
{
    const Material material{.topic = topic,
                            .cluster =
                                cluster.isSimulated() ? Tr::tr("the simulated cluster") : cluster.name(),
                            .site = cluster.site(),
                            .samples = samples};
    (new Gathering(cluster, material, context, then))->start();
}

} // namespace gresdeck::bundle
