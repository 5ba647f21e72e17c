#include "jobs/job_sections.h"

#include "base/tr.h"
#include "batch/live/scripts.h"
#include "cluster/queries.h"
#include "common/finding_view.h"
#include "gpu/live/source_choice.h"
#include "jobs/job_facts.h"
#include "logs/live/finder.h"
#include "logs/live/reader.h"

namespace gresdeck::ui {
namespace {

using slurm::Job;

constexpr qint64 logLines = 40;

/// For an array, the task that failed first, or else those that wait.
std::optional<Job> jobToDiagnose(const Job *row, const std::vector<Job> &jobs)
{
    if (!row || !row->isFolded())
        return row ? std::optional(*row) : std::nullopt;
    if (const Job *failed = slurm::firstFailure(jobs))
        return *failed;
    const auto waiting = std::ranges::find_if(jobs, &Job::isPending);
    return waiting != jobs.end() ? std::optional(*waiting) : std::nullopt;
}

} // namespace

JobSections::JobSections(Cluster &cluster, const QWidgetList &nodeButtons)
    : PaneSections("section",
                   {Tr::tr("Summary"), Tr::tr("Nodes"), Tr::tr("Steps"), Tr::tr("Script"), Tr::tr("Log")}),
      m_cluster(cluster)
{
    makeColumn(m_nodeButtons, space::s, {makeEvenRow(nullptr, space::s, nodeButtons), m_tools});
    m_log->setObjectName("jobLog");
    m_log->setAccessibleName(Tr::tr("The end of the log"));
    m_log->setFont(ui::font(Type::Code));
    for (QPlainTextEdit *text : QList<QPlainTextEdit *>{m_script, m_log}) {
        text->setReadOnly(true);
        text->setTabChangesFocus(true);
        text->setFrameShape(QFrame::NoFrame);
        text->setMinimumHeight(scaled(120));
        text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }

    auto *layout = makeColumn(this, space::m, {m_choice, makeDivider(), m_why, m_banner, m_note, m_facts});
    auto *evidence = makeLayout<QVBoxLayout>(nullptr, 0);
    addAll(layout, {m_nodeButtons, {m_script, 100}, {m_log, 100}, evidence, {spring, 1}});

    // The cause stands above the job's facts, and its evidence below them.
    connect(m_why, &DiagnosisView::answered, this, [this, evidence] {
        for (FindingView *finding : m_why->findChildren<FindingView *>())
            finding->moveEvidenceTo(*evidence);
    });
    connect(&cluster, &Cluster::refreshed, this, [this] {
        if (isVisible() && section() == Steps)
            m_settle.start();
    });
}

JobSections::Section JobSections::section() const
{
    return m_job && !m_job->isFolded() ? Section(m_choice->current()) : Summary;
}

void JobSections::setJobs(const Job *row, const std::vector<Job> &jobs)
{
    const std::optional<Job> before = std::exchange(m_job, row ? std::optional(*row) : std::nullopt);
    if (!row || !before || before->id != row->id || before->state != row->state) {
        reset();
        m_settle.start();
    } else if (!m_job->files) {
        m_job->files = before->files;
    }
    m_diagnosed = jobToDiagnose(row, jobs);
    explain();
    if (!row)
        return m_facts->setFacts(factsOf(jobs));
    const auto &queue = m_cluster.jobs().snapshot();
    m_dependants = queue ? slurm::dependantsOf(*row, *queue) : QStringList();
    tick();
}

void JobSections::tick()
{
    if (!m_job)
        return;
    m_tools->setLocation({m_job->isRunning() ? m_job->nodes() : QStringList(),
                          m_job->files ? m_job->files->workDir : QString()});
    if (section() != Summary)
        return;
    m_facts->setFacts(
        factsOf(*m_job, m_cluster.site().user, m_cluster.jobs().freshAge(), m_dependants, m_usage));
}

void JobSections::explain()
{
    if (m_diagnosed && section() == Summary)
        m_why->follow(*m_diagnosed);
    else
        m_why->followNothing();
}

void JobSections::reset()
{
    m_requests = std::make_unique<QObject>();
    m_usage.reset();
    m_choice->setVisible(m_job && !m_job->isFolded());
    m_nodeButtons->setVisible(section() == Nodes);
    for (QWidget *widget : QWidgetList{m_banner, m_script, m_log})
        widget->hide();
    m_facts->setFacts({});
    showNote(section() == Summary ? QString() : Tr::tr("Asking the cluster…"));
    tick();
}

void JobSections::load()
{
    m_settle.stop();
    if (!m_job || m_job->isFolded())
        return;
    if (section() == Summary && m_job->hasEnded()) {
        findGpuUsage(m_cluster, *m_job, m_requests.get(), [this](const Result<gpu::GpuUsage> &usage) {
            m_usage = usage ? std::optional(*usage) : std::nullopt;
            tick();
        });
    }
    if (m_job->files)
        return loadSection(*m_job);
    m_cluster.findJob(m_job->id, m_requests.get(), orReport([this](const Job &found) {
                          m_job->files = found.files;
                          tick();
                          loadSection(*m_job);
                      }));
}

void JobSections::loadSection(const Job &job)
{
    if (job.nodeList.isEmpty() && (section() == Nodes || section() == Steps))
        return showNote(job.hasEnded() ? Tr::tr("It never started.") : Tr::tr("It has not started yet."));
    if (section() == Nodes && job.hasEnded()) {
        showNote({});
        m_facts->setFacts({{Tr::tr("Ran on"), job.nodeList, Type::Code}});
    } else if (section() == Nodes) {
        readAllocation(m_cluster, job, m_requests.get(),
                       orReport([this](const auto &allocation) { m_facts->setFacts(factsOf(allocation)); }));
    } else if (section() == Steps) {
        readSteps(m_cluster, job, m_requests.get(), orReport([this](const auto &steps) {
                      showNote(steps.rows.empty() ? Tr::tr("Slurm lists no steps.") : QString());
                      m_facts->setFacts(factsOf(steps));
                  }));
    } else if (section() == Script) {
        findScript(m_cluster, job, m_requests.get(), orReport([this](const FoundScript &script) {
                       showNote(script.source);
                       m_script->setPlainText(script.text);
                       m_script->show();
                   }));
    } else if (section() == Log) {
        findLog(
            m_cluster, job, job.hasFailed() ? LogStream::Errors : LogStream::Output, m_requests.get(),
            [this](const Result<JobLog> &log) { log ? followLog(*log) : showNote(log.error().sentence()); });
    }
}

void JobSections::followLog(const JobLog &log)
{
    auto *reader = new LogReader(m_cluster, {log.path});
    reader->setParent(m_requests.get());
    connect(reader, &LogReader::changed, this, [this, reader, caveat = log.caveat] {
        const logs::LogBuffer &buffer = reader->buffer();
        const QString &path = reader->source().path;
        QStringList lines;
        for (qint64 row = std::max(buffer.begin(), buffer.end() - logLines); row < buffer.end(); ++row)
            lines << buffer.line(row);
        showNote(reader->error()                                ? reader->error()->sentence()
                 : reader->state() == LogReader::State::Missing ? missingLog(path).sentence()
                 : lines.isEmpty()                              ? Tr::tr("%1 is empty.").arg(path)
                                                                : caveat);
        m_log->setVisible(!lines.isEmpty());
        m_log->setPlainText(lines.join(u'\n'));
        m_log->moveCursor(QTextCursor::End);
    });
    // A later job may have taken the file over.
    connect(
        reader, &LogReader::startedOver, this,
        [this] {
            reset();
            load();
        },
        Qt::QueuedConnection);
    reader->start(Prompting::Never);
}

} // namespace gresdeck::ui
