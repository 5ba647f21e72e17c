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
    /// Something that the plan needs from the user.
    struct Input {
        QString name;
        QString label;
        QString hint;        ///< For typed text…
        QStringList choices; ///< …or instead, what there is to choose from.
    };
    /// It gets one value for each input, again whenever one changes.
    using MakePlan = std::function<Result<Plan>(const QStringList &values)>;

    PlanSheet(Cluster &cluster, const QList<Input> &inputs, MakePlan makePlan, QWidget *parent);

    /// Makes the plan anew, unless it has been run.
    void reconsider();

    /// While the command runs, the sheet stays, so that nobody misses a refusal.
    void reject() override;

signals:
    /// With the command's output.
    void succeeded(const QByteArray &output);

private:
    QStringList values() const;
    void review();
    void run();
    void conclude(const Result<QByteArray> &outcome);

    Cluster &m_cluster;
    MakePlan m_makePlan;
    std::optional<Plan> m_plan;
    bool m_isRunning = false;
    QWidgetList m_inputs;
    QLabel *m_consequences;
    CodeBox *m_command;
    Banner *m_outcome;
};

// Each opens the sheet for those nodes.
void proposeDrain(Cluster &cluster, const QStringList &nodeNames, QWidget *parent);
void proposeResume(Cluster &cluster, const QStringList &nodeNames, QWidget *parent);

} // namespace gresdeck::ui
