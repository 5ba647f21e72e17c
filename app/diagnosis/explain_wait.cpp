#include "base/async.h"
#include "diagnosis/explain.h"
namespace gresdeck {
void explainWait(Cluster &, const slurm::Job &, QObject *context, const Explained &then)
{
    later(context, [then] { then({}); });
} // STUB
} // namespace gresdeck
