#pragma once

#include "widgets/detail_pane.h"

namespace gresdeck::ui {

/// A few facts side by side, each value under its label. It is hidden while it has none.
class FactStrip : public Card
{
public:
    FactStrip();
    void setFacts(const QList<Fact> &facts);
};

} // namespace gresdeck::ui
