#include "slurm/log_path.h"

#include <QRegularExpression>

namespace gresdeck::slurm {

QString logPath(QString pattern, const Job &job, const QString &workDir, const QString &batchHost)
{
    if (job.id.contains(u'['))
        return {};
    const bool isTask = job.id.contains(u'_');
    const QString number = QString::number(job.number);
    const QString task = isTask ? job.id.section(u'_', 1) : QString("4294967294");

    // Some versions of squeue report a plain job's default for an array task too.
    if (pattern.isEmpty() || pattern == workDir + "/slurm-" + number + ".out")
        pattern = isTask ? QString("slurm-%A_%a.out") : QString("slurm-%j.out");
    if (!pattern.startsWith(u'/'))
        pattern.prepend(workDir + u'/');

    // A backslash anywhere turns all replacement off.
    static const QRegularExpression escape(R"(\\(\\?))");
    if (pattern.contains(u'\\'))
        return pattern.replace(escape, R"(\1)");

    const QHash<QChar, QString> numbers{
        {u'j', number}, {u'J', number},        {u'A', isTask ? job.id.section(u'_', 0, 0) : number},
        {u'a', task},   {u'b', task.right(1)}, {u'n', "0"},
        {u't', "0"}};
    const QHash<QChar, QString> words{{u'%', "%"},
                                      {u's', "batch"},
                                      {u'u', job.user},
                                      {u'x', job.name},
                                      {u'N', batchHost.section(u'.', 0, 0)}};

    static const QRegularExpression specifier(R"(%(\d*)([jJAabnt%suxN]))");
    QString path;
    qsizetype end = 0;
    for (const auto &match : specifier.globalMatch(pattern)) {
        const QChar letter = match.capturedView(2).front();
        if (letter == u'N' && batchHost.isEmpty())
            return {};
        const int width = std::min(match.capturedView(1).toInt(), 10);
        path += pattern.sliced(end, match.capturedStart() - end);
        path += words.value(letter, numbers.value(letter).rightJustified(width, u'0'));
        end = match.capturedEnd();
    }
    return path + pattern.sliced(end);
}

} // namespace gresdeck::slurm
