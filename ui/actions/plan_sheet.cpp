#include "actions/plan_sheet.h"

#include "base/tr.h"
#include "cluster/action_runner.h"
#include "slurm/plans.h"
#include "widgets/banner.h"
#include "widgets/code_box.h"

namespace gresdeck::ui {

PlanSheet::PlanSheet(Cluster &cluster, Input input, MakePlan makePlan, QWidget *parent)
    : Sheet("planSheet", parent), m_cluster(cluster), m_makePlan(std::move(makePlan)),
      m_consequences(makeParagraph()), m_command(new CodeBox("planCommand")),
      m_outcome(new Banner("planOutcome"))
{
    body()->addWidget(m_consequences);
    if (input == Input::Reason) {
        m_reason = new QLineEdit;
        m_reason->setObjectName("reason");
        m_reason->setAccessibleName(Tr::tr("Reason"));
        m_reason->setPlaceholderText(Tr::tr("What is wrong? Everyone on the cluster can read this."));
        connect(m_reason, &QLineEdit::textChanged, this, &PlanSheet::review);
        auto *row = makeLayout<QHBoxLayout>(nullptr, space::m);
        row->addWidget(makeMutedLabel(Tr::tr("Reason")));
        row->addWidget(m_reason);
        body()->addLayout(row);
    }
    body()->addWidget(m_command);
    body()->addWidget(m_outcome);
    connect(goButton(), &QPushButton::clicked, this, &PlanSheet::run);
    connect(m_outcome, &Banner::actionRequested, this, &PlanSheet::review);

    setTitle(cluster.name());
    review();
    const bool isSafe = m_plan && m_plan->risk == Risk::Reversible;
    (m_reason || isSafe ? goButton() : backButton())->setDefault(true);
    (m_reason ? static_cast<QWidget *>(m_reason) : isSafe ? goButton() : backButton())->setFocus();
}

void PlanSheet::review()
{
    // Until a reason is typed, the command shows where it will go.
    const bool lacksReason = m_reason && m_reason->text().trimmed().isEmpty();
    const Result<Plan> plan = m_makePlan(lacksReason ? QString(u'…')
                                         : m_reason  ? m_reason->text()
                                                     : QString());
    m_plan = plan && !lacksReason ? std::optional(*plan) : std::nullopt;

    m_command->setVisible(plan.has_value());
    m_consequences->setVisible(plan.has_value());
    goButton()->setVisible(plan.has_value());
    goButton()->setEnabled(m_plan.has_value());
    backButton()->setText(Tr::tr("Back"));
    if (m_reason)
        m_reason->setEnabled(true);
    if (!plan)
        return m_outcome->present(Tone::Waiting, plan.error());

    m_outcome->hide();
    setTitle(Tr::tr("%1 on %2").arg(plan->title, m_cluster.name()));
    m_consequences->setText(plan->consequences.join(u'\n'));
    m_command->setText(plan->command.text());
    goButton()->setText(asButtonText(plan->title));
    setLook(goButton(), plan->risk == Risk::Destructive ? Look::Danger : Look::Primary);
}

void PlanSheet::run()
{
    m_isRunning = true;
    goButton()->setEnabled(false);
    backButton()->setEnabled(false);
    if (m_reason)
        m_reason->setEnabled(false);
    m_outcome->present(Tone::Busy, {.message = Tr::tr("Asking Slurm…")});
    ActionRunner::start(m_cluster, *m_plan, this, [this](const Result<> &outcome) { conclude(outcome); });
}

void PlanSheet::conclude(const Result<> &outcome)
{
    m_isRunning = false;
    if (outcome)
        m_outcome->present(Tone::Good, {.message = m_plan->success});
    else if (outcome.error().kind == ErrorKind::OutcomeUnknown)
        m_outcome->present(Tone::Waiting, outcome.error());
    else
        m_outcome->present(Tone::Failed, outcome.error(), Tr::tr("Review again"));
    goButton()->hide();
    backButton()->setText(Tr::tr("Close"));
    backButton()->setEnabled(true);
    backButton()->setFocus();
}

void PlanSheet::reject()
{
    if (!m_isRunning)
        Sheet::reject();
}

void proposeCancel(Cluster &cluster, const QStringList &jobIds, QWidget *parent)
{
    const auto makePlan = [&cluster, jobIds](const QString &) {
        return slurm::cancelPlan(cluster.jobs().rows(jobIds), cluster.site().user);
    };
    (new PlanSheet(cluster, PlanSheet::Input::None, makePlan, parent))->open();
}

void proposeDrain(Cluster &cluster, const QStringList &nodeNames, QWidget *parent)
{
    const auto makePlan = [&cluster, nodeNames](const QString &reason) {
        return slurm::drainPlan(cluster.nodes().rows(nodeNames), reason);
    };
    (new PlanSheet(cluster, PlanSheet::Input::Reason, makePlan, parent))->open();
}

void proposeResume(Cluster &cluster, const QStringList &nodeNames, QWidget *parent)
{
    const auto makePlan = [&cluster, nodeNames](const QString &) {
        return slurm::resumePlan(cluster.nodes().rows(nodeNames));
    };
    (new PlanSheet(cluster, PlanSheet::Input::None, makePlan, parent))->open();
}

} // namespace gresdeck::ui
