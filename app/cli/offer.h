#pragma once

#include "base/plan.h"
#include "cli/invocation.h"

#include <QJsonObject>

namespace gresdeck::cli {

/// A plan as the command line puts it to the user, and reports its outcome.
struct Offer {
    Invocation &call;
    Plan plan;
    QJsonObject facts; ///< Further keys of the JSON document.

    /// Prints the plan and asks, unless the options answer. If it is not to run, this ends the program.
    bool isAgreed() const;

    /// Ends the program.
    void conclude(const Result<QString> &outcome) const;
};

/// Offers the plan, runs it and ends the program. A plan that `fallsShort` is only a first step to what was
/// asked for, and a script must not take it for more.
void carryOut(Invocation &call, Result<Plan> plan, bool fallsShort = false);

} // namespace gresdeck::cli
