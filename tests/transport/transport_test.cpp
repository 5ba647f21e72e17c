#include "kubernetes/exec/exec_transport.h"
#include "support/kube.h"
#include "support/link.h"

using namespace gresdeck;
using namespace gresdeck::testing;
using ssh::Client;

namespace {

bool isLocal()
{
    QFETCH_GLOBAL(std::optional<Client>, client);
    return client == Client::Local;
}

bool isKubectl()
{
    QFETCH_GLOBAL(std::optional<Client>, client);
    return !client;
}

/// The transport whose turn it is, to the login node as alice.
std::unique_ptr<Transport> makeTransport(Prompter &prompter)
{
    QFETCH_GLOBAL(std::optional<Client>, client);
    if (!client)
        return std::make_unique<kube::ExecTransport>(kubelab::scope(), kube::Entry{.user = "alice"});
    return std::make_unique<ssh::SshTransport>(
        ssh::Target{.host = "lab", .configFile = lab::path("ssh_config"), .client = *client}, prompter);
}

/// That transport, opened.
struct Line {
    /// Both streams, or the complaint.
    QByteArray output(const Command &command) const
    {
        const auto reply = opened.and_then([&] { return runOn(*transport, command); });
        return reply ? reply->output + reply->errors : complaint(reply).toUtf8();
    }

    ScriptedUser user;
    std::unique_ptr<Transport> transport = makeTransport(user);
    Result<> opened = openTransport(*transport);
};

/// An SSH server that the login node reaches. For this machine as the login node, that is the bastion.
QString neighbour()
{
    return isLocal() ? QString("bastion") : QString("gpu-02");
}

QString neighbourAddress()
{
    return isLocal() ? QString("10.77.0.1") : QString("gpu-02");
}

} // namespace

