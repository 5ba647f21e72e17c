#pragma once

#include "diagnosis/live/explain.h"

#include <QWidget>

class QLabel;
class QVBoxLayout;

namespace gresdeck::ui {

/// The answer to one "why?": the first finding in full and the others folded, and what was not checked.
/// It is hidden while it has nothing to say.
class DiagnosisView : public QWidget
{
    Q_OBJECT

public:
    /// Starts one of the functions of diagnosis/live/explain.h.
    using Question = std::function<void(QObject *context, const Explained &then)>;

    enum class Extent {
        FindingsOnly, ///< For what seems well. Without a finding, nothing shows, not even the wait.
        Answer,       ///< Also the wait, and what was not checked.
        Report,       ///< Also what passed.
    };

    explicit DiagnosisView(Cluster &cluster);

    /// Drops the last answer, and any that is on its way. An empty heading takes no room.
    void expect(const QString &heading, Extent extent);

    /// What is shown stays until the answer comes.
    void ask(const Question &question);
    void present(const Diagnosis &diagnosis);

signals:
    void answered(const gresdeck::Diagnosis &diagnosis);
    void applied();

private:
    void empty();
    void add(QWidget *part);

    Cluster &m_cluster;
    Extent m_extent = Extent::Answer;
    std::unique_ptr<QObject> m_request;
    QVBoxLayout *m_layout;
    QLabel *m_heading;
    QWidgetList m_parts;
};

} // namespace gresdeck::ui
