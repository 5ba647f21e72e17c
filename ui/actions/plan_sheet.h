#pragma once

#include "base/plan.h"
#include "cluster/cluster.h"
#include "widgets/sheet.h"

namespace gresdeck::ui {

class Banner;
class CodeBox;

/// Shows a change, with its exact command, before it is made, and its outcome after.
class PlanSheet : public Sheet
{
    Q_OBJECT

public:
    enum class Input { None, Reason };
    using MakePlan = std::function<Result<Plan>(const QString &reason)>;

    PlanSheet(Cluster &cluster, Input input, MakePlan makePlan, QWidget *parent);

    /// While the command runs, the sheet stays, so that nobody misses a refusal.
    void reject() override;

private:
    void review();
    void run();
    void conclude(const Result<> &outcome);

    Cluster &m_cluster;
    MakePlan m_makePlan;
    std::optional<Plan> m_plan;
    bool m_isRunning = false;
    QLineEdit *m_reason = nullptr;
    QLabel *m_consequences;
    CodeBox *m_command;
    Banner *m_outcome;
};

// Each opens the sheet for the given keys of the cluster's lists.
void proposeCancel(Cluster &cluster, const QStringList &jobIds, QWidget *parent);
void proposeDrain(Cluster &cluster, const QStringList &nodeNames, QWidget *parent);
void proposeResume(Cluster &cluster, const QStringList &nodeNames, QWidget *parent);

} // namespace gresdeck::ui
