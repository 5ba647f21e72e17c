#include "common/page.h"

#include "base/tr.h"
#include "widgets/banner.h"
#include "widgets/controls.h"

namespace gresdeck::ui {

Page::Page(Cluster &cluster)
    : m_cluster(cluster), m_tools(makeLayout<QHBoxLayout>(nullptr, space::m)),
      m_content(makeLayout<QVBoxLayout>(this, space::m, {space::xl, space::l, space::xl, space::l}))
{
    m_content->addLayout(m_tools);
}

void Page::presentFailure(Banner &banner, const Feed &feed, const QString &effect) const
{
    Error error = *feed.error();
    error.message = (error.message + u' ' + effect).trimmed();
    const bool isOnlyStale = feed.takenAt().isValid() && !isControllerDown(m_cluster, feed);
    const bool isConnecting = m_cluster.state() == Cluster::State::Connecting;
    banner.present(isOnlyStale ? Tone::Waiting : Tone::Failed, error,
                   isConnecting ? QString() : retryText(error));
}

bool isControllerDown(const Cluster &cluster, const Feed &feed)
{
    return cluster.state() == Cluster::State::Ready && feed.error() && feed.error()->isPassing();
}

Error unreadableRows(int count)
{
    return {.message = Tr::tr("%n row(s) of Slurm's answer could not be read.", nullptr, count)};
}

} // namespace gresdeck::ui
