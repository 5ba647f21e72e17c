#include "ssh/config.h"

#include "base/tr.h"
#include "ssh/pattern.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>
#include <QSysInfo>

#include <pwd.h>
#include <unistd.h>

namespace gresdeck::ssh {
namespace {

QString localUser()
{
    const passwd *entry = getpwuid(getuid());
    return entry ? QString::fromLocal8Bit(entry->pw_name) : qEnvironmentVariable("USER");
}

/// Replaces %h and its kin, and ${VARIABLE}.
QString expandTokens(const QString &text, const QHash<QChar, QString> &tokens)
{
    static const QRegularExpression token(R"(%(.)|\$\{(\w+)\})");
    QString result;
    qsizetype end = 0;
    for (const auto &match : token.globalMatch(text)) {
        result += text.sliced(end, match.capturedStart() - end);
        if (match.hasCaptured(2))
            result += qEnvironmentVariable(qPrintable(match.captured(2)));
        else if (match.capturedView(1) == u"%")
            result += u'%';
        else
            result += tokens.value(match.capturedView(1).front(), match.captured());
        end = match.capturedEnd();
    }
    return result + text.sliced(end);
}

void collectAliases(const ConfigFile &file, QStringList &aliases)
{
    static const QRegularExpression wildcard("[*?!]");
    for (const Directive &directive : file) {
        for (const ConfigFile &included : directive.included)
            collectAliases(included, aliases);
        for (const QString &name : directive.keyword == u"host" ? directive.arguments : QStringList()) {
            if (!name.contains(wildcard))
                aliases << name;
        }
    }
}

/// Walks the files for one destination. For each keyword, the first value wins.
class Resolver
{
public:
    Resolver(Destination destination, QStringList &warnings)
        : m_destination(std::move(destination)), m_warnings(warnings)
    {
    }

    Result<Host> resolve(const std::vector<ConfigFile> &files)
    {
        for (const ConfigFile &file : files)
            apply(file);
        if (m_wantsFinalPass) {
            m_finalName = hostName();
            for (const ConfigFile &file : files)
                apply(file);
        }
        return host();
    }

private:
    QString value(const QString &keyword) const { return m_values.value(keyword).arguments.value(0); }
    bool isOn(const QString &keyword) const
    {
        return QStringList{"yes", "true"}.contains(value(keyword), Qt::CaseInsensitive);
    }

    QString hostName() const
    {
        if (!m_finalName.isEmpty())
            return m_finalName;
        const QString &alias = m_destination.alias;
        return (m_values.contains("hostname") ? expandTokens(value("hostname"), {{u'h', alias}}) : alias)
            .toLower();
    }

    QString user() const
    {
        if (!m_destination.user.isEmpty())
            return m_destination.user;
        return m_values.contains("user") ? value("user") : localUser();
    }

    void apply(const ConfigFile &file)
    {
        bool active = true;
        for (const Directive &directive : file) {
            if (directive.keyword == u"host") {
                active = matchesPatterns(m_finalName.isEmpty() ? m_destination.alias : m_finalName,
                                         directive.arguments);
            } else if (directive.keyword == u"match") {
                active = matches(directive);
            } else if (active) {
                set(directive);
            }
        }
    }

    void set(const Directive &directive)
    {
        for (const ConfigFile &included : directive.included)
            apply(included);
        // ProxyJump and ProxyCommand compete for one place.
        const bool isProxy = directive.keyword == u"proxyjump" || directive.keyword == u"proxycommand";
        const QString keyword = isProxy ? QString("proxy") : directive.keyword;
        if (keyword == u"identityfile")
            m_identityFiles << directive.arguments.constFirst();
        else if (!m_values.contains(keyword))
            m_values.insert(keyword, directive);
    }

    bool matches(const Directive &directive)
    {
        const QHash<QString, QString> subjects{{"host", hostName()},
                                               {"originalhost", m_destination.alias.toLower()},
                                               {"user", user()},
                                               {"localuser", localUser()}};
        bool all = true;
        QString unsupported;
        for (qsizetype at = 0; at < directive.arguments.size(); ++at) {
            const bool negated = directive.arguments[at].startsWith(u'!');
            const QString criterion = directive.arguments[at].sliced(negated ? 1 : 0).toLower();
            bool holds = true;
            if (criterion == u"final" || criterion == u"canonical") {
                m_wantsFinalPass = m_wantsFinalPass || criterion == u"final";
                holds = !m_finalName.isEmpty();
            } else if (subjects.contains(criterion)) {
                const QString patterns = directive.arguments.value(++at);
                holds = matchesPatterns(
                    subjects[criterion],
                    (criterion.endsWith(u"host") ? patterns.toLower() : patterns).split(u','));
            } else if (criterion != u"all") {
                unsupported = criterion;
                ++at;
                continue;
            }
            all = all && holds != negated;
        }
        if (all && !unsupported.isEmpty()) {
            m_warnings << Tr::tr("%1: “Match %2” cannot be evaluated, so its block is skipped.")
                              .arg(directive.origin, unsupported);
        }
        return all && unsupported.isEmpty();
    }

