#include "slurm/log_path.h"

#include <QRegularExpression>

namespace gresdeck::slurm {
namespace {

/// Slurm 25.11 rewrote the replacing, and only from then on is a job's SLUID asked for.
bool hasNewRules(const Job &job)
{
    return !job.sluid.isEmpty();
}

/// What % and that letter stand for, if it is one of Slurm's. Numbers are padded to the width.
std::optional<QString> replacement(QChar letter, int width, const Job &job, const QString &batchHost)
{
    const bool isTask = job.id.contains(u'_');
    const auto padded = [width](const QString &number) { return number.rightJustified(width, u'0'); };
    const auto task = [&] { return isTask ? job.id.section(u'_', 1) : QString("4294967294"); };
    switch (letter.unicode()) {
    case u'j':
    case u'J':
        return padded(QString::number(job.number));
    case u'A':
        return padded(isTask ? job.arrayId() : QString::number(job.number));
    case u'a':
        return padded(task());
    case u'b':
        return padded(task().right(1));
    case u'n':
    case u't':
        return padded("0");
    case u's':
        return "batch";
    case u'u':
        return job.user;
    case u'x':
        return job.name;
    case u'N':
        return batchHost.section(u'.', 0, 0);
    case u'r':
        return hasNewRules(job) ? std::optional(padded(QString::number(job.restarts.value_or(0))))
                                : std::nullopt;
    case u'S':
        return hasNewRules(job) ? std::optional(job.sluid) : std::nullopt;
    default:
        return {};
    }
}

/// Empty if it needs the node, and that is not known.
QString expand(QString pattern, const Job &job, const QString &batchHost)
{
    // A backslash anywhere turns all replacement off.
    static const QRegularExpression escape(R"(\\(\\?))");
    if (pattern.contains(u'\\'))
        return hasNewRules(job) ? pattern.remove(u'\\') : pattern.replace(escape, R"(\1)");

    QString name;
    QStringView rest = pattern;
    for (qsizetype at = 0; (at = rest.indexOf(u'%')) >= 0;) {
        name += rest.first(at);
        rest = rest.sliced(at + 1);
        qsizetype digits = 0;
        while (digits < rest.size() && rest[digits] >= u'0' && rest[digits] <= u'9')
            ++digits;
        const QChar letter = digits < rest.size() ? rest[digits] : QChar();
        if (letter == u'N' && batchHost.isEmpty())
            return {};
        const int width = digits > 0 ? std::min(rest.first(digits).toInt(), 10) : 0;
        if (const auto text = replacement(letter, width, job, batchHost)) {
            name += *text;
            rest = rest.sliced(digits + 1);
        } else if (hasNewRules(job) && !rest.startsWith(u'%')) {
            // What it does not know stays as it is, except for a % at the very end.
            name += rest.isEmpty() ? QString() : u'%' + rest.left(digits + 1).toString();
            rest = rest.mid(digits + 1);
        } else if (digits > 0) {
            // Of a width that no known letter follows, only the last digit stays.
            rest = rest.sliced(digits - 1);
        } else {
            name += u'%';
            rest = rest.sliced(letter == u'%' ? 1 : 0);
        }
    }
    return name += rest;
}

QString orDefault(const QString &pattern, const Job &job, const QString &workDir)
{
    static const QString forTask = "slurm-%A_%a.out";
    static const QString forJob = "slurm-%j.out";
    const QString &usual = job.id.contains(u'_') ? forTask : forJob;
    // Some releases report the default with the folder before it, in which nothing is replaced, and some
    // report a plain job's for an array task too.
    const QStringView name =
        pattern.startsWith(workDir + u'/') ? QStringView(pattern).sliced(workDir.size() + 1) : QStringView();
    if (!pattern.isEmpty() && name != usual && name != "slurm-" + QString::number(job.number) + ".out")
        return pattern;
    return usual;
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

bool usesSymbol(const QString &pattern, const QString &letters)
{
    static const QRegularExpression symbol(R"(%\d*(.))");
    for (const auto &match : symbol.globalMatch(pattern)) {
        if (letters.contains(match.capturedView(1)))
            return !pattern.contains(u'\\');
    }
    return false;
}

} // namespace gresdeck::slurm
