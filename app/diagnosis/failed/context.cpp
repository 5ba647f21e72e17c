#include "diagnosis/failed/context.h"

#include "base/text.h"
#include "base/tr.h"

#include <QDir>
#include <QRegularExpression>

namespace gresdeck::diagnosis {

EndedJob::EndedJob(const EndFacts &known, const Readings &readings)
    : facts(known), job(known.job), diagnosis{.readings = readings}
{
    diagnosis.notChecked = facts.otherLogs;
    if (facts.logs.isEmpty() && facts.otherLogs.isEmpty() && job.hasStarted())
        diagnosis.notChecked << Unchecked{Tr::tr("The log"), facts.logDoubt};
    for (qsizetype index = 0; index < facts.logs.size(); ++index) {
        const QString what = Tr::tr("The log %1").arg(oneLine(facts.logs[index]));
        const auto reading = diagnosis.need(QString("log-%1").arg(index + 1), what);
        if (!reading)
            continue;
        const auto log = readExcerpt(facts.logs[index], *reading);
        QString gap = log ? QString() : Tr::tr("The search of it gave no usable answer.");
        if (log && !log->isThere())
            gap = (Tr::tr("It does not exist on the login node.") + u' ' + facts.logDoubt).trimmed();
        if (!gap.isEmpty())
            diagnosis.notChecked << Unchecked{what, gap};
        if (gap.isEmpty() || (log && !log->isThere() && facts.logDoubt.isEmpty()))
            logs << *log;
    }

    for (const LogExcerpt &log : std::as_const(logs)) {
        const auto found = firstRealError(lastRunOf(log, wasEndedBySlurm()));
        if (found && (!clue || found->sign->role < clue->sign->role)) {
            clue = found;
            clueReading = log.reading;
            clueSilence = log.silence;
        }
    }
}

bool EndedJob::wasEndedBySlurm() const
{
    return job.hasEnded() && job.state != u"FAILED" && job.state != u"COMPLETED";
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

QString EndedJob::cluePath() const
{
    static const QStringList aboutPaths{"end-file-missing", "end-disk-full"};
    if (!clue || !aboutPaths.contains(clue->sign->id) || clue->subject.isEmpty())
        return {};
    if (clue->subject.startsWith(u'/'))
        return clue->subject;
    const QString base = job.files ? job.files->workDir : QString();
    return base.isEmpty() ? base : QDir::cleanPath(base + u'/' + clue->subject);
}

} // namespace gresdeck::diagnosis
