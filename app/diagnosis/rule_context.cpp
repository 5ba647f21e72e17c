#include "diagnosis/rule_context.h"

#include "base/script.h"

#include <QFileInfo>

namespace gresdeck::diagnosis {

const Reading *RuleContext::run(const QString &name, const Probe &probe)
{
    if (!readings.contains(name))
        wanted.insert(name, probe);
    return ran(name);
}

const Reading *RuleContext::ran(const QString &name) const
{
    const auto reading = readings.constFind(name);
    return reading != readings.cend() && *reading ? &**reading : nullptr;
}

std::optional<Reading> RuleContext::read(const QString &name, const QString &what, const Probe &probe)
{
    run(name, probe);
    return need(name, what);
}

QString RuleContext::capture(const QString &name, const QString &pattern) const
{
    const Reading *reading = ran(name);
    return reading ? oneLine(QRegularExpression("(?m)" + pattern).match(reading->output).captured(1))
                   : QString();
}

bool RuleContext::readConfig(const QString &what, std::chrono::seconds maxAge)
{
    if (!facts.config)
        wantedConfig = maxAge;
    else if (!*facts.config)
        skip(what, facts.config->error().message);
    return facts.config && *facts.config;
}

QString RuleContext::setting(const QString &key) const
{
    return facts.config && *facts.config ? oneLine((*facts.config)->value(key)) : QString();
}

QString RuleContext::quoteSetting(const QString &key) const
{
    return setting(key).isEmpty() ? QString() : "$ scontrol show config\n" + key + " = " + setting(key);
}

Command probeScript(const QString &path, const QStringList &arguments)
{
    const QString name = "gresdeck-" + QFileInfo(path).baseName().replace(u'_', u'-');
    return slurm::slurmCommand("sh", script(name, script("diagnosis/" + path), arguments).arguments);
}

const slurm::Query<Snapshot<slurm::Node>> &nodesQuery(slurm::Version version)
{
    static const auto usual = slurm::listNodes();
    static const auto ofOldSlurm = slurm::listNodes({}, {20, 11});
    return version.year > 0 && !version.isAtLeast(21, 8) ? ofOldSlurm : usual;
}

std::shared_ptr<const Plan> offer(const Result<Plan> &plan)
{
    return plan ? std::make_shared<const Plan>(*plan) : nullptr;
}

void addExplanation(Finding &finding, const QString &sentence)
{
    finding.explanation = (finding.explanation + u' ' + sentence).trimmed();
}

Finding findingOf(const QString &id, Severity severity, const Error &error)
{
    const auto listOf = [](const QString &text) {
        return text.isEmpty() ? QStringList() : QStringList{text};
    };
    return {.id = id,
            .severity = severity,
            .title = error.message,
            .evidence = listOf(error.detail),
            .fixes = listOf(error.advice)};
}

QStringList withReadableTimes(QStringList lines)
{
    static const QRegularExpression epoch(R"((?<=Time=|\||^time )\d{10}\b)");
    for (QString &line : lines) {
        for (auto match = epoch.match(line); match.hasMatch(); match = epoch.match(line)) {
            line.replace(match.capturedStart(), match.capturedLength(),
                         QDateTime::fromSecsSinceEpoch(match.captured().toLongLong()).toString(Qt::ISODate));
        }
    }
    return lines;
}

} // namespace gresdeck::diagnosis
