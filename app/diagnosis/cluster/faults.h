#pragma once

#include "diagnosis/cluster/checks.h"

namespace gresdeck::diagnosis {

/// What a command's complaint means. In the texts, %1 is the login node and %2 the daemon's host.
struct Fault {
    QString id;
    QString pattern;
    QString title;
    QString explanation;
    QString fix;
    Reach leaves = Reach::LoginNode;
};

QList<Fault> controllerFaults();
QList<Fault> accountingFaults();

} // namespace gresdeck::diagnosis
