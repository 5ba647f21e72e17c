#include "base/async.h"
#include "diagnosis/explain.h"
namespace gresdeck {
void explainRejection(Cluster &, const slurm::Submission &, const Error &, QObject *context,
                      const Explained &then)
{
    later(context, [then] { then({}); });
} // STUB
} // namespace gresdeck
