#pragma once

#include <qt6keychain/keychain.h>

namespace gresdeck {

/// For one of our entries. A job deletes itself when it has finished.
template <typename Job>
Job *makeKeychainJob(const QString &key)
{
    auto *job = new Job("Gresdeck");
    job->setInsecureFallback(false);
    job->setKey(key);
    return job;
}

} // namespace gresdeck
