#pragma once

#include "cluster/kubernetes_feed.h"
#include "logs/source.h"

#include <QWidget>

class QComboBox;

namespace gresdeck::ui {

class Segments;

/// Chooses a pod, one of its containers, and its present run or the one before.
class PodLogPicker : public QWidget
{
    Q_OBJECT

public:
    explicit PodLogPicker(KubernetesFeed &kubernetes);

    /// Picks the container whose log matters most, and does not emit chosen().
    void setPod(const QString &name, bool isPrevious);

    /// Nothing while there is no pod to choose.
    std::optional<LogSource> source() const;
    QString role() const;
    bool isPrevious() const;

signals:
    void chosen();

private:
    void offerPods(const QString &chosen);
    void offerContainers();

    KubernetesFeed &m_kubernetes;
    QStringList m_offered;
    QComboBox *m_pod;
    QComboBox *m_container;
    Segments *m_run;
};

} // namespace gresdeck::ui
