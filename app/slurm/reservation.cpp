#include "slurm/reservation.h"

#include "slurm/parsing.h"
#include "slurm/scontrol.h"

namespace gresdeck::slurm {
namespace {

std::optional<Reservation> readReservation(const Attributes &attributes)
{
    Reservation reservation{.name = attributes["ReservationName"],
                            .startsAt = parseTime(attributes["StartTime"]),
                            .endsAt = parseTime(attributes["EndTime"]),
                            .nodeList = attributes["Nodes"],
                            .isMaintenance = attributes["Flags"].split(u',').contains(u"MAINT")};
    if (!reservation.startsAt.isValid() || !reservation.endsAt.isValid())
        return {};
    return reservation;
}

} // namespace

Query<Snapshot<Reservation>> listReservations()
{
    return showAll("Reservation", readReservation);
}

} // namespace gresdeck::slurm
