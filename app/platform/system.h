#pragma once

#include <QStringList>

// The headers of this folder are all that the rest knows of the operating system. CMake chooses the
// subfolders that implement them.
namespace gresdeck::platform {

/// Whether a window could be opened. Without a display, Qt aborts with a message about plug-ins.
bool hasDisplay();

/// Has freed memory go back to the system.
void returnFreedMemory();

/// Qt gives the C library the user's locale, but libssh tells its failures apart only by that library's
/// words.
void useEnglishErrors();

QString userName();
QString userId();
QString userShell();

/// The paths that a pattern with wildcards in any of its parts stands for, sorted.
QStringList pathsMatching(const QString &pattern);

/// Where OpenSSH keeps ssh_config and ssh_known_hosts.
QString systemSshFolder();

/// A folder whose path is short enough for a local socket's.
QString folderForSockets();

/// The name by which our standard input can be opened as a file.
QString standardInputPath();

} // namespace gresdeck::platform
