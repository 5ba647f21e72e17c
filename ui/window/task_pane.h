#pragma once

#include "cluster/background_task.h"

#include <QScrollArea>

class QVBoxLayout;

namespace gresdeck::ui {

/// A cluster's transfers and forwarded ports, newest first.
class TaskPane : public QScrollArea
{
    Q_OBJECT

public:
    TaskPane(BackgroundTasks &backgroundTasks, QWidget *parent);

signals:
    void emptied();

private:
    void add(BackgroundTask &task);

    BackgroundTasks &m_backgroundTasks;
    QVBoxLayout *m_rows;
    int m_count = 0;
};

} // namespace gresdeck::ui
