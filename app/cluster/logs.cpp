#include "cluster/logs.h"

#include "base/tr.h"

namespace gresdeck {
namespace {

Result<JobLog> guess(const slurm::Job &job, const slurm::JobFiles &files, LogStream stream)
{
    const QString unknown =
        Tr::tr("Accounting did not keep the name of job %1's log, and Gresdeck never saw it.").arg(job.id);
    if (files.workDir.isEmpty())
        return failure(ErrorKind::Refused, unknown, Tr::tr("Its work folder is not known either."));
    const QString pattern = slurm::patternIn(files.submitLine, stream);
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

} // namespace gresdeck
