#pragma once

#include "access/port_forward.h"

#include <QWidget>

namespace gresdeck::ui {

/// What the tools below work on.
struct NodeLocation {
    QStringList nodes; ///< The first is the default.
    QString folder;    ///< On the cluster.
};

/// The buttons that forward a node's ports, copy files, and give its SSH commands.
class NodeTools : public QWidget
{
    Q_OBJECT

public:
    explicit NodeTools(Cluster &cluster);

    void setLocation(const NodeLocation &where);

private:
    NodeLocation m_where;
    QWidget *m_forward;
};

/// Opens a web service in the browser once it has answered.
void forwardPort(Cluster &cluster, const QString &node, const Service &service);

// Each opens a sheet.
void offerForward(Cluster &cluster, const NodeLocation &where, QWidget *parent);
void offerTransfer(Cluster &cluster, const NodeLocation &where, QWidget *parent);
void offerCommandLines(Cluster &cluster, const NodeLocation &where, QWidget *parent);

} // namespace gresdeck::ui