/// The contract of Transport and Channel, which every real transport must meet.
class TransportTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<std::optional<Client>>("client");
        QTest::newRow("built-in") << std::optional(Client::BuiltIn);
        QTest::newRow("openssh") << std::optional(Client::OpenSsh);
        QTest::newRow("local") << std::optional(Client::Local);
        QTest::newRow("kubectl") << std::optional<Client>();
    }

    void initTestCase() { isolate(); }

    void init()
    {
        if (isKubectl())
            NEEDS_KUBERNETES();
    }

    void runsNothingUntilItIsOpen()
    {
        ScriptedUser user;
        const auto transport = makeTransport(user);
        VERIFY_CONTAINS(complaint(runOn(*transport, {"true"})), "no connection");
        Listener tunnel(transport->openTunnel({.address = "localhost", .port = 22}));
        EVENTUALLY(tunnel.status);
        VERIFY_CONTAINS(complaint(*tunnel.status), "no connection");
    }

    void passesAnyTextAsOneArgument()
    {
        Line link;
        QStringList words{""};
        for (quint32 seed = 0; seed < 300; ++seed)
            words << awkwardText(seed);
        Command command{"printf", QStringList{"%s\\0"} + words};
        const QByteArray expected = words.join(QChar()).toUtf8() + '\0';
        QCOMPARE(link.output(command), expected);
        command.onHangup = "";
        QCOMPARE(link.output(command), expected);
        VERIFY_CONTAINS(link.output({"echo", {QString(u'a') + QChar()}}), "NUL");
    }

    void keepsStreamsAndStatusApart()
    {
        Line link;
        // 255 is also what ssh exits with when it fails.
        for (const int status : {0, 7, 255}) {
            for (const auto &shield : {std::optional<QString>(), std::optional<QString>("")}) {
                Command command =
                    script("test", "echo out; echo err >&2; exit $1", {QString::number(status)});
                command.onHangup = shield;
                const auto reply = runOn(*link.transport, command);
                VERIFY_OK(reply);
                QCOMPARE(reply->output, "out\n");
                QCOMPARE(reply->errors, "err\n");
                QCOMPARE(reply->status, status);
            }
        }
        QCOMPARE(runOn(*link.transport, {"no-such-program"}).value().status, 127);
        QVERIFY(!runOn(*link.transport, script("test", "kill -9 $$")));
    }

    void startsAtHomeWithTheGivenEnvironment()
    {
        Line link;
        link.transport->setEnvironment({{"SITE", "a b"}, {"OWN", "site's"}});
        Command command = script("test", R"([ "$PWD" = "$HOME" ] && echo "$SITE|$OWN|${SHELL-gone}")");
        command.environment = {{"OWN", "mine"}};
        QCOMPARE(link.output(command), "a b|mine|" + link.output({"printenv", {"SHELL"}}));
        command.unset = {"SHELL"};
        QCOMPARE(link.output(command), "a b|mine|gone\n");
    }

    void carriesBulkBothWaysAndHoldsBackWhenPaused()
    {
        Line link;
        const QByteArray sent = QByteArray("0123456789abcde\n").repeated(2 << 20);
        Listener cat(link.transport->start({"cat"}));
        qsizetype written = 0;
        connect(cat.channel.get(), &Channel::written, this, [&](qsizetype bytes) { written += bytes; });
        cat.channel->setPaused(true);
        cat.channel->write(sent);
        cat.channel->closeInput();

        // Other commands go on meanwhile.
        QCOMPARE(link.output(script("test", "sleep 1; echo free")), "free\n");
        QVERIFY(cat.output.size() < sent.size() / 4);
        QVERIFY(written < sent.size());
        cat.channel->setPaused(false);
        EVENTUALLY(cat.status);
        QCOMPARE(cat.status->value_or(-1), 0);
        QVERIFY(cat.output == sent);
        QCOMPARE(written, sent.size());
    }

    void givesALoginShellATerminal()
    {
        Line link;
        Listener shell(link.transport->start({}, PtySize{100, 30}));
        EVENTUALLY(!shell.output.isEmpty());
        shell.channel->write("stty size; echo $TERM\n");
        EVENTUALLY(shell.output.contains("30 100\r\nxterm-256color"));
        shell.channel->resize({90, 20});
        shell.channel->write(
            "until stty size | grep 90; do sleep 0.1; done; sh -c 'echo busy=$((6*7)); exec sleep 600'\n");
        EVENTUALLY(shell.output.contains("20 90\r\nbusy=42"));
        shell.channel->write("\x03");
        EVENTUALLY(shell.output.contains("^C"));
        // Neither ssh's escape sequence nor a process left in the background may get in the way.
        shell.channel->write("\n~.\nsleep 60 & exit 3\n");
        EVENTUALLY(shell.status);
        QCOMPARE(shell.status->value_or(-1), 3);
    }

    void closesTheInputOfAnAbandonedCommandAndDoesNotKillIt()
    {
        Line link;
        const QString note = "left-" + randomToken();
        Command command = script("test", "echo up; cat; echo more; sleep 0.3; echo calm >$1", {note});
        command.onHangup = "";
        auto channel = link.transport->start(command);
        connect(channel.get(), &Channel::output, this, [&channel] { channel.reset(); });
        EVENTUALLY(link.output({"cat", {note}}) == "calm\n");
    }

    void triesAgainToEndAProgramThatWasNotReadyForTheHangUp_data()
    {
        QTest::addColumn<bool>("hasPty");
        QTest::newRow("on a terminal") << true;
        QTest::newRow("on pipes") << false;
    }

    void triesAgainToEndAProgramThatWasNotReadyForTheHangUp()
    {
        QFETCH(bool, hasPty);
        Line link;
        const QString log = "hangup-" + randomToken();
        Command command =
            script("test", "echo up; until grep -qs second $1; do sleep 0.1; done; echo ended >>$1", {log});
        command.onHangup =
            QString("if [ -e %1 ]; then echo second; else echo first; fi >%1.new; mv %1.new %1").arg(log);
        auto channel = link.transport->start(command, hasPty ? std::optional(PtySize{}) : std::nullopt);
        connect(channel.get(), &Channel::output, this, [&channel] { channel.reset(); });
        EVENTUALLY(link.output({"cat", {log}}) == "second\nended\n");
    }

    void runsManyCommandsAtOnce()
    {
        Line link;
        int succeeded = 0;
        for (int index = 0; index < 25; ++index)
            run(*link.transport, {"sleep", {"0.3"}}, this,
                [&](const Result<Reply> &reply) { succeeded += reply ? 1 : 0; });
        EVENTUALLY(succeeded == 25);
    }

    void givesUpOnACommandThatTakesTooLong()
    {
        Line link;
        VERIFY_CONTAINS(
            link.output({.program = "sleep", .arguments = {"3"}, .timeout = std::chrono::seconds(1)}),
            "did not answer within 1 second.");
    }

    void reachesANode()
    {
        Line link;
        QCOMPARE(asText(link.output(onNode(neighbour()))), neighbour() + u'\n');
        VERIFY_CONTAINS(link.output(onNode("nowhere.invalid")), "nowhere.invalid was not found");
        for (const QString &name : QStringList{"-oProxyCommand=x", "a';id;'"})
            VERIFY_CONTAINS(link.output(onNode(name)),
                            isKubectl() ? name + " was not found" : QString("is not a host"));
    }

    void opensTunnels()
    {
        Line link;
        for (const Endpoint &endpoint :
             {Endpoint{{}, neighbourAddress(), 22}, Endpoint{{neighbour()}, "localhost", 22}}) {
            Listener sshd(link.transport->openTunnel(endpoint));
            sshd.channel->write("Hello?\n");
            EVENTUALLY(sshd.status);
            QVERIFY(sshd.isConnected && sshd.status->has_value());
            QVERIFY(sshd.output.startsWith("SSH-2.0"));
            VERIFY_CONTAINS(sshd.output, "Invalid SSH identification");
        }
        Listener nobody(link.transport->openTunnel({{}, neighbourAddress(), 23}));
        EVENTUALLY(nobody.status);
        QVERIFY(!nobody.isConnected);
        VERIFY_CONTAINS(complaint(*nobody.status), "Nothing listens on port 23");
    }
};

QTEST_GUILESS_MAIN(TransportTest)
#include "transport_test.moc"
