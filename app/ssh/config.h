#pragma once

#include "ssh/config_file.h"
#include "ssh/host.h"

namespace gresdeck::ssh {

/// The user's SSH configuration, resolved as OpenSSH would. libssh's own reader differs in many ways
/// and starts the ssh program for a jump, so it is never used.
class Config
{
public:
    /// With no path, reads ~/.ssh/config and the system's file, where they exist.
    [[nodiscard]] static Result<Config> load(const QString &path = {});

    /// The names on Host lines, without patterns.
    QStringList aliases() const;

    /// What had to be skipped is added to `warnings`.
    [[nodiscard]] Result<Host> resolve(const Destination &destination, QStringList &warnings) const;

private:
    std::vector<ConfigFile> m_files;
};

} // namespace gresdeck::ssh
