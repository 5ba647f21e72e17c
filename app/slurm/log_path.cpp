#include "slurm/log_path.h"

#include <QRegularExpression>

namespace gresdeck::slurm {
namespace {

/// Empty if it needs the node, and that is not known.
QString expand(QString pattern, const Job &job, const QString &batchHost)
{
    // A backslash anywhere turns all replacement off.
    static const QRegularExpression escape(R"(\\(\\?))");
    if (pattern.contains(u'\\'))
        return pattern.replace(escape, R"(\1)");

    const bool isTask = job.id.contains(u'_');
    const QString number = QString::number(job.number);
    const QString task = isTask ? job.id.section(u'_', 1) : QString("4294967294");
    const QHash<QString, QString> numbers{
        {"j", number}, {"J", number},        {"A", isTask ? job.id.section(u'_', 0, 0) : number},
        {"a", task},   {"b", task.right(1)}, {"n", "0"},
        {"t", "0"}};
    const QHash<QString, QString> words{
        {"s", "batch"}, {"u", job.user}, {"x", job.name}, {"N", batchHost.section(u'.', 0, 0)}};

    // Of a width that no known letter follows, Slurm before 25.11 keeps the last digit.
    static const QRegularExpression specifier(R"(%(?:(\d*)([jJAabntsuxN])|(%|\d+)))");
    QString name;
    qsizetype end = 0;
    for (const auto &match : specifier.globalMatch(pattern)) {
        const QString letter = match.captured(2);
        if (letter == u"N" && batchHost.isEmpty())
            return {};
        const int width = std::min(match.capturedView(1).toInt(), 10);
        name += pattern.sliced(end, match.capturedStart() - end);
        name += letter.isEmpty() ? match.captured(3).right(1)
                                 : words.value(letter, numbers.value(letter).rightJustified(width, u'0'));
        end = match.capturedEnd();
    }
    return name + pattern.sliced(end);
}

QString orDefault(const QString &pattern, const Job &job, const QString &workDir)
{
    // Some versions of squeue report a plain job's default for an array task too.
    if (!pattern.isEmpty() && pattern != workDir + "/slurm-" + QString::number(job.number) + ".out")
        return pattern;
    return job.id.contains(u'_') ? QString("slurm-%A_%a.out") : QString("slurm-%j.out");
}

} // namespace

QString logPath(QString pattern, const Job &job, const QString &workDir, const QString &batchHost)
{
    if (job.id.contains(u'['))
        return {};
    pattern = orDefault(pattern, job, workDir);
    QString name = expand(pattern, job, batchHost);
    if (name.isEmpty() || pattern.startsWith(u'/'))
        return name;
    return workDir.endsWith(u'/') ? workDir + name : workDir + u'/' + name;
}

JobFiles withLogs(JobFiles files, const QString &output, const QString &errors, const Job &job,
                  const QString &batchHost)
{
    files.outputPattern = orDefault(output, job, files.workDir);
    files.errorPattern = errors.isEmpty() ? files.outputPattern : orDefault(errors, job, files.workDir);
    files.outputPath = logPath(files.outputPattern, job, files.workDir, batchHost);
    files.errorPath = files.errorPattern == files.outputPattern
                          ? files.outputPath
                          : logPath(files.errorPattern, job, files.workDir, batchHost);
    return files;
}

QString patternIn(const QString &submitLine, LogStream stream)
{
    static const QRegularExpression output(R"(\s(?:-o\s*|--output[=\s])(\S+))");
    static const QRegularExpression errors(R"(\s(?:-e\s*|--error[=\s])(\S+))");
    const QString options = submitLine.section(" --wrap", 0, 0);
    const auto own = errors.match(stream == LogStream::Errors ? options : QString());
    return (own.hasMatch() ? own : output.match(options)).captured(1);
}

} // namespace gresdeck::slurm
