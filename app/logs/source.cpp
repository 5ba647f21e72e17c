#include "logs/source.h"

#include "base/file_system.h"
#include "base/script.h"
#include "base/tr.h"
#include "kubernetes/kubectl.h"

#include <QRegularExpression>

namespace gresdeck {
namespace {

/// Runs `body` with the log's path as $1, once that is known to be safe to read.
Command onFile(const LogSource &source, const QString &name, const QString &body,
               const QStringList &arguments)
{
    Command command = script(
        name, awaitFileSystem() + script("logs/check_readable.sh") + script("logs/until_closed.sh") + body,
        QStringList{source.path} + arguments);
    command.node = source.node;
    return command;
}

/// An expression for the text as it is shown, which may change colour at any point.
QString acrossColours(const QString &text)
{
    QStringList characters;
    for (const char32_t each : text.toUcs4())
        characters << QRegularExpression::escape(QString::fromUcs4(&each, 1));
    return characters.join(R"((?:\e\[[\d;:]*+[mK])*+)");
}

} // namespace

QString LogSource::title() const
{
    const QString what = isFile() ? path : quoted(printer);
    return node.name.isEmpty() ? what : node.name + ": " + what;
}

LogSource podLog(const kube::Scope &scope, const QString &pod, const QString &container, bool isPrevious)
{
    const Command command =
        kube::kubectl(scope, {"logs", "pod/" + pod, "--container=" + container, "--tail=10000",
                              isPrevious ? QString("--previous") : QString("--follow")});
    return {.printer = QStringList(command.program) + command.arguments, .isOnWorkstation = true};
}

Command readLogCommand(const QString &path, std::optional<qint64> lines, bool follow)
{
    return onFile({path}, "gresdeck-log",
                  follow ? QString(R"(until_closed "$1" tail -n "$2" -F -- "$1")")
                         : QString(R"(exec tail -n "$2" -- "$1")"),
                  {lines ? QString::number(*lines) : QString("+1")});
}

Command followLogCommand(const LogSource &source, std::optional<LogResumption> resumption)
{
    if (source.isOnWorkstation)
        return {.program = source.printer[0], .arguments = source.printer.mid(1), .isOnWorkstation = true};
    if (source.isFile()) {
        return onFile(source, "gresdeck-follow", script("logs/follow.sh"),
                      resumption ? QStringList{QString::number(resumption->offset),
                                               QString::number(resumption->overlap)}
                                 : QStringList());
    }
    Command command =
        script("gresdeck-print", script("logs/until_closed.sh") + R"(echo 0 0; until_closed '' "$@")",
               source.printer);
    command.node = source.node;
    return command;
}

Command logPageCommand(const LogSource &source, qint64 from, qint64 length)
{
    return onFile(source, "gresdeck-page", script("logs/page.sh"),
                  {QString::number(from), QString::number(length)});
}

Command searchLogCommand(const LogSource &source, const LogPattern &pattern, LogMatches wanted, qint64 floor)
{
    // grep is much faster on bytes.
    const bool isAscii = pattern.text.toUtf8().size() == pattern.text.size();
    // timeout gives the search a process group of its own, and passes a signal on to all of it.
    return onFile(source, "gresdeck-search", R"(until_closed '' timeout 1800 nice sh -c "$9" sh "$@")",
                  {pattern.isCaseSensitive ? QString("-aob") : "-aobi",
                   pattern.isRegex ? pattern.text : acrossColours(pattern.text),
                   isAscii ? QString("C") : "C.UTF-8", wanted == LogMatches::All ? QString("all") : "first",
                   QString::number(floor), QString::number(logMatchLimit),
                   pattern.isRegex ? QString() : pattern.text, script("logs/search.sh")});
}

Error missingLog(const QString &path)
{
    return {.message = Tr::tr("%1 does not exist on the login node.").arg(path),
            .advice = Tr::tr("The job may not have started, or may write to a disk that only its node has.")};
}

Error explainLogFailure(const QString &path, const QByteArray &errors)
{
    if (const auto hung = hungFileSystem(errors))
        return *hung;
    if (errors.contains("Permission denied")) {
        return {.message = Tr::tr("You do not have permission to read %1.").arg(path),
                .advice = Tr::tr("Ask its owner to share it.")};
    }
    if (errors.contains("No such file"))
        return missingLog(path);
    return {.message = Tr::tr("%1 cannot be read.").arg(path), .detail = QString::fromUtf8(errors).trimmed()};
}

std::optional<Error> explainLogEnd(const LogSource &source, int status, const QByteArray &errors)
{
    if (!source.isOnWorkstation)
        return status == 0 ? std::nullopt : std::optional(explainLogFailure(source.title(), errors));
    if (status == 0 && !source.printer.contains(u"--follow"))
        return {};
    if (status == 0)
        return Error{.message = Tr::tr("The container has stopped, or Kubernetes has ended the stream.")};
    Error error = kube::explainFailure(followLogCommand(source, {}), status, errors);
    if (errors.contains("previous terminated container"))
        error.message = Tr::tr("Kubernetes has no log of an earlier run of this container.");
    return error;
}

} // namespace gresdeck
