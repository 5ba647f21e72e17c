#pragma once

#include "base/plan.h"
#include "cli/invocation.h"

#include <QJsonObject>

namespace gresdeck::cli {

/// A plan as the command line puts it to the user, and reports its outcome.
struct Offer {
    Invocation &call;
    Plan plan;
    QList<Command> preparations; ///< They run before the plan's own command.
    QJsonObject facts;           ///< Further keys of the JSON document.

    /// Prints the plan and asks, unless the options answer. If it is not to run, this ends the program.
    bool isAgreed() const;

    /// Ends the program.
    void conclude(const Result<QString> &outcome) const;
};

} // namespace gresdeck::cli
