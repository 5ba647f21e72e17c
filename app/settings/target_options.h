#pragma once

#include "settings/profile_store.h"

#include <QCommandLineParser>

// The options that name a cluster, which both programs take.
namespace gresdeck {

QList<QCommandLineOption> targetOptions();

/// Fails where the options contradict each other.
[[nodiscard]] Result<> checkTargetOptions(const QCommandLineParser &parser);

bool namesCluster(const QCommandLineParser &parser);

/// If the options name no cluster, the profile has no name and holds only what the others gave.
[[nodiscard]] Result<Profile> readTargetOptions(const QCommandLineParser &parser, const ProfileStore &store);

} // namespace gresdeck
