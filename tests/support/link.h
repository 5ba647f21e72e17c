#pragma once

#include "settings/keychain.h"
#include "ssh/ssh_transport.h"
#include "support/lab.h"

Q_DECLARE_METATYPE(gresdeck::ssh::Client)

namespace gresdeck::testing {

/// Call from initTestCase_data(), to run each test once for each client.
void forEachClient(const QList<ssh::Client> &clients);

/// A host of the test cluster, through the client whose turn it is, with `lines` before its configuration.
ssh::Target configured(const QString &host, const QString &lines = {});

/// A transport that has been opened, or has failed to, and the user who answers its questions.
struct Link {
    explicit Link(const ssh::Target &target, QList<Answer> answers = {});

    /// Both streams, or the complaint.
    QByteArray output(const Command &command);

    /// Ends the login node's side of the connection, and waits until that is noticed.
    void drop();

    ScriptedUser user;
    KeychainPrompter prompter{user};
    ssh::SshTransport transport;
    QStringList warnings;
    Result<> opened;
};

/// Keeps all that a channel emits.
struct Listener : QObject {
    explicit Listener(std::unique_ptr<Channel> started);

    std::unique_ptr<Channel> channel;
    QByteArray output;
    bool isConnected = false;
    std::optional<Result<int>> status;
};

/// A command that the user has asked for, on a compute node.
Command onNode(const QString &node, Command command = {"hostname"});

} // namespace gresdeck::testing
