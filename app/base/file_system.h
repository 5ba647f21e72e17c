#pragma once

#include "base/result.h"

#include <optional>

// A mount whose server is gone holds whatever touches it for ever.
namespace gresdeck {

/// For the start of a script. It defines `await PATH`, which fails after about 14 s if the file system of
/// that absolute path does not answer. While a process of an earlier call cannot be killed, it adds no other.
QString awaitFileSystem();

/// Names the file system, if that is why a script with these errors has failed.
std::optional<Error> hungFileSystem(const QByteArray &errors);

} // namespace gresdeck
