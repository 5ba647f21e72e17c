#include "widgets/fact_strip.h"

#include <QGridLayout>

namespace gresdeck::ui {

FactStrip::FactStrip()
{
    makeLayout<QGridLayout>(this, 0, {space::l, space::s, space::l, space::s})
        ->setHorizontalSpacing(space::l);
    hide();
}

void FactStrip::setFacts(const QList<Fact> &facts)
{
    qDeleteAll(findChildren<QLabel *>());
    auto *grid = qobject_cast<QGridLayout *>(layout());
    int column = 0;
    for (const Fact &fact : facts) {
        if (fact.value.isEmpty())
            continue;
        grid->addWidget(makeMutedLabel(fact.label, Type::Caption), 0, column);
        grid->addWidget(makeLabel(fact.value, Type::Figure), 1, column++);
    }
    setVisible(column > 0);
}

} // namespace gresdeck::ui
