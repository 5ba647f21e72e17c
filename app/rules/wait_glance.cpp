#include "rules/glance.h"
namespace gresdeck::rules {
QString briefOfWait(const slurm::Job &)
{
    return {};
} // STUB
QList<Finding> glanceAtWaits(const std::vector<slurm::Job> &)
{
    return {};
}
} // namespace gresdeck::rules
