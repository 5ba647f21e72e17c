#pragma once

#include "cluster/access.h"

#include <QWidget>

class QBoxLayout;

namespace gresdeck::ui {

/// One tab: a row of tools above its content. Pages know nothing of each other; they ask the console.
class Page : public QWidget
{
    Q_OBJECT

public:
    explicit Page(Cluster &cluster);

    /// Puts the cursor in the page's filter or search field.
    virtual void focusSearch() {}

    /// The user has asked for this job, here or on another page.
    virtual void showJob(const slurm::Job &) {}

signals:
    void shellRequested(const gresdeck::Place &place);

protected:
    Cluster &cluster() const { return m_cluster; }
    QBoxLayout *tools() const { return m_tools; }
    QBoxLayout *content() const { return m_content; }

private:
    Cluster &m_cluster;
    QBoxLayout *m_tools;
    QBoxLayout *m_content;
};

} // namespace gresdeck::ui
