#include "base/file_system.h"

#include "base/script.h"
#include "base/text.h"
#include "base/tr.h"

#include <QRegularExpression>

namespace gresdeck {

QString awaitFileSystem()
{
    return script("base/await_file_system.sh");
}

std::optional<Error> hungFileSystem(const QByteArray &errors)
{
    static const QRegularExpression report(R"(^gresdeck-hung (\S+) (\S+) (.+)$)",
                                           QRegularExpression::MultilineOption);
    const auto mount = report.match(QString::fromUtf8(errors));
    if (!mount.hasMatch())
        return {};
    return Error{.kind = ErrorKind::Unreachable,
                 .message = Tr::tr("The file system at %1 (%2, from %3) does not answer.")
                                .arg(oneLine(mount.captured(3)), oneLine(mount.captured(2)),
                                     oneLine(mount.captured(1))),
                 .advice = Tr::tr(
                     "Its server may be down or overloaded. Try again later, or tell the administrators.")};
}

} // namespace gresdeck
