#include "gpu/live/kernel_log.h"

#include "base/text.h"
#include "base/tr.h"

namespace gresdeck {
namespace {

// Each code on each GPU has its own allowance, so that a storm of one cannot push out another.
// The GPUs' addresses come from sysfs, which answers even when the driver is stuck.
constexpr char readXids[] = R"sh(export LC_ALL=C TZ=UTC
if ! log=$(dmesg --time-format=iso 2>&1) || [ -z "$log" ]; then
  problem=$(printf '%s\n' "$log" | head -n 1)
  log=$(journalctl --quiet --dmesg --lines=20000 --output=short-iso 2>/dev/null)
  [ -n "$log" ] || { printf 'closed\n%s\n' "$problem"; exit 0; }
fi
echo open
ls /sys/bus/pci/drivers/nvidia 2>/dev/null | sed -n 's/^[[:xdigit:]]*:/gpu &/p'
printf '%s\n' "$log" | grep -aF 'NVRM: Xid' | cut -c -300 | tac |
  awk 'match($0, /Xid \([^)]*\): [0-9]+/) && ++seen[substr($0, RSTART, RLENGTH)] <= 100 && ++all <= 2000')sh";

} // namespace

slurm::Query<QList<gpu::XidEvent>> findXids(const NodeName &node)
{
    Command command = script("gresdeck-xids", readXids);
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
