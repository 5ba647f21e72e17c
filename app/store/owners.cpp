#include "store/owners.h"

#include "store/records.h"

namespace gresdeck::store {
namespace {

constexpr int jobsCompared = 8;

constexpr char ofCluster[] =
    "SELECT owner FROM connections WHERE user = ? AND cluster_name = ? AND controller IS ?";

} // namespace

Result<QStringList> Owners::select(const QString &statement, const QVariantList &values) const
{
    QStringList owners;
    return m_database
        .forEach(statement, values,
                 [&owners](const QVariantList &row) { owners << row.constFirst().toString(); })
        .map([&owners] { return owners; });
}

Result<QString> Owners::last() const
{
    return select("SELECT owner FROM connections WHERE user = ? AND address = ? ORDER BY rowid DESC",
                  {m_user, m_address})
        .map([this](const QStringList &owners) { return owners.value(0, byAddress()); });
}

Result<QString> Owners::recognise(const slurm::SiteConfig &config) const
{
    return select(QString(ofCluster) + " AND address = ? AND boot_time = ?",
                  {m_user, config.clusterName, config.controller, m_address, config.bootTime})
        .map([this](const QStringList &owners) {
            // Written again, it becomes the last.
            if (!owners.isEmpty() && last() != owners.constFirst())
                std::ignore = select(
                    "REPLACE INTO connections SELECT * FROM connections WHERE owner = ? AND address = ?",
                    {owners.constFirst(), m_address});
            return owners.value(0);
        });
}

Result<QList<Owners::Candidate>> Owners::candidates(const slurm::SiteConfig &config) const
{
    const auto here = select(QString(ofCluster) + " AND address = ? ORDER BY rowid DESC",
                             {m_user, config.clusterName, config.controller, m_address});
    // Those of a cluster with this name, and those whose cluster has never been asked for its name.
    const auto owners = select("SELECT owner FROM connections WHERE user = ? AND cluster_name = ? UNION "
                               "SELECT owner FROM (SELECT owner FROM jobs UNION SELECT ?) "
                               "WHERE instr(owner, ?) = 1 AND owner NOT IN (SELECT owner FROM connections)",
                               {m_user, config.clusterName, byAddress(), QString(m_user + u'@')});
    if (!here || !owners)
        return failure((here ? owners : here).error());

    QList<Candidate> found;
    for (const QString &owner : *owners) {
        Result<std::vector<slurm::Job>> jobs = Records(m_database, owner).newestJobs(jobsCompared);
        if (!jobs)
            return failure(jobs.error());
        std::erase_if(*jobs, [this](const slurm::Job &job) { return job.user != m_user; });
        found << Candidate{owner, owner == here->value(0) || owner == byAddress(), std::move(*jobs)};
    }
    return found;
}

Result<QString> Owners::settle(const slurm::SiteConfig &config, const QList<Candidate> &candidates,
                               const slurm::Past &past, bool isComplete) const
{
    QString owner;
    const auto join = [&](QStringList same) {
        for (const Candidate &candidate : candidates) {
            if (slurm::hasRun(past, candidate.jobs).value_or(candidate.wasLastHere))
                same << candidate.owner;
        }
        // A name that came from an address is given up, as the address may lead elsewhere tomorrow.
        const QString prefix = QString("%1 on %2 #").arg(m_user, config.clusterName);
        owner = same.filter(prefix).value(0, prefix + randomToken());
        same.removeAll(owner);

        Result<QStringList> done;
        const auto execute = [&](const QString &statement, const QVariantList &values) {
            done = done.and_then([&](const QStringList &) { return select(statement, values); });
        };
        for (const QString &other : std::as_const(same)) {
            // Of a job that both have, the fuller record stays.
            execute("DELETE FROM jobs AS one WHERE owner = ? AND length(record) < (SELECT length(record) "
                    "FROM jobs "
                    "WHERE owner = ? AND number = one.number AND submitted_at = one.submitted_at)",
                    {owner, other});
            for (const QString &table :
                 QStringList{"jobs", "submissions", "changes", "samples", "connections"}) {
                execute("UPDATE OR IGNORE " + table + " SET owner = ? WHERE owner = ?", {owner, other});
                execute("DELETE FROM " + table + " WHERE owner = ?", {other});
            }
        }
        execute("INSERT OR REPLACE INTO connections VALUES (?, ?, ?, ?, ?, NULLIF(?, ''))",
                {owner, m_user, m_address, config.clusterName, config.controller,
                 isComplete ? config.bootTime : QString()});
        return done.map([](const QStringList &) {});
    };
    // Another address, or another copy of the program, may have met the same controller.
    return m_database
        .atomically([&] {
            return select(QString(ofCluster) + " AND boot_time = ?",
                          {m_user, config.clusterName, config.controller, config.bootTime})
                .and_then(join);
        })
        .map([&owner] { return owner; });
}

} // namespace gresdeck::store
