#include "slurm/site.h"

#include "base/interactive_login.h"
#include "base/script.h"
#include "base/tr.h"
#include "base/utc_zone.h"
#include "slurm/errors.h"

#include <QRegularExpression>

namespace gresdeck::slurm {
namespace {

Result<Environment> parseEnvironment(const QByteArray &output, const QString &token, const QString &setup)
{
    const QStringList parts = QString::fromUtf8(output).split(token);
    if (parts.size() < searchVariables.size() + 2) {
        Error error = slurmNotFound();
        if (!setup.isEmpty()) {
            error.message =
                Tr::tr("The set-up command “%1” failed, or Slurm was not found after it.").arg(setup);
            error.advice = Tr::tr("Try it in a shell on the login node.");
        }
        error.detail = QString::fromUtf8(output.right(2000)).trimmed();
        return failure(error);
    }
    Environment environment;
    for (qsizetype index = 0; index < searchVariables.size(); ++index) {
        if (const QString &value = parts[index + 1]; !value.isEmpty())
            environment.insert(searchVariables[index], value);
    }
    return environment;
}

/// The cluster's clock showed that second at some moment between `askedAt` and now, most likely just now.
std::chrono::milliseconds offsetOf(qint64 second, const QDateTime &askedAt)
{
    constexpr int toleranceSeconds = 2;
    const QDateTime theirs = QDateTime::fromMSecsSinceEpoch(second * 1000 + 500, utcZone);
    const QDateTime now = QDateTime::currentDateTimeUtc();
    const bool agrees =
        theirs >= askedAt.addSecs(-toleranceSeconds) && theirs <= now.addSecs(toleranceSeconds);
    return std::chrono::milliseconds(agrees ? 0 : now.msecsTo(theirs));
}

} // namespace

SiteConfig parseSiteConfig(const QString &text)
{
    static const QRegularExpression line(R"((?m)^[ \t]*(\w+)(?:\[0\])?[ \t]*=([^#\n]*))");
    SiteConfig config;
    for (const auto &match : line.globalMatch(text)) {
        if (const QString name = match.captured(1).toLower(); !config.settings.contains(name))
            config.settings.insert(name, match.captured(2).trimmed());
    }
    const auto isUnaccounted = [&config](const QString &gres) {
        return config.value("GresTypes").split(u',').contains(gres)
               && !config.value("AccountingStorageTRES").split(u',').contains("gres/" + gres);
    };
    config.clusterName = config.settings.value("clustername");
    config.controller = config.value("SlurmctldHost");
    config.bootTime = config.value("BOOT_TIME");
    config.nextJobId = parseCount(config.value("NEXT_JOB_ID"));
    config.slurmUser = config.value("SlurmUser").section(u'(', 0, 0);
    config.privateData = config.value("PrivateData").split(u',');
    config.appendsToLogs =
        QStringList{"1", "Yes"}.contains(config.value("JobFileAppend"), Qt::CaseInsensitive);
    config.hasAccounting = !QStringList{"accounting_storage/none", "(null)"}.contains(
        config.settings.value("accountingstoragetype"));
    config.hasUnaccountedShares = isUnaccounted("shard") || isUnaccounted("mps");
    return config;
}

Query<SiteConfig> readSiteConfig()
{
    Command command = slurmCommand("scontrol", {"show", "config"});
    // A change waits for it, even one that restarts the controller.
    command.timeout = std::chrono::seconds(20);
    return {command, [](const QByteArray &output) -> Result<SiteConfig> {
                SiteConfig config = parseSiteConfig(QString::fromUtf8(output));
                if (config.clusterName.isEmpty())
                    return failure(unexpectedOutput(output));
                return config;
            }};
}

Query<AdminLevel> findAdminLevel(const QString &user)
{
    return {slurmCommand("sacctmgr", {"-nP", "show", "user", user, "format=adminlevel"}),
            [](const QByteArray &output) -> Result<AdminLevel> {
                static const QMap<QByteArray, AdminLevel> levels{
                    {"", AdminLevel::Unlisted},
                    {"None", AdminLevel::None},
                    {"Operator", AdminLevel::Operator},
                    {"Administrator", AdminLevel::Administrator}};
                if (const auto level = levels.find(output.trimmed()); level != levels.end())
                    return *level;
                return failure(unexpectedOutput(output));
            }};
}

Query<Environment> findEnvironment(const QString &setup)
{
    // The token is printed in halves, so that a shell that echoes its input cannot show it.
    const QString token = randomToken();
    const QString report =
        QString(R"(exec /bin/sh -c 'command -v sinfo >/dev/null && printf "%1""%2%s" "$%3" ""')")
            .arg(token.first(6), token.sliced(6), searchVariables.join(R"(" "$)"));
    return {script("gresdeck-environment", script("slurm/in_login_shell.sh"), {setup, report}),
            [token, setup](const QByteArray &output) { return parseEnvironment(output, token, setup); }};
}

Query<Site> probeSite()
{
    return {script("gresdeck-probe", "id -un; (exec sinfo --version) && date +%s"),
            [askedAt = QDateTime::currentDateTimeUtc()](const QByteArray &output) -> Result<Site> {
                static const QRegularExpression shape(
                    R"(\A(.+)\n(?:.*\n)*?slurm\S* ((\d+)\.(\d+)\S*).*\n(?:.*\n)*?(\d{1,11})\n\z)");
                const auto match = shape.match(QString::fromUtf8(output));
                if (!match.hasMatch())
                    return failure(unexpectedOutput(output));
                return Site{.user = match.captured(1),
                            .release = match.captured(2),
                            .version = {match.captured(3).toInt(), match.captured(4).toInt()},
                            .clockOffset = offsetOf(match.captured(5).toLongLong(), askedAt)};
            }};
}

} // namespace gresdeck::slurm
