#pragma once

#include "base/snapshot.h"
#include "slurm/query.h"

namespace gresdeck::slurm {

struct Reservation {
    QString name;
    QDateTime startsAt;
    QDateTime endsAt;
    QString nodeList;
    bool isMaintenance = false;

    QString key() const { return name; }
};

Query<Snapshot<Reservation>> listReservations();

} // namespace gresdeck::slurm
