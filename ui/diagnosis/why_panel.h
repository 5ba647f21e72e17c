#pragma once

#include "diagnosis/diagnosis_view.h"
#include "widgets/settle_timer.h"

namespace gresdeck::ui {

/// The diagnosis in a detail pane. It asks once the selection has rested and `host` is in view, and again
/// only when the subject changes or the user refreshes.
class WhyPanel : public DiagnosisView
{
public:
    WhyPanel(Cluster &cluster, QWidget *host);

    // Call one of these with each new list.
    void follow(const slurm::Job &job);
    void follow(const slurm::Node &node);
    void followNothing() { follow({}, {}, {}); }

protected:
    bool eventFilter(QObject *, QEvent *event) override;

private:
    /// `identity` is the subject, and all about it that would change the answer. Where nothing seems wrong,
    /// there is no heading.
    void follow(const QStringList &identity, const QString &heading, Question question);
    void askSoon();

    Cluster &m_cluster;
    QStringList m_identity;
    Question m_question;
    bool m_isDue = false;
    SettleTimer m_settle;
};

} // namespace gresdeck::ui
