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

    /// A service may listen on the node's network address, which the login node reaches, or only on its
    /// loopback address, which takes a login on the node.
    enum class Way { FromLoginNode, OnNode };

    void reach(QObject *context, const Opened &opened, const std::optional<Error> &otherWay = {});
    QString hostText() const;
    void fail(const Error &fromLoginNode, const Error &onNode);

    Cluster &m_cluster;
    NodeName m_node;
    Service m_service;
    Way m_way = Way::FromLoginNode;
    QDeadlineTimer m_mayAsk{
        0}; // Only a login that follows start() closely is one that the user has asked for.
    QTcpServer m_server;
};

} // namespace gresdeck
