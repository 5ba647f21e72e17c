#include "common/page.h"

#include "widgets/controls.h"

namespace gresdeck::ui {

Page::Page(Cluster &cluster)
    : m_cluster(cluster), m_tools(makeLayout<QHBoxLayout>(nullptr, space::m)),
      m_content(makeLayout<QVBoxLayout>(this, space::m, {space::xl, space::l, space::xl, space::l}))
{
    m_content->addLayout(m_tools);
}

} // namespace gresdeck::ui
