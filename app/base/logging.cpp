#include "base/logging.h"

#include "base/text.h"

#include <cstdio>

namespace gresdeck {

Q_LOGGING_CATEGORY(logSsh, "gresdeck.ssh", QtWarningMsg)
Q_LOGGING_CATEGORY(logKubectl, "gresdeck.kubectl", QtWarningMsg)
Q_LOGGING_CATEGORY(logCommand, "gresdeck.command", QtWarningMsg)
Q_LOGGING_CATEGORY(logCluster, "gresdeck.cluster", QtWarningMsg)
Q_LOGGING_CATEGORY(logPrometheus, "gresdeck.prometheus", QtWarningMsg)
Q_LOGGING_CATEGORY(logKeychain, "gresdeck.keychain", QtWarningMsg)

void setUpLogging(bool isVerbose, QString (*mask)(const QString &))
{
    static const auto masked = mask;
    static const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext &context, const QString &message) {
            if (!QLatin1String(context.category).startsWith(u"gresdeck."))
                return usual(type, context, message);
            std::fprintf(stderr, "%s %s: %s\n", qPrintable(QTime::currentTime().toString(Qt::ISODateWithMs)),
                         context.category, qUtf8Printable(oneLine(masked(message))));
        });
    if (isVerbose)
        QLoggingCategory::setFilterRules("gresdeck.*=true");
}

} // namespace gresdeck
