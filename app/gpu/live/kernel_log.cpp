#include "gpu/live/kernel_log.h"

#include "base/script.h"
#include "base/text.h"
#include "base/tr.h"

namespace gresdeck {

slurm::Query<QList<gpu::XidEvent>> findXids(const NodeName &node)
{
    Command command = script("gresdeck-xids", script("gpu/live/xids.sh"));
    command.node = node;
    command.timeout = std::chrono::seconds(30);
    return {command, [](const QByteArray &output) -> Result<QList<gpu::XidEvent>> {
                if (output.startsWith("open\n"))
                    return gpu::parseXids(output);
                if (!output.startsWith("closed\n"))
                    return failure(slurm::unexpectedOutput(output));
                const QString words = oneLine(QString::fromUtf8(output).section(u'\n', 1).trimmed());
                return failure(ErrorKind::Refused, Tr::tr("Neither dmesg nor the journal can be read."),
                               words);
            }};
}

} // namespace gresdeck
