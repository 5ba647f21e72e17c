#pragma once

#include "pages/page.h"

namespace gresdeck::ui {

class SubmitPage : public Page
{
    Q_OBJECT

public:
    explicit SubmitPage(Cluster &cluster) : Page(cluster) {}
};

} // namespace gresdeck::ui
