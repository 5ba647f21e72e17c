#pragma once

#include <QLoggingCategory>

// What --verbose prints, in English. People paste it into bug reports, so never log what may hold a secret:
// an answer to a prompt, a command's arguments, input or output, or a URL's user and query.
namespace gresdeck {

Q_DECLARE_LOGGING_CATEGORY(logSsh)
Q_DECLARE_LOGGING_CATEGORY(logKubectl)
Q_DECLARE_LOGGING_CATEGORY(logCommand)
Q_DECLARE_LOGGING_CATEGORY(logCluster)
Q_DECLARE_LOGGING_CATEGORY(logPrometheus)
Q_DECLARE_LOGGING_CATEGORY(logKeychain)

/// Sends these categories to standard error. Error messages can quote anything, so each line passes `mask`.
void setUpLogging(bool isVerbose, QString (*mask)(const QString &));

} // namespace gresdeck
