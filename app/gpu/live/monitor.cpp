#include "gpu/live/monitor.h"

#include "base/tr.h"
#include "gpu/live/source_choice.h"

namespace gresdeck {

void GpuMonitor::open(const GpuSubject &subject)
{
    close(); // It stores its last samples, which the next source may read.
    m_subject = subject;
    m_isPaused = true;
    if (auto source = makeGpuSource(m_cluster, subject)) {
        m_source = std::move(*source);
        connect(m_source.get(), &GpuSource::changed, this, &GpuMonitor::changed);
    } else {
        m_refusal = source.error();
    }
    emit replaced();
    emit changed();
}

void GpuMonitor::close()
{
    const std::unique_ptr<GpuSource> last = std::move(m_source);
    m_checker.reset();
    m_subject = {};
    m_refusal.reset();
    emit replaced();
    emit changed();
}

GpuHealthChecker *GpuMonitor::checker()
{
    if (m_source && !m_checker)
        m_checker = std::make_unique<GpuHealthChecker>(m_cluster, *m_source, m_subject);
    return m_checker.get();
}

std::optional<Error> GpuMonitor::trouble() const
{
    if (!m_source)
        return m_refusal;
    return m_source->error() ? m_source->error() : m_source->nodeProblems();
}

void GpuMonitor::setRange(std::chrono::milliseconds length)
{
    const QDateTime end = isPast() ? m_subject.job->endedAt : QDateTime();
    if (m_source)
        m_source->setRange((end.isValid() ? end : m_cluster.now()) - length, end);
}

void GpuMonitor::setInView(bool isInView)
{
    if (!m_source || m_isPaused != isInView)
        return;
    if (isInView) {
        m_isPaused = false;
        return m_source->start(Prompting::Never);
    }
    const bool goesOn = isPast() || (m_subject.job && m_subject.job->user == m_cluster.site().user);
    // One that was cut off would otherwise start again by itself, unseen.
    m_isPaused = !goesOn && (!m_source->error() || m_source->error()->isPassing());
    if (m_isPaused)
        m_source->stop({.message = Tr::tr("Sampling pauses while the page is out of view.")});
}

} // namespace gresdeck
