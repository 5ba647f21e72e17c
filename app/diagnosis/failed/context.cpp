#include "diagnosis/failed/context.h"

namespace gresdeck::diagnosis {

EndedJob::EndedJob(const EndFacts &end, const RuleContext &known) : RuleContext(known), end(end), job(end.job)
{
    notChecked = end.otherLogs;
    if (end.logs.isEmpty() && end.otherLogs.isEmpty() && job.hasStarted())
        skip(Tr::tr("The log"), end.logDoubt);
    for (qsizetype index = 0; index < end.logs.size(); ++index) {
        const QString what = Tr::tr("The log %1").arg(oneLine(end.logs[index]));
        const Command search =
            excerptCommand(end.logs[index], clueSieve(), job.hasFailed() ? failureMib : usualMib);
        const auto reading = read(QString("log-%1").arg(index + 1), what, probe(search));
        if (!reading)
            continue;
        const auto log = readExcerpt(end.logs[index], *reading);
        QString gap = log ? QString() : Tr::tr("The search of it gave no usable answer.");
        if (log && !log->isThere())
            gap = (Tr::tr("It does not exist on the login node.") + u' ' + end.logDoubt).trimmed();
        if (!gap.isEmpty())
            skip(what, gap);
        if (gap.isEmpty() || (log && !log->isThere() && end.logDoubt.isEmpty()))
            logs << *log;
    }

    for (const LogExcerpt &log : std::as_const(logs)) {
        const auto found = firstRealError(lastRunOf(log, wasEndedBySlurm()));
        if (found && (!clue || found->sign->role < clue->sign->role)) {
            clue = found;
            clueLog = log;
        }
    }
}

bool EndedJob::wasEndedBySlurm() const
{
    return job.hasEnded() && job.state != u"FAILED" && job.state != u"COMPLETED";
}

Probe EndedJob::probe(const Command &command) const
{
    const bool isSettled = job.hasEnded() && job.endedAt.secsTo(facts.now) > 120;
    return {command, std::chrono::seconds(isSettled ? 600 : job.hasEnded() ? 5 : 60)};
}

Finding EndedJob::finding(const QString &id, Severity severity, const QString &title) const
{
    QStringList words{"JobId=" + job.id, "State=" + job.state};
    if (!job.reason.isEmpty())
        words << "Reason=" + oneLine(job.reason);
    if (job.exitCode && job.signal)
        words << QString("ExitCode=%1:%2").arg(*job.exitCode).arg(*job.signal);
    if (!job.nodeList.isEmpty())
        words << "NodeList=" + job.nodeList;
    const QString listed = job.hasEnded() ? Tr::tr("As Slurm lists it, ended %1:").arg(timeText(job.endedAt))
                                          : Tr::tr("As Slurm lists it:");
    return {.id = id,
            .severity = severity,
            .title = title,
            .evidence = {listed + u'\n' + words.join(u' ')},
            .jobs = {job.id}};
}

Finding EndedJob::findingOf(const Clue &found, const Reading &source, Severity severity) const
{
    constexpr qsizetype longestSubject = 160;
    const Sign &sign = *found.sign;
    const QString subject =
        found.subject.size() > longestSubject ? found.subject.left(longestSubject) + u'…' : found.subject;
    Finding result = finding(sign.id, severity, QString(sign.title).replace("%1", subject.trimmed()));
    result.explanation = sign.explanation;
    result.evidence.prepend(source.quote(found.evidence));
    result.fixes = sign.fixes;
    if (sign.isForAdministrator)
        result.request = requestFor(result);
    return result;
}

QString EndedJob::requestFor(const Finding &finding) const
{
    return Tr::tr("Could you look into job %1 of %2? %3").arg(job.id, job.user, finding.title) + "\n\n"
           + finding.evidence.join("\n\n");
}

std::optional<std::pair<QString, QString>> EndedJob::lineLike(const QString &pattern) const
{
    const QRegularExpression wanted(pattern);
    for (const LogExcerpt &log : logs) {
        for (auto line = log.suspects.crbegin(); line != log.suspects.crend(); ++line) {
            if (const auto match = wanted.match(line->text); match.hasMatch())
                return std::pair(match.captured(1), log.reading.quote({line->text}));
        }
    }
    return {};
}

} // namespace gresdeck::diagnosis
