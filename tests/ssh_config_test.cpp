#include "ssh/route.h"
#include "support/testing.h"

#include <QDir>
#include <QProcess>
#include <QRandomGenerator>
#include <QStringEncoder>

using namespace gresdeck;
using namespace gresdeck::ssh;
using namespace gresdeck::testing;

namespace {

QString ours(const QString &file, const QString &alias)
{
    QStringList warnings;
    const auto host = Config::load(file).and_then(
        [&](const Config &config) { return config.resolve({.alias = alias}, warnings); });
    if (!host)
        return complaint(host);
    return QStringList{host->user, host->hostName, QString::number(host->port), host->proxyJump,
                       host->identityFiles.join(u',')}
        .join(u'|');
}

/// The same facts from "ssh -G", which only reads the configuration.
QString openSshs(const QString &file, const QString &alias)
{
    QProcess ssh;
    ssh.start("ssh", {"-G", "-F", file, alias});
    ssh.waitForFinished();
    QHash<QString, QStringList> values;
    for (const QString &line : asText(ssh.readAllStandardOutput()).split(u'\n')) {
        if (!line.contains("~/.ssh/id_"))
            values[line.section(u' ', 0, 0)] << line.section(u' ', 1);
    }
    QStringList facts;
    for (const QString &key : QStringList{"user", "hostname", "port", "proxyjump", "identityfile"})
        facts << values[key].join(u',');
    return facts.join(u'|');
}

QString routeOf(const QByteArray &config, const QString &host, const QString &jumps = {})
{
    const auto route = Route::plan({.host = host, .jumps = jumps, .configFile = writeFile("config", config)});
    if (!route)
        return complaint(route);
    QStringList hops;
    for (const Host &hop : route->hops)
        hops << hop.account();
    return (hops + route->warnings).join(u' ');
}

} // namespace

class SshConfigTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { isolate(); }

    void agreesWithOpenSshOnRandomConfigurations()
    {
        const QString included = writeFile("more.conf", "Port 77\nHost b*\n  User included\nHost none\n");
        const QStringList lines{"Host a",
                                "Host * !a",
                                "Host ? bb",
                                "Host *.example",
                                "Host A",
                                "Match all",
                                "Match host *.example",
                                "Match originalhost a,bb",
                                "Match !user u1",
                                "Match final host b*",
                                "User u1",
                                "user=u2",
                                "USER = \"u 3\" # comment",
                                "HostName %h.example",
                                "HostName BB",
                                "Port 2200",
                                "ProxyJump j1,j2",
                                "ProxyJump none",
                                "ProxyCommand nc x 22",
                                "IdentityFile /k/1",
                                "\tIdentityFile '/k/with space'",
                                "Include " + included,
                                "# Host a"};
        for (quint32 seed = 0; seed < 150; ++seed) {
            QRandomGenerator random(seed);
            QString config;
            for (int count = 0; count < 10; ++count)
                config += lines[random.bounded(lines.size())] + u'\n';
            const QString file = writeFile("random", config.toUtf8());
            const QString alias = QStringList{"a", "b", "bb"}[random.bounded(3)];
            const QString expected = openSshs(file, alias);
            QVERIFY2(ours(file, alias) == expected,
                     qPrintable(config + alias + u'\n' + ours(file, alias) + u'\n' + expected));
        }
    }

    void readsAFileHoweverItWasSaved()
    {
        const QString clean = "Host a\n  User zoë\n  HostName h\n";
        const QByteArrayList variants{
            clean.toUtf8(), "\xef\xbb\xbf" + QString(clean).replace("\n", "\r\n").toUtf8(),
            QString(clean).replace(u'\n', u'\r').trimmed().toUtf8(),
            QString(clean).replace(u' ', QChar::Nbsp).toUtf8(),
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(clean)};
        for (const QByteArray &variant : variants)
            QCOMPARE(routeOf(variant, "a"), "zoë@h");
    }

    void plansRoutes()
    {
        const QByteArray config = "User u\nHost c\nProxyJump b\nHost b\nProxyJump me@a:2222\n";
        QCOMPARE(routeOf(config, "c"), "me@a:2222 u@b u@c");
        QCOMPARE(routeOf(config, "x@c:23", "z,b"), "u@z u@b x@c:23");
        QCOMPARE(routeOf(config, "c", "none"), "u@c");
        QCOMPARE(routeOf(config, "me@corp@[::1]:2"), "me@corp@[::1]:2");
        VERIFY_CONTAINS(routeOf("User u\nHost slurm-*\nProxyJump slurm-login", "slurm-1"),
                        "u@slurm-login u@slurm-1 slurm-login is configured to jump through itself");
    }

    void refusesWhatItCannotFollow()
    {
        VERIFY_CONTAINS(routeOf("Host a\nProxyJump b\nHost b\nProxyJump a", "a"), "circle: a → b → a");
        VERIFY_CONTAINS(routeOf("ProxyCommand nc %h %p", "a"), "ProxyCommand");
        VERIFY_CONTAINS(routeOf("User u\nMatch exec true\nProxyJump x", "a"),
                        "u@a " + QDir::homePath() + "/config:2: “Match exec”");
        VERIFY_CONTAINS(routeOf("\nPort many", "a"), "config:2: “many” is not a port");
        VERIFY_CONTAINS(routeOf("User \"open", "a"), "config:1: a quotation mark");
        VERIFY_CONTAINS(routeOf("Include ~/config", "a"), "includes itself");
        for (const QString &host : QStringList{"", "a b", "a:0", "a:99999", "-oProxyCommand=x"})
            VERIFY_CONTAINS(routeOf("", host), "is not a host");
    }

    void offersTheNamedHosts()
    {
        writeFile(".ssh/conf.d/1", "Host inner");
        QCOMPARE(Config::load(writeFile("config", "Host a *.x !b c\nInclude conf.d/*\nHost a"))->aliases(),
                 QStringList({"a", "c", "inner"}));
    }
};

QTEST_GUILESS_MAIN(SshConfigTest)
#include "ssh_config_test.moc"
