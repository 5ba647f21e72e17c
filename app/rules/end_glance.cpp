#include "rules/glance.h"
namespace gresdeck::rules {
QString briefOfEnd(const slurm::Job &)
{
    return {};
} // STUB
QList<Finding> glanceAtEnds(const std::vector<slurm::Job> &)
{
    return {};
}
} // namespace gresdeck::rules
