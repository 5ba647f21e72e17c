#include "diagnosis/why_panel.h"

#include "base/tr.h"

#include <QEvent>

namespace gresdeck::ui {

WhyPanel::WhyPanel(Cluster &cluster, QWidget *host) : DiagnosisView(cluster), m_cluster(cluster)
{
    // Holding an arrow key down must not ask the cluster about every row that it passes.
    m_settle.callOnTimeout(this, [this, host] {
        if (m_question && host->isVisible() && std::exchange(m_isDue, false))
            ask(m_question);
    });
    host->installEventFilter(this);
    connect(&cluster, &Cluster::refreshed, this, &WhyPanel::askSoon);
    connect(&cluster, &Cluster::stateChanged, this, [this] {
        if (m_cluster.state() == Cluster::State::Ready)
            askSoon();
    });
}

void WhyPanel::follow(const slurm::Job &job)
{
    const bool isTask = !job.arrayId().isEmpty() && job.tasks == 1;
    QString heading;
    if (job.isPending())
        heading = Tr::tr("Why is it waiting?");
    else if (job.hasFailed() || job.hasFailedStep)
        heading = isTask ? Tr::tr("Why did task %1 fail?").arg(job.id) : Tr::tr("Why did it fail?");
    // The ID of an array's waiting tasks changes whenever one of them starts.
    follow({job.id.section(u'[', 0, 0), job.state, job.reason, job.timeLimitText()}, heading,
           std::bind_front(explainJob, std::ref(m_cluster), job));
}

void WhyPanel::follow(const slurm::Node &node)
{
    // A busy node goes from mixed to allocated and back all day.
    const bool isOut = !node.takesJobs();
    follow({node.name, isOut ? node.stateText() : QString(), node.reason},
           isOut ? Tr::tr("Why does it take no jobs?") : QString(),
           std::bind_front(explainNode, std::ref(m_cluster), node));
}

void WhyPanel::follow(const QStringList &identity, const QString &heading, Question question)
{
    m_question = std::move(question);
    if (std::exchange(m_identity, identity) == identity)
        return;
    expect(heading, heading.isEmpty() ? Extent::FindingsOnly : Extent::Answer);
    askSoon();
}

void WhyPanel::askSoon()
{
    m_isDue = true;
    m_settle.start();
}

bool WhyPanel::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Show)
        m_settle.start();
    return false;
}

} // namespace gresdeck::ui
