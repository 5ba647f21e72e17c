#include "base/async.h"
#include "diagnosis/explain.h"
namespace gresdeck {
void checkCluster(Cluster &, QObject *context, const Explained &then)
{
    later(context, [then] { then({}); });
} // STUB
} // namespace gresdeck
