#pragma once

#include "slurm/runs.h"
#include "slurm/site.h"
#include "store/database.h"

namespace gresdeck::store {

/// Says whose rows in the store are a user's on the cluster that an address now leads to. An `owner` stands
/// for one user on one cluster. Neither the address nor the cluster's name decides: one cluster can have
/// several addresses, and two clusters the same address and name.
class Owners
{
public:
    /// An owner who may be this one, with the newest of their jobs, which the cluster can be asked about.
    struct Candidate {
        QString owner;
        bool wasLastHere = false; ///< At this address, with this cluster name and controller.
        std::vector<slurm::Job> jobs;
    };

    Owners(Database &database, QString user, QString address)
        : m_database(database), m_user(std::move(user)), m_address(std::move(address))
    {
    }

    /// For when the cluster cannot be asked: who was last at this address.
    [[nodiscard]] Result<QString> last() const;

    /// Who was at this address since that very controller started. Empty if nobody was.
    [[nodiscard]] Result<QString> recognise(const slurm::SiteConfig &config) const;

    [[nodiscard]] Result<QList<Candidate>> candidates(const slurm::SiteConfig &config) const;

    /// Joins the rows of the candidates that are this cluster's under one owner, or makes a new one. Unless
    /// the `past` is complete, recognise() will not rely on the result.
    [[nodiscard]] Result<QString> settle(const slurm::SiteConfig &config, const QList<Candidate> &candidates,
                                         const slurm::Past &past, bool isComplete) const;

private:
    /// The owner of what was stored before clusters were told apart, or while this one could not be asked.
    QString byAddress() const { return m_user + u'@' + m_address; }

    Result<QStringList> select(const QString &statement, const QVariantList &values) const;

    Database &m_database;
    QString m_user;
    QString m_address;
};

} // namespace gresdeck::store
