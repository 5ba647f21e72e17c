#include "cluster/cluster.h"

using namespace std::chrono_literals;

namespace gresdeck {
namespace {

// Together six commands a minute, and one a minute while nobody is looking.
constexpr auto jobsInterval = 15s;
constexpr auto nodesInterval = 30s;
constexpr auto unattendedInterval = 120s;

} // namespace

Cluster::Cluster(QString name, std::unique_ptr<Transport> transport, bool isSimulated)
    : m_name(std::move(name)), m_transport(std::move(transport)), m_isSimulated(isSimulated),
      m_jobs(*m_transport, jobsInterval, [] { return slurm::listJobs(slurm::JobScope::Mine); }),
      m_nodes(*m_transport, nodesInterval, slurm::listNodes)
{
    connect(m_transport.get(), &Transport::opened, this, [this] {
        m_isTransportOpen = true;
        probe();
    });
    connect(m_transport.get(), &Transport::closed, this, [this](const Error &why) {
        m_isTransportOpen = false;
        close(why);
    });
}

void Cluster::open()
{
    if (m_state != State::Closed)
        return;
    m_error.reset();
    setState(State::Connecting);
    if (m_isTransportOpen)
        probe();
    else
        m_transport->open();
}

void Cluster::probe()
{
    ask(*m_transport, slurm::probeSite(), this, [this](const Result<slurm::Site> &site) {
        if (!m_isTransportOpen)
            return;
        if (!site)
            return close(site.error());
        m_site = *site;
        if (m_isWatched) {
            m_jobs.refresh();
            m_nodes.refresh();
        }
        setState(State::Ready);
    });
}

void Cluster::close(const Error &why)
{
    m_error = why;
    m_jobs.suspend(why);
    m_nodes.suspend(why);
    setState(State::Closed);
}

void Cluster::setState(State state)
{
    m_state = state;
    emit stateChanged();
}

void Cluster::watch()
{
    m_isWatched = true;
    refresh();
}

void Cluster::setAttended(bool attended)
{
    m_jobs.setInterval(attended ? jobsInterval : unattendedInterval);
    m_nodes.setInterval(attended ? nodesInterval : unattendedInterval);
}

void Cluster::refresh()
{
    if (m_state != State::Ready)
        return open();
    m_jobs.refresh();
    m_nodes.refresh();
}

void Cluster::setJobScope(slurm::JobScope scope)
{
    if (std::exchange(m_jobScope, scope) != scope)
        m_jobs.setQuery([scope] { return slurm::listJobs(scope); });
}

void Cluster::findJobs(const QString &id, QObject *context,
                       const Handler<std::vector<slurm::JobDetail>> &handler)
{
    const auto query = slurm::findJobs(id);
    if (!query)
        return later(context, [handler, error = query.error()] { handler(failure(error)); });
    ask(*m_transport, *query, context, [id, handler](Result<std::vector<slurm::JobDetail>> rows) {
        const bool isUnknown = rows ? rows->empty() : rows.error().detail.contains(u"Invalid job id");
        handler(isUnknown ? failure(slurm::unknownJob(id)) : std::move(rows));
    });
}

void Cluster::findJob(const QString &id, QObject *context, const Handler<slurm::JobDetail> &handler)
{
    findJobs(id, context, [id, handler](const Result<std::vector<slurm::JobDetail>> &rows) {
        handler(rows.and_then([&id](const auto &found) { return slurm::pickJob(found, id); }));
    });
}

} // namespace gresdeck
