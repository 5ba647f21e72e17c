#pragma once

#include "cluster/background_task.h"

#include <QScrollArea>

class QVBoxLayout;

namespace gresdeck::ui {

/// A cluster's transfers and forwarded ports, newest first.
class ActivityPane : public QScrollArea
{
    Q_OBJECT

public:
    ActivityPane(Activities &activities, QWidget *parent);

signals:
    void emptied();

private:
    void add(Activity &activity);

    Activities &m_activities;
    QVBoxLayout *m_rows;
    int m_count = 0;
};

} // namespace gresdeck::ui
