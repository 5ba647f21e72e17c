#include "rules/glance.h"
namespace gresdeck::rules {
QString briefOf(const slurm::Node &)
{
    return {};
} // STUB
QList<Finding> glanceAtNodes(const std::vector<slurm::Node> &)
{
    return {};
}
} // namespace gresdeck::rules
