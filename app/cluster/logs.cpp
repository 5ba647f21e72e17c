#include "cluster/logs.h"

#include "base/tr.h"

namespace gresdeck {
namespace {

// $1 is the file. Unlike a missing one, a file that we may not read is not worth waiting for.
// Reading a pipe would take the output away from its real reader.
constexpr char checkAccess[] = R"(export LC_ALL=C
if [ -e "$1" ] && [ ! -f "$1" ]; then echo "not a regular file" >&2; exit 1; fi
problem=$(head -c 1 -- "$1" 2>&1 >/dev/null)
case $problem in '' | *'No such file'*) ;; *) echo "$problem" >&2; exit 1 ;; esac
)";

// tail would otherwise stay until the next line is written, which may be never.
constexpr char untilInputCloses[] = R"( & cat >/dev/null; kill $!)";

// $2 is where to go on from, if anywhere and if the file still has the inode $4, and $3 how much to fetch
// otherwise. The first line of output has the offset of what follows, and the inode.
constexpr char followFrom[] = R"sh(size=$(wc -c 2>/dev/null <"$1") || size=0
inode=$(stat -Lc %i -- "$1" 2>/dev/null)
from=$((size > $3 ? size - $3 : 0))
if [ -n "$2" ] && [ "$2" -le "$size" ] && [ "${4:-$inode}" = "$inode" ]; then from=$2; fi
echo "$from ${problem:+missing} $inode"
tail -c "+$((from + 1))" -F -- "$1")sh";

} // namespace

Result<QString> logFileOf(const slurm::Job &job, LogStream stream)
{
    const QString &id = job.id;
    const slurm::JobFiles detail = job.files ? *job.files : slurm::JobFiles{.isBatch = true};
    const QString path = stream == LogStream::Output ? detail.outputPath : detail.errorPath;
    if (!detail.isBatch) {
        return failure(ErrorKind::Refused, Tr::tr("Job %1 has no log file.").arg(id),
                       Tr::tr("It is interactive, so its output goes to the terminal that started it."));
    }
    if (path.isEmpty()) {
        return failure(ErrorKind::Refused, Tr::tr("Job %1 has no log yet.").arg(id),
                       Tr::tr("The file's name is settled when the job starts."));
    }
    if (path == u"/dev/null")
        return failure(ErrorKind::Refused,
                       Tr::tr("Job %1 discards this output: it goes to /dev/null.").arg(id));
    return path;
}

Command readLogCommand(const QString &path, std::optional<qint64> lines, bool follow)
{
    const QString tail = follow ? QString(R"(tail -n "$2" -F -- "$1")") + untilInputCloses
                                : QString(R"(exec tail -n "$2" -- "$1")");
    return script("gresdeck-log", checkAccess + tail,
                  {path, lines ? QString::number(*lines) : QString("+1")});
}

Error missingLog(const QString &path)
{
    return {.message = Tr::tr("%1 does not exist on the login node.").arg(path),
            .advice = Tr::tr("The job may not have started, or may write to a disk that only its node has.")};
}

Error explainLogFailure(const QString &path, const QByteArray &errors)
{
    if (errors.contains("Permission denied")) {
        return {.message = Tr::tr("You do not have permission to read %1.").arg(path),
                .advice = Tr::tr("Ask the job's owner to share it.")};
    }
    if (errors.contains("No such file"))
        return missingLog(path);
    return {.message = Tr::tr("%1 cannot be read.").arg(path), .detail = QString::fromUtf8(errors).trimmed()};
}

LogFollower::LogFollower(Cluster &cluster, QString path) : m_cluster(cluster), m_path(std::move(path))
{
    connect(&cluster, &Cluster::reachable, this, [this] {
        if (m_error && m_error->kind == ErrorKind::Unreachable)
            start(Asking::Never);
    });
}

void LogFollower::start(Asking asking)
{
    if (m_state != State::Stopped)
        return;
    m_state = State::Opening;
    m_error.reset();
    m_header.clear();
    m_errors.clear();
    Command command = script("gresdeck-follow", QString(checkAccess) + followFrom + untilInputCloses,
                             {m_path, m_offset ? QString::number(*m_offset) : QString(),
                              QString::number(openingBytes), QString::fromLatin1(m_inode)});
    command.asking = asking;
    m_channel = m_cluster.transport().start(command);

    connect(m_channel.get(), &Channel::output, this, &LogFollower::receive);
    connect(m_channel.get(), &Channel::errorOutput, this, [this](const QByteArray &bytes) {
        keepTail(m_errors, bytes);
        // tail starts over, so our count of bytes no longer says where in the file we are.
        if (bytes.contains("truncated") || bytes.contains("has been replaced")
            || bytes.contains("inaccessible"))
            m_hasLostCount = true;
    });
    connect(m_channel.get(), &Channel::finished, this, [this](const Result<int> &status) {
        m_state = State::Stopped;
        m_error = status ? explainLogFailure(m_path, m_errors) : status.error();
        if (std::exchange(m_hasLostCount, false))
            m_offset.reset();
        emit changed();
    });
}

void LogFollower::receive(QByteArray bytes)
{
    if (m_state == State::Opening) {
        m_header += bytes;
        const qsizetype end = m_header.indexOf('\n');
        if (end < 0)
            return;
        const QByteArrayList words = m_header.first(end).split(' ');
        const bool isAnotherFile = !m_inode.isEmpty() && m_inode != words.value(2);
        m_inode = words.value(2);
        if (const qint64 from = words.constFirst().toLongLong(); from != m_offset || isAnotherFile) {
            const QString searchText = m_buffer.searchText();
            m_buffer = {};
            m_buffer.search(searchText);
            m_offset = from;
            m_isFromStart = from == 0;
        }
        m_state = words.value(1).isEmpty() ? State::Following : State::Missing;
        bytes = std::exchange(m_header, {}).sliced(end + 1);
    }
    if (!bytes.isEmpty()) {
        m_state = State::Following;
        *m_offset += bytes.size();
        m_buffer.append(bytes);
    }
    emit changed();
}

} // namespace gresdeck
