#pragma once

#include "cli/verb.h"

namespace gresdeck::cli {

/// Those that every verb takes.
QList<QCommandLineOption> generalOptions();

/// The verb that the arguments name, if any.
std::optional<Verb> findVerb(const QStringList &arguments);

/// Without a verb, it lists them all.
QString helpText(const std::optional<Verb> &verb);

/// Says how the parsed arguments are wrong, if they are. `hasWords` says whether anything followed "--".
QString checkUsage(const QCommandLineParser &parser, const std::optional<Verb> &verb, bool hasWords);

} // namespace gresdeck::cli
