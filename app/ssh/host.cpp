#include "ssh/host.h"

#include "base/tr.h"

#include <QRegularExpression>

namespace gresdeck::ssh {

Result<Destination> Destination::parse(const QString &text)
{
    // The host is a name, an IPv6 address in brackets, or a bare one, which then has no port.
    static const QRegularExpression shape(
        R"(\A(?:ssh://)?(?:(\S+)@)?(?|([^\s@:\[\]-][^\s@:\[\]]*)|\[([^\s\]]+)\]|([\da-fA-F]*(?::[\da-fA-F.]*){2,})\z))"
        R"((?::(\d{1,5}))?\z)");
    const auto match = shape.match(text.trimmed());
    const int port = match.capturedView(3).toInt();
    if (!match.hasMatch() || port > 65535 || (match.hasCaptured(3) && port == 0)) {
        return failure(ErrorKind::Input, Tr::tr("“%1” is not a host.").arg(text),
                       Tr::tr("Write it as HOST, USER@HOST or USER@HOST:PORT."));
    }
    return Destination{.user = match.captured(1), .alias = match.captured(2), .port = port};
}

QString Host::knownAs() const
{
    if (!hostKeyAlias.isEmpty())
        return hostKeyAlias;
    return port == 22 ? hostName : QString("[%1]:%2").arg(hostName, QString::number(port));
}

QString Host::account() const
{
    if (port == 22)
        return user + u'@' + hostName;
    const QString name = hostName.contains(u':') ? u'[' + hostName + u']' : hostName;
    return user + u'@' + name + u':' + QString::number(port);
}

} // namespace gresdeck::ssh
