#include "cli/invocation.h"

#include "base/tr.h"
#include "cli/output.h"

namespace gresdeck::cli {

Invocation::Invocation(Cluster &cluster, const QCommandLineParser &options, QStringList words)
    : cluster(cluster), options(options), operands(options.positionalArguments().mid(1)),
      words(std::move(words))
{
}

void Invocation::finish(int status)
{
    QCoreApplication::exit(status);
}

void Invocation::fail(const Error &error)
{
    finish(report(error));
}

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