    Result<Host> host() const
    {
        Host host{.alias = m_destination.alias,
                  .hostName = hostName(),
                  .user = user(),
                  .identitiesOnly = isOn("identitiesonly"),
                  .hostKeyAlias = value("hostkeyalias").toLower(),
                  .refusesUnknownKeys = isOn("stricthostkeychecking")};
        if (m_destination.port > 0) {
            host.port = m_destination.port;
        } else if (m_values.contains("port")) {
            host.port = value("port").toUShort();
            if (host.port == 0) {
                return failure(ErrorKind::Input,
                               Tr::tr("%1: “%2” is not a port.").arg(m_values["port"].origin, value("port")));
            }
        }
        if (const int seconds = value("connecttimeout").toInt(); seconds > 0)
            host.connectTimeout = std::chrono::seconds(seconds);
        if (const Directive proxy = m_values.value("proxy");
            value("proxy").compare(u"none", Qt::CaseInsensitive) != 0)
            (proxy.keyword == u"proxyjump" ? host.proxyJump : host.proxyCommand) = proxy.arguments.join(u' ');
        addPaths(host);
        return host;
    }

    void addPaths(Host &host) const
    {
        const QString machine = QSysInfo::machineHostName();
        const QString port = QString::number(host.port);
        const QByteArray hash = QCryptographicHash::hash(
            (machine + host.hostName + port + host.user).toUtf8(), QCryptographicHash::Sha1);
        const QHash<QChar, QString> tokens{
            {u'h', host.hostName},
            {u'n', host.alias},
            {u'k', host.hostKeyAlias.isEmpty() ? host.alias : host.hostKeyAlias},
            {u'p', port},
            {u'r', host.user},
            {u'u', localUser()},
            {u'i', QString::number(getuid())},
            {u'd', QDir::homePath()},
            {u'l', machine},
            {u'L', machine.section(u'.', 0, 0)},
            {u'C', QString::fromLatin1(hash.toHex())}};
        const auto expanded = [&tokens](QStringList paths) {
            paths.removeAll("none");
            for (QString &path : paths)
                path = expandTokens(expandTilde(path), tokens);
            paths.removeDuplicates();
            return paths;
        };
        const auto paths = [&](const QString &keyword, const QStringList &defaults) {
            return expanded(m_values.contains(keyword) ? m_values[keyword].arguments : defaults);
        };
        host.proxyJump = expandTokens(host.proxyJump, tokens);
        host.identityFiles = expanded(m_identityFiles);
        host.userKnownHosts = paths("userknownhostsfile", {"~/.ssh/known_hosts", "~/.ssh/known_hosts2"});
        host.globalKnownHosts =
            paths("globalknownhostsfile", {"/etc/ssh/ssh_known_hosts", "/etc/ssh/ssh_known_hosts2"});
        host.agentSocket = paths("identityagent", {"SSH_AUTH_SOCK"}).value(0);
        if (host.agentSocket == u"SSH_AUTH_SOCK" || host.agentSocket.startsWith(u'$'))
            host.agentSocket = qEnvironmentVariable(qPrintable(host.agentSocket.remove(u'$')));
    }

    Destination m_destination;
    QStringList &m_warnings;
    QHash<QString, Directive> m_values;
    QStringList m_identityFiles;
    bool m_wantsFinalPass = false;
    QString m_finalName; // Set during the pass that "Match final" asks for.
};

} // namespace

Result<Config> Config::load(const QString &path)
{
    const QString userDir = expandTilde("~/.ssh");
    QList<std::pair<QString, QString>> sources{{expandTilde(path), userDir}};
    if (path.isEmpty()) {
        sources = {{userDir + "/config", userDir}, {"/etc/ssh/ssh_config", "/etc/ssh"}};
        sources.removeIf([](const auto &source) { return !QFile::exists(source.first); });
    } else if (path == u"none") {
        sources.clear();
    }

    Config config;
    for (const auto &[source, includeDir] : std::as_const(sources)) {
        auto file = readConfigFile(source, includeDir);
        if (!file)
            return failure(file.error());
        config.m_files.push_back(std::move(*file));
    }
    return config;
}

QStringList Config::aliases() const
{
    QStringList aliases;
    for (const ConfigFile &file : m_files)
        collectAliases(file, aliases);
    aliases.removeDuplicates();
    return aliases;
}

Result<Host> Config::resolve(const Destination &destination, QStringList &warnings) const
{
    return Resolver(destination, warnings).resolve(m_files);
}

} // namespace gresdeck::ssh
