#include "ssh/ssh_transport.h"
#include "support/lab.h"

#include <QDir>
#include <QProcess>
#include <QScopeGuard>

using namespace gresdeck;
using namespace gresdeck::testing;

namespace {

/// A transport to the test cluster, and the user who answers its questions.
struct Link {
    explicit Link(const ssh::Target &target, QList<Answer> answers = {})
        : user(std::move(answers)), transport(ssh::Route::plan(target).value(), user),
          opened(openTransport(transport))
    {
    }

    QByteArray output(const Command &command)
    {
        const auto reply = runOn(transport, command);
        return reply ? reply->output + reply->errors : complaint(reply).toUtf8();
    }

    ScriptedUser user;
    ssh::SshTransport transport;
    Result<> opened;
};

/// The cluster's configuration, with lines of our own in front.
ssh::Target configured(const QString &host, const QString &lines)
{
    return {.host = host,
            .configFile = writeFile("config", lines.toUtf8() + '\n' + readFile(lab::path("ssh_config")))};
}

QByteArray keygen(const QStringList &arguments)
{
    QProcess process;
    process.start("ssh-keygen", arguments);
    process.waitForFinished();
    return process.readAllStandardOutput();
}

QByteArray hostKey(const QString &host)
{
    return readFile(lab::path("keys/" + host + ".pub")).trimmed();
}

} // namespace

class TransportTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { isolate(); }

    void reachesEachHostOnlyThroughItsNeighbour()
    {
        QCOMPARE(Link(configured("bastion", {})).output({"hostname"}), "bastion\n");

        Link link(lab::target());
        VERIFY_OK(link.opened);
        QCOMPARE(link.output({"hostname"}), "login\n");
        QCOMPARE(link.output({.program = "hostname", .host = "gpu-02"}), "gpu-02\n");
        QCOMPARE(link.transport.describe({.host = "gpu-02"}),
                 "ssh -J alice@10.77.0.1,alice@10.77.1.2 alice@gpu-02");
        QVERIFY(link.user.asked.isEmpty());

        ssh::Target twoJumps = configured("gpu-01", {});
        twoJumps.jumps = "bastion,10.77.1.2";
        QCOMPARE(Link(twoJumps).output({"hostname"}), "gpu-01\n");
        VERIFY_CONTAINS(complaint(Link(configured("lab", "ProxyJump none")).opened), "lab cannot be reached");
    }

    void passesAnyTextAsOneArgument_data()
    {
        QTest::addColumn<QString>("account");
        QTest::newRow("bash") << "alice";
        QTest::newRow("tcsh") << "tess";
        QTest::newRow("zsh") << "zoe";
        QTest::newRow("fish") << "finn";
    }

    void passesAnyTextAsOneArgument()
    {
        QFETCH(QString, account);
        Link link(lab::target(account));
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

    void keepsStreamsAndStatusApartFromAChattyProfile()
    {
        lab::run("bob", "echo 'echo Welcome $RANDOM; echo Scratch is full >&2' >.bashrc");
        const auto tidy = qScopeGuard([] { lab::run("bob", "rm .bashrc"); });
        Link link(lab::target("bob"));
        Command command = script("test", "echo out; echo err >&2; exit 7");
        for (const auto &shield : {std::optional<QString>(), std::optional<QString>("")}) {
            command.onHangup = shield;
            const auto reply = runOn(link.transport, command);
            VERIFY_OK(reply);
            QCOMPARE(reply->output, "out\n");
            QCOMPARE(reply->errors, "err\n");
            QCOMPARE(reply->status, 7);
        }
    }

    void carriesBulkBothWaysAndHoldsBackWhenPaused()
    {
        Link link(lab::target());
        const QByteArray sent = QByteArray("0123456789abcde\n").repeated(2 << 20);
        QByteArray received;
        std::optional<Result<int>> status;
        const auto channel = link.transport.start({"cat"});
        connect(channel.get(), &Channel::output, this, [&](const QByteArray &bytes) { received += bytes; });
        connect(channel.get(), &Channel::finished, this, [&](const Result<int> &result) { status = result; });
        channel->setPaused(true);
        channel->write(sent);
        channel->closeInput();

        // Other commands go on meanwhile.
        QCOMPARE(link.output(script("test", "sleep 1; echo free")), "free\n");
        QVERIFY(received.size() < sent.size() / 4);
        channel->setPaused(false);
        EVENTUALLY(status);
        QCOMPARE(status->value_or(-1), 0);
        QVERIFY(received == sent);
    }

    void triesAgainToEndAProgramThatWasNotReadyForTheHangUp()
    {
        Link link(lab::target());
        const QString log = "hangup-" + randomToken();
        Command command =
            script("test", "echo up; until grep -qs second $1; do sleep 0.1; done; echo ended >>$1", {log});
        command.onHangup =
            QString("if [ -e %1 ]; then echo second; else echo first; fi >%1.new; mv %1.new %1").arg(log);
        auto channel = link.transport.start(command, PtySize{});
        connect(channel.get(), &Channel::output, this, [&channel] { channel.reset(); });
        EVENTUALLY(lab::run("alice", "cat " + log) == "second\nended");
    }

    void queuesCommandsBeyondMaxSessions()
    {
        Link link(lab::target());
        int succeeded = 0;
        for (int index = 0; index < 25; ++index)
            run(link.transport, {"sleep", {"0.5"}}, this,
                [&](const Result<Reply> &reply) { succeeded += reply ? 1 : 0; });
        EVENTUALLY(succeeded == 25);
    }

    void givesUpOnACommandThatTakesTooLong()
    {
        Link link(lab::target());
        VERIFY_CONTAINS(
            link.output({.program = "sleep", .arguments = {"3"}, .timeout = std::chrono::seconds(1)}),
            "did not answer within 1 second.");
    }

    void reportsALostConnectionAndOpensAgain()
    {
        Link link(lab::target());
        VERIFY_CONTAINS(link.output(script("test", "kill -9 $PPID; sleep 1")), "connection to lab was lost");
        VERIFY_CONTAINS(link.output({"true"}), "no connection");
        const auto reopened = openTransport(link.transport);
        VERIFY_OK(reopened);
        QCOMPARE(link.output({"hostname"}), "login\n");
    }

    void asksAboutEachUnknownHostKeyAndRemembersIt()
    {
        const QString file = writeFile("known", "# no line end");
        const ssh::Target target = configured("lab", "UserKnownHostsFile " + file);
        VERIFY_CONTAINS(complaint(Link(target).opened), "bastion is unknown, and was not accepted");
        QCOMPARE(readFile(file), "# no line end");

        Link trusting(target, {{}, {}, {}});
        QCOMPARE(trusting.output({.program = "hostname", .host = "gpu-01"}), "gpu-01\n");
        const QStringList hosts{"bastion", "login", "gpu-01"};
        QCOMPARE(trusting.user.asked.size(), hosts.size());
        for (qsizetype hop = 0; hop < hosts.size(); ++hop) {
            const QByteArray fingerprint =
                keygen({"-lf", lab::path("keys/" + hosts[hop] + ".pub")}).split(' ').value(1);
            QCOMPARE(trusting.user.asked[hop].text, "ssh-ed25519 " + asText(fingerprint));
        }

        // OpenSSH reads what we wrote, and we read what it hashes.
        keygen({"-H", "-f", file});
        QVERIFY(!readFile(file).contains("gpu-01"));
        QCOMPARE(Link(target).output({.program = "hostname", .host = "gpu-01"}), "gpu-01\n");
    }

    void judgesHostKeys_data()
    {
        QTest::addColumn<QByteArray>("knownHosts");
        QTest::addColumn<QString>("verdict");
        const QByteArray bastion = "10.77.0.1 " + hostKey("bastion") + '\n';
        const QByteArray login = "10.77.1.2 " + hostKey("login") + '\n';
        QTest::newRow("jump changed")
            << "10.77.0.1 " + hostKey("login") + '\n' + login << "key of bastion has changed";
        QTest::newRow("login changed")
            << bastion + "10.77.1.2 " + hostKey("bastion") << "key of lab has changed";
        QTest::newRow("revoked") << bastion + login + "@revoked * " + hostKey("login")
                                 << "key of lab is revoked";
        QTest::newRow("another kind on record") << bastion + "10.77.1.2 " + hostKey("login-ecdsa") << "";
        QTest::newRow("pattern, CRLF") << "\xef\xbb\xbf"
                                          "10.77.0.?\t"
                                              + hostKey("bastion") + "\r\n" + login
                                       << "";
    }

    void judgesHostKeys()
    {
        QFETCH(QByteArray, knownHosts);
        QFETCH(QString, verdict);
        const Link link(configured("lab", "UserKnownHostsFile " + writeFile("known", knownHosts)), {{}, {}});
        QCOMPARE(link.opened.has_value(), verdict.isEmpty());
        VERIFY_CONTAINS(complaint(link.opened), verdict);
        QVERIFY(link.user.asked.isEmpty());
    }

    void logsInWithAPassword_data()
    {
        QTest::addColumn<QString>("host");
        QTest::newRow("password") << "pat@bastion";
        QTest::newRow("keyboard-interactive") << "pat@bastion:2222";
        QTest::newRow("behind a jump") << "pat@lab";
    }

    void logsInWithAPassword()
    {
        QFETCH(QString, host);
        Link link(configured(host, {}), {{"wrong"}, {"correct horse"}});
        QCOMPARE(link.output({"whoami"}), "pat\n");
        QCOMPARE(link.user.asked.size(), 2);
        QVERIFY(link.user.asked[0].kind == Question::Kind::Password && !link.user.asked[0].isRepeat);
        QVERIFY(link.user.asked[1].isRepeat);
    }

    void unlocksAnEncryptedKey()
    {
        const QString key = writeFile("locked", readFile(lab::path("id_ed25519")));
        keygen({"-p", "-N", "open sesame", "-f", key});
        const QString config = writeFile("bare", "UserKnownHostsFile " + lab::path("known_hosts").toUtf8());

        Link link({.host = "alice@10.77.0.1", .keyFile = key, .configFile = config},
                  {{"wrong"}, {"open sesame"}});
        QCOMPARE(link.output({"whoami"}), "alice\n");
        QCOMPARE(link.user.asked.size(), 2);
        QCOMPARE(link.user.asked[1].subject, key);

        // No passphrase is asked for a key that the account does not take.
        const Link stranger({.host = "nobody@10.77.0.1", .keyFile = key, .configFile = config});
        VERIFY_CONTAINS(complaint(stranger.opened), "did not let nobody log in");
        QVERIFY(stranger.user.asked.isEmpty());
    }

    void usesTheAgentAndNeverForwardsIt()
    {
        const QString socket = QDir::home().filePath("agent");
        QProcess agent;
        agent.start("ssh-agent", {"-D", "-a", socket});
        const auto tidy = qScopeGuard([&agent] {
            qunsetenv("SSH_AUTH_SOCK");
            agent.terminate();
            agent.waitForFinished();
        });
        const ssh::Target target{.host = "10.77.1.2",
                                 .jumps = "10.77.0.1",
                                 .configFile =
                                     writeFile("bare", "User alice\nForwardAgent yes\nUserKnownHostsFile "
                                                           + lab::path("known_hosts").toUtf8())};
        VERIFY_CONTAINS(complaint(Link(target).opened), "No key and no SSH agent");

        EVENTUALLY(QFile::exists(socket));
        qputenv("SSH_AUTH_SOCK", QFile::encodeName(socket));
        QCOMPARE(QProcess::execute("ssh-add", {"-q", lab::path("id_ed25519")}), 0);
        QCOMPARE(Link(target).output(script("test", "echo ${SSH_AUTH_SOCK-none}")), "none\n");
    }

    void namesTheHopAndTheCause_data()
    {
        QTest::addColumn<QString>("host");
        QTest::addColumn<QString>("jumps");
        QTest::addColumn<QString>("cause");
        QTest::newRow("refused") << "bastion:23"
                                 << ""
                                 << "bastion refused the connection on port 23";
        QTest::newRow("refused behind a jump") << "lab:23"
                                               << ""
                                               << "lab refused the connection on port 23";
        QTest::newRow("no such name") << "nowhere.invalid"
                                      << "bastion"
                                      << "nowhere.invalid was not found";
        QTest::newRow("key rejected by the jump") << "lab"
                                                  << "nobody@bastion"
                                                  << "bastion did not let nobody log in";
    }

    void namesTheHopAndTheCause()
    {
        QFETCH(QString, host);
        QFETCH(QString, jumps);
        QFETCH(QString, cause);
        const Link link({.host = host, .jumps = jumps, .configFile = lab::path("ssh_config")});
        VERIFY_CONTAINS(complaint(link.opened), cause);
        QCOMPARE(link.opened.error().kind, ErrorKind::Unreachable);
    }
};

QTEST_GUILESS_MAIN(TransportTest)
#include "transport_test.moc"
