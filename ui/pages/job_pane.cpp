#include "pages/job_pane.h"

#include "actions/container_sheet.h"
#include "actions/node_tools.h"
#include "actions/plan_sheet.h"
#include "base/text.h"
#include "base/tr.h"
#include "models/tables.h"
#include "widgets/banner.h"

#include <QMenu>

using namespace std::chrono_literals;

namespace gresdeck::ui {

JobPane::JobPane(Cluster &cluster)
    : m_cluster(cluster), m_shell(new SplitButton("shell", Tr::tr("Shell"), "terminal", Look::Primary)),
      m_attach(new SplitButton("attach", Tr::tr("Attach"), "container", Look::Normal)),
      m_inspect(new SplitButton("inspect", Tr::tr("SSH to the node"), "server", Look::Normal)),
      m_run(makeButton("runOnAll", Tr::tr("Run on all nodes"), "fan")),
      m_containers(makeButton("containers", Tr::tr("Containers…"), "container")),
      m_gpus(makeButton("showGpus", Tr::tr("GPUs"), "chart")),
      m_logs(makeButton("showLogs", Tr::tr("Logs"), "log")),
      m_cancel(makeButton("cancel", Tr::tr("Cancel…"), "close")), m_tools(new NodeTools(cluster)),
      m_obstacle(makeMutedLabel({}, Type::Caption)), m_banner(new Banner("attachBanner"))
{
    for (const auto &buttons : {QList<QWidget *>{m_shell, m_attach}, QList<QWidget *>{m_run, m_containers},
                                QList<QWidget *>{m_gpus, m_logs, m_cancel}}) {
        auto *row = makeLayout<QHBoxLayout>(nullptr, space::s);
        for (QWidget *button : buttons)
            row->addWidget(button, 1);
        actions()->addLayout(row);
    }
    setObstacle(m_cancel, cluster.checkWritable());
    m_obstacle->setWordWrap(true);
    actions()->addWidget(m_tools);
    actions()->addWidget(m_obstacle);
    actions()->addWidget(m_inspect);
    actions()->addWidget(m_banner);

    // Holding an arrow key down must not ask the controller about every job that it passes.
    m_settle.setSingleShot(true);
    m_settle.setInterval(400ms);
    m_settle.callOnTimeout(this, &JobPane::fetchDetail);
    connect(&cluster, &Cluster::reachable, this, [this] {
        if (m_detail && !*m_detail && m_detail->error().kind == ErrorKind::Unreachable)
            m_settle.start();
    });

    connect(m_shell, &SplitButton::triggered, this,
            [this](const QString &node) { emit shellRequested({.job = m_jobs.front(), .node = node}); });
    connect(m_attach, &SplitButton::triggered, this, &JobPane::attach);
    connect(m_inspect, &SplitButton::triggered, this, [this](const QString &node) {
        if (const auto place = besideJob(m_jobs.front(), node))
            emit shellRequested(*place);
    });
    connect(m_run, &QPushButton::clicked, this, [this] { emit runRequested(m_jobs.front()); });
    connect(m_containers, &QPushButton::clicked, this, [this] {
        auto *sheet = new ContainerSheet(m_cluster, m_jobs.front(), this);
        connect(sheet, &ContainerSheet::shellRequested, this, &JobPane::shellRequested);
        sheet->open();
    });
    connect(m_gpus, &QPushButton::clicked, this, [this] { emit gpusRequested(m_jobs.front()); });
    connect(m_logs, &QPushButton::clicked, this, [this] { emit logsRequested(m_jobs.front()); });
    connect(m_cancel, &QPushButton::clicked, this, [this] {
        QStringList ids;
        for (const slurm::Job &job : m_jobs)
            ids << job.id;
        proposeCancel(m_cluster, ids, this);
    });
}

void JobPane::setJobs(std::vector<slurm::Job> jobs)
{
    m_jobs = std::move(jobs);
    const bool isOne = m_jobs.size() == 1;
    const QString subject = isOne ? m_jobs.front().id + m_jobs.front().state : QString();
    if (std::exchange(m_subject, subject) != subject) {
        m_requests = std::make_unique<QObject>();
        m_detail.reset();
        m_isSearching = false;
        m_banner->hide();
        m_settle.start();
    }
    for (QWidget *widget :
         QList<QWidget *>{m_shell, m_attach, m_run, m_containers, m_gpus, m_logs, m_tools, badge()})
        widget->setVisible(isOne);
    if (isOne)
        showOne(m_jobs.front());
    else
        showMany();
}

void JobPane::showOne(const slurm::Job &job)
{
    setHeading(job.name, Tr::tr("Job %1").arg(job.id));
    badge()->setState(slurm::toneOf(job.state), slurm::stateLabel(job.state));

    const Result<> enterable = slurm::checkEnterable(job, m_cluster.site().user);
    const QString obstacle = enterable ? QString() : enterable.error().sentence();
    const bool mayInspect = !enterable && job.isRunning() && m_cluster.isOperator();
    m_obstacle->setText(mayInspect ? obstacle + u' ' + Place{.node = job.nodeList}.caveat(m_cluster.site())
                                   : obstacle);
    m_obstacle->setVisible(!enterable);
    m_inspect->setVisible(mayInspect);
    m_inspect->setChoices(Tr::tr("SSH to"), job.nodes());
    for (QWidget *way : QWidgetList{m_shell, m_attach, m_run, m_containers})
        setObstacle(way, obstacle);
    setObstacle(m_gpus, enterable && job.gpus == 0 ? Tr::tr("Job %1 has no GPUs.").arg(job.id) : obstacle);
    m_shell->setChoices(Tr::tr("Open a shell on"), job.nodes());
    m_attach->setChoices(Tr::tr("Attach to the container on"), job.nodes());

    m_tools->setWhereabouts({job.isRunning() ? job.nodes() : QStringList(),
                             m_detail && *m_detail ? (*m_detail)->files->workDir : QString()});

    const auto optionalTime = [](const QDateTime &time) {
        return time.isValid() ? timeText(time) : QString();
    };
    QList<Fact> facts{
        {Tr::tr("Reason"), job.reason},
        {Tr::tr("Array tasks"), job.tasks > 1 ? countText(job.tasks) : QString()},
        {Tr::tr("Nodes"), job.nodeList.isEmpty() ? countText(job.nodeCount) : job.nodeList},
        {Tr::tr("GPUs"), countText(job.gpus)},
        {Tr::tr("CPUs"), countText(job.cpus)},
        {Tr::tr("Memory"), memoryText(job.memoryMib)},
        {Tr::tr("Run time"), runTimeText(job, m_cluster.jobs().freshAge())},
        {Tr::tr("Limit"), job.timeLimitText()},
        {Tr::tr("Submitted"), timeText(job.submittedAt)},
        {job.isPending() ? Tr::tr("Expected") : Tr::tr("Started"), optionalTime(job.startsAt)},
        {Tr::tr("User"), job.user},
        {Tr::tr("Partition"), job.partition},
        {Tr::tr("Account"), job.account},
        {Tr::tr("QOS"), job.qos},
        {Tr::tr("Priority"), countText(job.priority)},
    };
    if (m_detail && *m_detail) {
        const slurm::JobFiles &detail = *(*m_detail)->files;
        facts += {{Tr::tr("Waits for"), detail.dependency},
                  {Tr::tr("Command"), detail.command, Type::Code},
                  {Tr::tr("Folder"), detail.workDir, Type::Code},
                  {Tr::tr("Output"), detail.outputPath, Type::Code},
                  {Tr::tr("Errors"), detail.errorPath == detail.outputPath ? QString() : detail.errorPath,
                   Type::Code}};
    } else if (m_detail) {
        facts << Fact{Tr::tr("Files"), m_detail->error().message};
    }
    setFacts(facts);
}

void JobPane::showMany()
{
    setHeading(Tr::tr("%n job(s)", nullptr, int(m_jobs.size())), Tr::tr("Select one job to get inside it."));
    m_obstacle->hide();
    m_inspect->hide();
    QMap<QString, qint64> countByState;
    for (const slurm::Job &job : m_jobs)
        countByState[job.state] += job.tasks;
    QList<Fact> facts;
    for (auto it = countByState.cbegin(); it != countByState.cend(); ++it)
        facts << Fact{slurm::stateLabel(it.key()), countText(it.value())};
    setFacts(facts);
}

void JobPane::fetchDetail()
{
    if (m_jobs.size() != 1)
        return;
    m_cluster.findJob(m_jobs.front().id, m_requests.get(), [this](const Result<slurm::Job> &detail) {
        m_detail = detail;
        showOne(m_jobs.front());
    });
}

void JobPane::attach(const QString &node)
{
    if (std::exchange(m_isSearching, true))
        return;
    const slurm::Job job = m_jobs.front();
    m_banner->present(Tone::Busy, {.message = Tr::tr("Looking for the job's containers…")});
    const auto conclude = [this, job](const Result<QList<slurm::Container>> &matches) {
        m_isSearching = false;
        if (!matches)
            return m_banner->present(Tone::Waiting, matches.error());
        m_banner->hide();
        offerContainers(job, *matches);
    };
    locate(m_cluster, job, Asking::Allowed, m_requests.get(),
           [this, node, conclude](const Result<slurm::Allocation> &allocation) {
               if (!allocation)
                   return conclude(failure(allocation.error()));
               chooseContainers(m_cluster, *allocation, {.node = node}, m_requests.get(), conclude);
           });
}

void JobPane::offerContainers(const slurm::Job &job, const QList<slurm::Container> &containers)
{
    const auto enter = [this, job](const slurm::Container &container) {
        emit shellRequested(Place::inside(job, container));
    };
    if (containers.size() == 1)
        return enter(containers.constFirst());

    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(asButtonText(Tr::tr("Containers on %1").arg(containers.constFirst().node)))
        ->setEnabled(false);
    for (const slurm::Container &container : containers)
        menu->addAction(icon("container"), asButtonText(container.name), this,
                        [enter, container] { enter(container); });
    menu->popup(m_attach->mapToGlobal(m_attach->rect().bottomLeft()));
}

} // namespace gresdeck::ui
