#pragma once

#include "settings/profile.h"

#include <QMenu>

namespace gresdeck::ui {

/// Opens from the cluster's name: the switcher, and what concerns a whole cluster or the application.
class ClusterMenu : public QMenu
{
    Q_OBJECT

public:
    explicit ClusterMenu(QWidget *window) : QMenu(window) {}

    /// Call when it is about to show.
    void fill(Cluster &current, const QList<const Cluster *> &open, const QList<Profile> &saved);

signals:
    void switchRequested(const QString &name);
    void connectRequested(const gresdeck::Profile &profile);
    void newRequested();
    void editRequested();
    void pollRateChosen(gresdeck::PollRate pollRate);
    void disconnectRequested();

private:
    void addPollRates(PollRate current);
};

} // namespace gresdeck::ui
