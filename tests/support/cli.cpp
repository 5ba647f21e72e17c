#include "support/cli.h"

#include <QJsonDocument>

namespace gresdeck::testing {

QString cliProgram()
{
    return QCoreApplication::applicationDirPath() + "/../bin/gresdeck-cli";
}

void launch(QProcess &process, const QStringList &arguments)
{
    auto environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PATH", "/nonexistent");
    process.setProcessEnvironment(environment);
    process.start(cliProgram(), arguments);
}

QStringList as(const QString &user)
{
    return {"-F", lab::path("ssh_config"), "-H", user + "@lab"};
}

Reply cli(const QStringList &arguments, const QByteArray &input)
{
    QProcess process;
    launch(process, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(patience) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

Reply alice(const QStringList &arguments, const QByteArray &input)
{
    return cli(as("alice") + arguments, input);
}

Reply admin(const QStringList &arguments, const QByteArray &input)
{
    return cli(as("opal") + arguments, input);
}

QMap<QString, QJsonObject> listing(const Reply &reply, const QStringList &keys)
{
    QMap<QString, QJsonObject> rows;
    for (const QJsonValueRef row : QJsonDocument::fromJson(reply.output).array()) {
        QStringList parts;
        for (const QString &key : keys)
            parts << row.toObject()[key].toVariant().toString();
        rows.insert(parts.join(u'/'), row.toObject());
    }
    if (rows.isEmpty())
        qInfo() << "Empty listing:" << reply.errors;
    return rows;
}

} // namespace gresdeck::testing
