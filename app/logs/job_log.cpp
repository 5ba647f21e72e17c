#include "logs/job_log.h"

#include "base/tr.h"
#include "batch/options.h"

namespace gresdeck {
namespace {

using slurm::Job;

/// Accounting keeps the line unquoted, so nothing tells where the command of --wrap ends.
QString patternIn(const QString &submitLine, LogStream stream)
{
    const QStringList words = submitLine.section(" --wrap", 0, 0).split(u' ', Qt::SkipEmptyParts);
    const batch::OptionList options = batch::readOptions(words.mid(1));
    return options.value(stream == LogStream::Errors && options.find("error") ? QString("error")
                                                                              : QString("output"));
}

bool isGuessed(const Job &job)
{
    return !job.files || job.files->outputPath.isEmpty();
}

bool writesTo(const Job &job, const QString &path)
{
    const auto isIt = [&](LogStream stream) { return logFileOf(job, stream).map(&JobLog::path) == path; };
    return isIt(LogStream::Output) || isIt(LogStream::Errors);
}

/// Slurm's times are whole seconds. Two jobs that began and ended within the same one count as simultaneous.
bool followed(const Job &later, const Job &job)
{
    return job.hasEnded() && later.startsAt >= job.endedAt
           && (later.startsAt > job.startsAt || !later.hasEnded() || later.endedAt > job.endedAt);
}

/// The last to start, among the other jobs of which `fits` holds. Only the first component of a heterogeneous
/// job has a script.
const Job *lastOf(const std::vector<Job> &others, const Job &job,
                  const std::function<bool(const Job &)> &fits)
{
    const Job *last = nullptr;
    for (const Job &other : others) {
        const bool isPart = other.id.contains(u'+') && slurm::familyOf(other.id) == slurm::familyOf(job.id);
        if (other.number != job.number && !isPart && other.files && other.hasStarted()
            && (!last || other.startsAt > last->startsAt) && fits(other))
            last = &other;
    }
    return last;
}

Result<JobLog> guess(const slurm::Job &job, const slurm::JobFiles &files, LogStream stream)
{
    const QString unknown =
        Tr::tr("Accounting did not keep the name of job %1's log, and Gresdeck never saw it.").arg(job.id);
    if (files.workDir.isEmpty())
        return failure(ErrorKind::Refused, unknown, Tr::tr("Its work folder is not known either."));
    const QString pattern = patternIn(files.submitLine, stream);
    const QString basis = pattern.isEmpty()
                              ? Tr::tr("This is a guess: Slurm's default name in its work folder.")
                              : Tr::tr("This is a guess from the line that submitted it.");
    return JobLog{slurm::logPath(pattern, job, files.workDir, job.nodes().value(0)), unknown + u' ' + basis};
}

} // namespace

Result<JobLog> logFileOf(const slurm::Job &job, LogStream stream)
{
    const slurm::JobFiles files = job.files ? *job.files : slurm::JobFiles{.isBatch = true};
    const QString path = stream == LogStream::Output ? files.outputPath : files.errorPath;
    const QString none = Tr::tr("Job %1 has no log file.").arg(job.id);
    if (path == u"/dev/null")
        return failure(ErrorKind::Refused,
                       Tr::tr("Job %1 discards this output: it goes to /dev/null.").arg(job.id));
    if (!path.isEmpty())
        return JobLog{path};
    if (job.hasEnded() && job.nodes().isEmpty())
        return failure(ErrorKind::Refused, none, Tr::tr("It never started."));
    if (!files.isBatch)
        return failure(ErrorKind::Refused, none,
                       Tr::tr("It is interactive, so its output goes to the terminal that started it."));
    if (job.hasEnded())
        return guess(job, files, stream);
    return failure(ErrorKind::Refused, Tr::tr("Job %1 has no log yet.").arg(job.id),
                   Tr::tr("The file's name is settled when the job starts."));
}

bool hasOneLog(const slurm::Job &job)
{
    const auto path = [&job](LogStream stream) { return logFileOf(job, stream).map(&JobLog::path); };
    return path(LogStream::Output) == path(LogStream::Errors);
}

QString logPatternOf(const Job &job, LogStream stream)
{
    if (!job.files)
        return {};
    const QString &reported =
        stream == LogStream::Output ? job.files->outputPattern : job.files->errorPattern;
    return reported.isEmpty() ? patternIn(job.files->submitLine, stream) : reported;
}

bool hasOwnName(const Job &job, LogStream stream)
{
    const QString pattern = logPatternOf(job, stream);
    const auto uses = std::bind_front(slurm::usesSymbol, pattern);
    return pattern.isEmpty() || uses("jJ") || (uses("S") && !job.sluid.isEmpty())
           || (uses("A") && (job.arrayId().isEmpty() || uses("a")));
}

const Job *earlierWriter(const QString &path, const Job &job, const std::vector<Job> &others)
{
    return lastOf(others, job,
                  [&](const Job &other) { return followed(job, other) && writesTo(other, path); });
}

bool isDuringRun(const QDateTime &time, const Job &job)
{
    return time.secsTo(job.startsAt) <= logLeeway.count()
           && (!job.hasEnded() || job.endedAt.secsTo(time) <= logLeeway.count());
}

Result<JobLog> attributeLog(JobLog log, const Job &job, LogStream stream, const QDateTime &writtenAt,
                            const std::vector<Job> &others)
{
    if (!job.hasStarted())
        return failure(
            ErrorKind::Refused,
            Tr::tr("Job %1 has not started, so what %2 holds is another job's.").arg(job.id, log.path));

    const auto overwrote = [&](const Job &other) {
        return followed(other, job) && writesTo(other, log.path);
    };
    if (const Job *later = lastOf(others, job, overwrote)) {
        return failure(ErrorKind::Refused,
                       Tr::tr("A later job, %1, wrote to %2, so that is no longer job %3's log.")
                           .arg(later->id, log.path, job.id),
                       Tr::tr("With %j in --output, each job has a file of its own."));
    }

    // Where the later job's log is not known, it is enough that the job was there when the file was written.
    const auto mayHaveWritten = [&](const Job &other) {
        return isGuessed(other) && followed(other, job) && other.files->workDir == job.files->workDir
               && writtenAt > job.endedAt && writtenAt >= other.startsAt;
    };
    if (!isDuringRun(writtenAt, job) || lastOf(others, job, mayHaveWritten)) {
        const QString doubt =
            (writtenAt > job.startsAt
                 ? Tr::tr("%1 was written to after job %2 had ended, so it may be a later job's by now.")
                 : Tr::tr("%1 was last written to before job %2 began, so it is an earlier job's."))
                .arg(log.path, job.id);
        if (job.hasEnded() && (isGuessed(job) || !hasOwnName(job, stream)))
            return failure(ErrorKind::Refused, doubt);
        return JobLog{log.path, doubt, true};
    }

    const auto ranAlongside = [&](const Job &other) {
        return !followed(job, other) && writesTo(other, log.path);
    };
    if (const Job *other = lastOf(others, job, ranAlongside))
        return JobLog{log.path,
                      Tr::tr("Job %1 ran at the same time and wrote to %2 too, so the lines may be either's.")
                          .arg(other->id, log.path),
                      true};
    return log;
}

} // namespace gresdeck
