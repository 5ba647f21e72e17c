#include "base/async.h"
#include "diagnosis/explain.h"
namespace gresdeck {
void explainEnd(Cluster &, const slurm::Job &, QObject *context, const Explained &then)
{
    later(context, [then] { then({}); });
} // STUB
} // namespace gresdeck
