#pragma once

#include "cluster/cluster.h"

class QWidget;

namespace gresdeck::ui {

struct ScriptFile {
    QByteArray bytes;
    QString remotePath; ///< One of the two is set.
    QString localPath;
};

// Each asks for a file and reads it. If the user backs out, the handler is not called.
void chooseLocalScript(QWidget *parent, const Handler<ScriptFile> &handler);
void chooseRemoteScript(Cluster &cluster, QWidget *parent, const Handler<ScriptFile> &handler);

} // namespace gresdeck::ui
