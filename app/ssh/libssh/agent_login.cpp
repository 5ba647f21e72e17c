#include "ssh/libssh/agent_login.h"

#include "base/logging.h"
#include "ssh/client/agent.h"

#include <QDataStream>

namespace gresdeck::ssh {
namespace {

QByteArray listingOf(const QByteArrayList &keys)
{
    QByteArray message;
    QDataStream stream(&message, QIODevice::WriteOnly);
    stream << quint8(agent::IdentitiesAnswer) << quint32(keys.size());
    for (const QByteArray &key : keys)
        stream << key << QByteArray("key");
    return message;
}

} // namespace

int AgentLogin::advance()
{
    if (m_stage == Stage::Unstarted) {
        m_stage = Stage::Waiting;
        agent::list(m_preferences.socketPath, this, [this](const QByteArrayList &held) {
            chooseKeys(held);
            qCDebug(logSsh) << "offering" << m_offered.size() << "of the agent's" << held.size() << "key(s)";
            startTry({});
        });
    }
    if (m_stage != Stage::Trying)
        return m_stage == Stage::Waiting ? SSH_AUTH_AGAIN : SSH_AUTH_DENIED;
    const int result = ssh_userauth_agent(m_session, nullptr);
    return result == SSH_AUTH_ERROR && ssh_is_connected(m_session) && forwardSignRequest() ? SSH_AUTH_AGAIN
                                                                                           : result;
}

void AgentLogin::chooseKeys(const QByteArrayList &held)
{
    m_held = held;
    const auto offer = [this](const QByteArray &blob) {
        // libssh would take a kind of key that it does not know for the end of the list.
        if (!m_offered.contains(blob) && keyFromBlob(blob))
            m_offered << blob;
    };
    for (const Certificate &certificate : std::as_const(m_preferences.certificates)) {
        for (const QByteArray &blob : held) {
            if (blob == certificate.blob || certificate.certifies(blob)) {
                m_keyOf.insert(certificate.blob, blob);
                offer(certificate.blob);
            }
        }
    }
    for (const QByteArray &blob : m_preferences.onlyThose ? m_preferences.keys : m_preferences.keys + held) {
        if (held.contains(blob))
            offer(blob);
    }
}

void AgentLogin::startTry(const QByteArray &signature)
{
    auto ends = m_offered.isEmpty() ? std::nullopt : platform::Socket::openPair();
    m_stage = ends ? Stage::Trying : Stage::Exhausted;
    if (ends) {
        m_hasSignature = !signature.isEmpty();
        m_requests = std::move(ends->first);
        m_requests.setNonBlocking();
        // Beyond these, libssh meets the end, and so never waits.
        m_requests.sendLast(agent::framed(listingOf(m_offered))
                            + (m_hasSignature ? agent::framed(signature) : QByteArray()));
        const platform::Socket earlier(std::exchange(m_sessionsEnd, ends->second.release()));
        ssh_set_agent_socket(m_session, socket_t(m_sessionsEnd));
    }
    emit needsAttention();
}

bool AgentLogin::forwardSignRequest()
{
    QDataStream requests(m_requests.receive());
    QByteArray request;
    for (QByteArray each; (requests >> each).status() == QDataStream::Ok;)
        request = each;
    QDataStream fields(request.mid(1));
    QByteArray key;
    fields >> key;
    const qsizetype position = m_offered.indexOf(key);
    if (!request.startsWith(agent::SignRequest) || position < (m_hasSignature ? 1 : 0))
        return false;

    m_offered.remove(0, position);
    m_stage = Stage::Waiting;
    request = char(agent::SignRequest) + agent::framed(m_keyOf.value(key, key)) + fields.device()->readAll();
    agent::sign(m_preferences.socketPath, request, this, [this](const QByteArray &signature) {
        if (signature.isEmpty()) {
            m_hasRefused = true;
            m_offered.removeFirst();
        }
        startTry(signature);
    });
    return true;
}

} // namespace gresdeck::ssh
