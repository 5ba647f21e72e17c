#include "telemetry/health.h"

#include "base/tr.h"
#include "telemetry/health_rules.h"

namespace gresdeck::telemetry {
namespace {

constexpr double leastCoverage = 0.8;
constexpr int longestStepSeconds = 300;

std::optional<double> medianOf(std::vector<double> values)
{
    if (values.empty())
        return {};
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

/// Empty for a GPU whose job is not known.
QString teamOf(const HealthFacts &facts, const GpuSample &gpu)
{
    const QString job = facts.holders.value(gpu.node).job;
    return job.isEmpty() ? QString() : job + u'/' + gpu.name;
}

QHash<QString, Peers> peersByTeam(const HealthFacts &facts, HealthReport &report)
{
    QHash<QString, std::vector<double>> loads;
    QHash<QString, std::vector<double>> clocks;
    for (const GpuSample &gpu : facts.gpus.rows) {
        const QString team = teamOf(facts, gpu);
        if (team.isEmpty())
            continue;
        if (const auto load =
                Patient{facts, report, gpu}.spread(Metric::Utilization, facts.thresholds.lagFor))
            loads[team].push_back(load->median);
        if (gpu.smClockMhz)
            clocks[team].push_back(*gpu.smClockMhz);
    }
    QHash<QString, Peers> peers;
    for (auto it = loads.cbegin(); it != loads.cend(); ++it)
        peers.insert(it.key(), {medianOf(it.value()), medianOf(clocks.value(it.key()))});
    return peers;
}

QString whichOf(const QStringList &labels)
{
    return labels.size() <= 2 ? labels.join(", ") : Tr::tr("%1 GPUs").arg(labels.size());
}

} // namespace

bool Patient::hasBeenHeld(int seconds) const
{
    const QDateTime since = facts.holders.value(gpu.node).since;
    return since.isValid() && since.secsTo(gpu.takenAt) >= std::max(seconds, facts.thresholds.startUp);
}

std::optional<Spread> Patient::spread(Metric metric, int seconds) const
{
    const auto track = facts.history.tracks().constFind(gpu.key());
    if (track == facts.history.tracks().cend() || !gpu.value(metric))
        return {};
    const qint64 length = qint64(seconds) * 1000;
    const qint64 start = gpu.takenAt.toMSecsSinceEpoch() - length;
    Spread result{.min = INFINITY, .max = -INFINITY};
    std::vector<double> means;
    qint64 covered = 0;
    for (qsizetype index = track->stretches.size() - 1; index >= 0; --index) {
        const Stretch &stretch = track->stretches[index];
        if (const Cell &cell = stretch.cells[size_t(metric)]; !cell.isGap() && stretch.to > start) {
            result.min = std::min<double>(result.min, cell.min);
            result.max = std::max<double>(result.max, cell.max);
            means.push_back(cell.mean);
            covered += stretch.to - std::max(stretch.from, start);
        }
        if (stretch.from <= start) {
            // One sample of a coarse source says nothing of the time around it.
            if (means.size() < 2 || double(covered) < leastCoverage * double(length))
                return {};
            result.median = medianOf(std::move(means)).value_or(0);
            return result;
        }
    }
    return {};
}

bool Patient::hasLasted(const QString &sign, bool isThere, int seconds) const
{
    const QString key = sign + gpu.key();
    Streak streak = facts.streaks.value(key);
    const bool goesOn = streak.last.isValid() && streak.last.secsTo(gpu.takenAt) <= longestStepSeconds;
    if (isThere)
        streak = {goesOn ? streak.first : gpu.takenAt, gpu.takenAt};
    else if (!goesOn || streak.last.secsTo(gpu.takenAt) > seconds / 6)
        return false;
    report.streaks.insert(key, streak);
    return streak.first.secsTo(streak.last) >= seconds;
}

HealthReport examine(const HealthFacts &facts)
{
    HealthReport report;
    const QHash<QString, Peers> peers = peersByTeam(facts, report);
    std::vector<Patient> patients;
    patients.reserve(facts.gpus.rows.size());
    for (const GpuSample &gpu : facts.gpus.rows)
        patients.push_back({facts, report, gpu, peers.value(teamOf(facts, gpu))});

    for (const HealthRule &rule : healthRules(facts.thresholds)) {
        Finding finding{
            .id = rule.id, .severity = rule.severity, .explanation = rule.explanation, .fixes = rule.fixes};
        QStringList labels;
        QMap<QString, QStringList> labelsByObstacle;
        for (const Patient &patient : patients) {
            const GpuSample &gpu = patient.gpu;
            const Verdict verdict = rule.check(patient, facts.thresholds);
            if (!verdict) {
                labelsByObstacle[verdict.error()] << gpu.label();
            } else if (!verdict->isEmpty()) {
                labels << gpu.label();
                finding.evidence << Tr::tr("%1: %2").arg(gpu.label(), *verdict);
                finding.gpus << gpu.key();
                finding.nodes << gpu.node;
            }
        }
        if (!labels.isEmpty()) {
            finding.title = rule.title.arg(whichOf(labels));
            finding.nodes.removeDuplicates();
            report.findings << finding;
        }
        for (auto it = labelsByObstacle.cbegin(); it != labelsByObstacle.cend(); ++it)
            report.notChecked << Unchecked{rule.topic, Tr::tr("%1: %2").arg(whichOf(it.value()), it.key())};
    }
    return report;
}

} // namespace gresdeck::telemetry
