#include "support/link.h"

#include <QSignalSpy>

namespace gresdeck::testing {

void forEachClient(const QList<ssh::Client> &clients)
{
    QTest::addColumn<ssh::Client>("client");
    for (const ssh::Client client : clients)
        QTest::newRow(std::array{"built-in", "openssh", "local"}[size_t(client)]) << client;
}

ssh::Target configured(const QString &host, const QString &lines)
{
    QFETCH_GLOBAL(ssh::Client, client);
    const QByteArray text = lines.toUtf8() + "\nHost *\n" + readFile(lab::path("ssh_config"));
    return {.host = host, .configFile = writeFile("config-" + randomToken(), text), .client = client};
}

Link::Link(const ssh::Target &target, QList<Answer> answers)
    : user(std::move(answers)), transport(target, prompter)
{
    QObject::connect(&transport, &Transport::warned, [this](const QString &warning) { warnings << warning; });
    opened = openTransport(transport);
}

QByteArray Link::output(const Command &command)
{
    const auto reply = opened.and_then([&] { return runOn(transport, command); });
    return reply ? reply->output + reply->errors : complaint(reply).toUtf8();
}

void Link::drop()
{
    QSignalSpy closed(&transport, &Transport::closed);
    output(script("test", "kill -9 $PPID; sleep 1"));
    if (closed.isEmpty() && !closed.wait(patience))
        qFatal("The lost connection was not noticed.");
}

Listener::Listener(std::unique_ptr<Channel> started) : channel(std::move(started))
{
    connect(channel.get(), &Channel::connected, this, [this] { isConnected = true; });
    connect(channel.get(), &Channel::output, this, [this](const QByteArray &bytes) { output += bytes; });
    connect(channel.get(), &Channel::finished, this, [this](const Result<int> &result) { status = result; });
}

Command onNode(const QString &node, Command command)
{
    command.node = {node};
    command.prompting = Prompting::Allowed;
    return command;
}

} // namespace gresdeck::testing
