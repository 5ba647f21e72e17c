#pragma once

#include "cluster/cluster.h"
#include "gpu/prometheus.h"

#include <QNetworkAccessManager>
#include <QPointer>
#include <QTcpServer>

namespace gresdeck {

/// Fails, with the reason, for settings that cannot work or would expose the token.
[[nodiscard]] Result<> checkPrometheus(const PrometheusSite &site);

/// Sends queries to the cluster's Prometheus, directly or from the login node.
class PrometheusClient : public QObject
{
public:
    /// In bytes, once unpacked.
    static constexpr qint64 replyLimit = 64 << 20;

    explicit PrometheusClient(Cluster &cluster);

    /// One after the other, until one fails. Destroying the context cancels them, and must come before
    /// destroying the client.
    void post(const QList<gpu::prometheus::Request> &requests, QObject *context,
              const Handler<QByteArrayList> &handler);

private:
    struct Round;

    Result<QNetworkRequest> prepare(const QString &token);
    void postNext(const std::shared_ptr<Round> &round);
    void forward(QTcpSocket *socket);
    Error explain(const QNetworkReply &reply, const QByteArray &body) const;

    Cluster &m_cluster;
    PrometheusSite m_site;
    QUrl m_url;
    QString m_token;
    QNetworkAccessManager m_network;
    QTcpServer m_tunnelServer; // To the tunnel, since Qt's client can only dial an address.
    QPointer<QNetworkReply> m_reply;
    std::optional<Error> m_tunnelError;
};

} // namespace gresdeck
