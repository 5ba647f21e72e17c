#include "base/async.h"
#include "diagnosis/explain.h"
namespace gresdeck {
void explainNode(Cluster &, const slurm::Node &, QObject *context, const Explained &then)
{
    later(context, [then] { then({}); });
} // STUB
} // namespace gresdeck
