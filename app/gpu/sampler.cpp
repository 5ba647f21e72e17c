#include "gpu/sampler.h"

#include "base/tr.h"

#include <QRegularExpression>

namespace gresdeck::gpu {
namespace {

// A stuck driver makes nvidia-smi unkillable. So ask() waits for its pipe and not for the process, and starts
// no other until that pipe has closed.
// tell() tags every line, so that no process can be named like the end of a report.
// One unknown field fails a query with status 2, so the extras are those that the driver lists, and are
// dropped if it refuses them all the same.
// Requests that queued up behind a slow nvidia-smi are dropped, not answered in a burst.
// The job's end sends TERM, which is no failure. USR1 and USR2 are meant for the job's own steps.
constexpr char loop[] = R"sh(trap 'exit 0' TERM; trap '' USR1 USR2
ask() {
    out='' status=124
    [[ $late ]] && return 1
    [[ $stuck ]] && { read -r -N 999999 -t 0.1 _ <&3; (($? > 128)); } && return 1
    exec 3< <(exec </dev/null 2>&1; timeout -k 1 10 nvidia-smi "$@"; printf '\n%s' $?)
    read -r -N 999999 -t 12 out <&3
    if (($? > 128)); then stuck=1 out=''; else stuck='' status=${out##*$'\n'} out=${out%$'\n'*}; fi
    [[ $status == 124 || $status == 137 ]] && late=1
    [[ $status == 0 ]]
}
tell() { printf '%s\n' "@$1 ${out//$'\n'/$'\n'@$1 }"; }
known() { for field; do [[ $out == *\""$field"\"* ]] && printf ,%s "$field"; done; }
csv=--format=csv,noheader,nounits round=0 stuck='' probed='' quick='' slow='' minors=$4
echo
while read -r -t 15 _; do
    late='' rare=''
    if ((round % 5 == 0)); then
        [[ ! $probed ]] && ask --help-query-gpu && probed=1 quick=$(known $2) slow=$(known $3)
        [[ $minors ]] && ask -q && minors='' out=$(grep 'Minor Number' <<<"$out") && tell minor
        ((round % 30 == 0)) && ask -L && tell device
        ask --query-compute-apps=gpu_uuid,pid,used_gpu_memory,process_name $csv && tell process
        rare=$slow
        echo @slow
    fi
    until ask "--query-gpu=$1$quick$rare,name" $csv || [[ $status != 2 || ! $quick$rare ]]; do
        if [[ $rare ]]; then rare='' slow=''; else quick=''; fi
    done
    printf '@with %s\n%s\nend %s %s\n' "$quick$rare" "$out" "$status" "$SLURMD_NODENAME"
    round=$((round + 1))
    while read -r -t 0.01 _; do :; done
done
exit 0)sh";

constexpr qsizetype lineLimit = 4096;
constexpr qsizetype linesPerTagLimit = 512;

QString describeProblem(int status, const QString &words)
{
    if (status == 124 || status == 137)
        return Tr::tr("nvidia-smi does not answer. The driver may be stuck.");
    if (status == 127)
        return Tr::tr("nvidia-smi is not installed.");
    if (!words.isEmpty())
        return Tr::tr("nvidia-smi said: %1").arg(words);
    return status == 0 ? Tr::tr("nvidia-smi lists no GPUs.")
                       : Tr::tr("nvidia-smi failed with status %1.").arg(status);
}

} // namespace

Command samplerTask(Minors minors)
{
    const QStringList basic = sampledFields();
    return {.program = "bash",
            .arguments = {"-c", loop, "gresdeck-sampler", basic.first(basic.size() - 1).join(u','),
                          quickFields().join(u' '), slowFields().join(u' '),
                          minors == Minors::Read ? QString("minors") : QString()}};
}

bool NodeReport::hasMig() const
{
    return std::ranges::any_of(gpus, [](const GpuSample &gpu) { return gpu.isMig.value_or(false); });
}

QList<NodeReport> SamplerReader::feed(const QByteArray &bytes, const QDateTime &now)
{
    static const QRegularExpression form(
        R"(\A(?: *(\d+): )?+(?:end (\d+) (\S+)|@(minor|device|process|slow|with) ?(.*)|(.+))\z)");
    QByteArrayList lines = (m_partial + bytes).split('\n');
    m_partial = lines.takeLast().left(lineLimit);

    QList<NodeReport> reports;
    for (const QByteArray &line : std::as_const(lines)) {
        const auto match = form.match(QString::fromUtf8(line.left(lineLimit)));
        if (!match.hasMatch())
            continue;
        Rank &rank = m_ranks[match.captured(1)];
        if (match.hasCaptured(2))
            reports << rank.finish(match.captured(3), match.capturedView(2).toInt(), now);
        else if (QStringList &pending = rank.pending[match.captured(4)]; pending.size() < linesPerTagLimit)
            pending << match.captured(match.hasCaptured(4) ? 5 : 6);
    }
    return reports;
}

NodeReport SamplerReader::Rank::finish(const QString &node, int status, const QDateTime &now)
{
    const QHash<QString, QStringList> lines = std::exchange(pending, {});
    if (lines.contains("minor"))
        minorNumbers = parseMinorNumbers(lines["minor"]);
    if (lines.contains("device"))
        slices = parseDeviceList(lines["device"]);
    if (lines.contains("slow"))
        processes =
            lines.contains("process") ? std::optional(parseProcesses(lines["process"])) : std::nullopt;

    NodeReport report{.node = node, .minorNumbers = minorNumbers};
    const QStringList extras = lines["with"].value(0).split(u',', Qt::SkipEmptyParts);
    QString complaint;
    for (const QString &line : lines[QString()]) {
        if (const auto gpu = parseGpuRow(line, extras, gpus))
            report.gpus << *gpu;
        else if (const auto lost = parseLostGpu(line, gpus))
            report.gpus << *lost;
        else if (complaint.isEmpty())
            complaint = line;
    }
    if (status != 0 || report.gpus.isEmpty())
        report.problem = describeProblem(status, complaint);

    // A driver may also leave a lost GPU out, without a word.
    if (report.problem.isEmpty() && complaint.isEmpty()) {
        for (const GpuSample &gpu : std::as_const(gpus)) {
            if (!gpu.uuid.isEmpty() && std::ranges::count(report.gpus, gpu.uuid, &GpuSample::uuid) == 0)
                report.gpus << asLost(gpu);
        }
    }
    for (GpuSample &gpu : report.gpus) {
        gpu.node = node;
        gpu.takenAt = now;
        gpu.migSlices = slices.value(gpu.uuid);
        const bool hasProcesses = processes && !gpu.isLost && !gpu.uuid.isEmpty();
        gpu.processes = hasProcesses ? std::optional(processes->value(gpu.uuid)) : std::nullopt;
        remember(gpu);
    }
    return report;
}

void SamplerReader::Rank::remember(const GpuSample &gpu)
{
    const auto known = std::ranges::find_if(gpus, [&gpu](const GpuSample &each) {
        return each.uuid == gpu.uuid && each.node == gpu.node
               && (!gpu.uuid.isEmpty() || each.index == gpu.index);
    });
    if (known != gpus.end())
        *known = gpu;
    else if (gpus.size() < linesPerTagLimit)
        gpus << gpu;
}

} // namespace gresdeck::gpu
