#include "cli/invocation.h"

namespace gresdeck::cli {

int report(const Error &error)
{
    tell(error.sentence());
    if (error.cause == Cause::NeedsOpenSsh)
        tell(Tr::tr("To use it, add --openssh."));
    if (error.cause == Cause::NotRecorded)
        tell(Tr::tr("To go ahead without a record, add --no-record."));
    if (!error.message.contains(error.detail)) {
        for (const QString &line : error.detail.split(u'\n', Qt::SkipEmptyParts))
            tell("  " + line);
    }
    return error.kind == ErrorKind::Unreachable || error.kind == ErrorKind::OutcomeUnknown ? NoConnection
                                                                                           : Failure;
}

} // namespace gresdeck::cli
