#pragma once

#include "diagnosis/rule_context.h"

namespace gresdeck::testing {

/// Runs the rules until they want nothing more, as the product does, but with `answer` for the cluster.
/// Slurm's configuration is the answer to a probe named "config".
inline Diagnosis judgeInRounds(const diagnosis::Rules &rules, const diagnosis::ClusterFacts &facts,
                               const std::function<Result<Reading>(const QString &, const Probe &)> &answer)
{
    for (diagnosis::RuleContext known{{}, facts};;) {
        Diagnosis found = rules(known);
        if (found.isFinal())
            return found;
        if (found.wantedConfig) {
            const Result<Reading> config = answer("config", {});
            known.facts.config = failure(ErrorKind::Refused, "No configuration.");
            if (config && config->status == 0)
                known.facts.config = slurm::parseSiteConfig(config->output);
            continue;
        }
        for (const auto &[name, probe] : found.wanted.asKeyValueRange())
            known.readings.insert(name, answer(name, probe));
    }
}

} // namespace gresdeck::testing
