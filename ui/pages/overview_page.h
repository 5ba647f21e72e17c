#pragma once

#include "pages/page.h"

namespace gresdeck::ui {

class OverviewPage : public Page
{
    Q_OBJECT

public:
    explicit OverviewPage(Cluster &cluster) : Page(cluster) {}
};

} // namespace gresdeck::ui
