#pragma once

#include "cluster/background_task.h"
#include "cluster/cluster.h"

#include <QDeadlineTimer>
#include <QTcpServer>
#include <QUrl>

namespace gresdeck {

/// A program that listens on a node.
struct Service {
    QString name;
    int port = 0;

    /// It serves pages, and so does not mind a visit that only checks for it. A debugger would.
    bool isWeb = false;

    QUrl page; ///< The one to open, if not the first.

    static QList<Service> common();

    /// For an address that a program on `node` has printed, and that means that node itself.
    static std::optional<Service> behind(const QUrl &url, const QString &node);
};

/// Makes a node's port appear on this machine's loopback address, under the same number if that is free.
/// It outlasts a lost connection.
class PortForward : public BackgroundTask
{
    Q_OBJECT

public:
    /// Without a node, from the login node.
    PortForward(Cluster &cluster, const QString &node, Service service);

    void start() override;
    QString title() const override;
    QString status() const override;

    const Service &service() const { return m_service; }
    QUrl url() const;

signals:
    /// A web service has answered the check of start().
    void found();

private:
    using Opened = std::function<void(std::unique_ptr<Channel>)>;

    void reach(QObject *context, const Opened &opened, const std::optional<Error> &otherWay = {});
    QString hostText() const;
    void fail(const Error &fromLoginNode, const Error &onNode);

    Cluster &m_cluster;
    NodeName m_node;
    Service m_service;
    bool m_wasOnNode = false;   // The way that worked last.
    QDeadlineTimer m_mayAsk{0}; // The user has asked only for a login that follows start() closely.
    QTcpServer m_server;
};

} // namespace gresdeck
