#pragma once

#include "support/lab.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QProcess>

// Runs the real gresdeck-cli, with nothing on its PATH.
namespace gresdeck::testing {

QString cliProgram();
void launch(QProcess &process, const QStringList &arguments);
Reply cli(const QStringList &arguments, const QByteArray &input = {});

/// The options that name the test cluster.
QStringList as(const QString &user);

Reply alice(const QStringList &arguments, const QByteArray &input = {});
Reply admin(const QStringList &arguments, const QByteArray &input = {});

/// A JSON listing, by the given keys joined with "/".
QMap<QString, QJsonObject> listing(const Reply &reply, const QStringList &keys);

} // namespace gresdeck::testing
