#pragma once

#include "base/result.h"

class QIODevice;
class QSaveFile;

namespace gresdeck {

QString expandTilde(const QString &path);

/// The same for a path on a cluster, where commands start in the home folder.
QString fromHome(const QString &path);

enum class Readers { Usual, OwnerOnly };

/// Writes it whole or not at all, even if the disk fills up or we are killed.
[[nodiscard]] Result<> saveFile(const QString &path, Readers readers,
                                const std::function<void(QIODevice &)> &fill);
[[nodiscard]] Result<> saveFile(const QString &path, Readers readers, const QByteArray &bytes);

/// For a file that is written bit by bit. Use it instead of QSaveFile::commit(), which takes a failure to
/// write the last 16 KiB for success.
[[nodiscard]] Result<> commit(QSaveFile &file);

Error cannotWrite(const QString &path, const QString &cause);

/// Makes the folder of one of Gresdeck's own files. That folder, and the file if it exists, are closed to
/// everyone but their owner.
void makePrivate(const QString &path);

} // namespace gresdeck
