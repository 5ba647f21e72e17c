#include "transport/prompter.h"

#include "base/tr.h"

#include <QRegularExpression>

namespace gresdeck {

QString Question::wording() const
{
    switch (kind) {
    case Kind::HostKey:
        return Tr::tr("This computer does not know the host key of %1. Trust it only if the fingerprint "
                      "is the one that your site publishes.")
            .arg(subject);
    case Kind::Password:
        return isRepeat ? Tr::tr("That password was rejected. Password for %1:").arg(subject)
                        : Tr::tr("Password for %1:").arg(subject);
    case Kind::Passphrase:
        return isRepeat ? Tr::tr("That passphrase is wrong. Passphrase for the key %1:").arg(subject)
                        : Tr::tr("Passphrase for the key %1:").arg(subject);
    case Kind::Challenge:
        return isRepeat ? Tr::tr("That was rejected. %1 asks: %2").arg(subject, text)
                        : Tr::tr("%1 asks: %2").arg(subject, text);
    case Kind::Notice:
        return Tr::tr("Logging in to %1: %2").arg(subject, text);
    }
    return {};
}

bool asksForPassword(const QString &prompt)
{
    static const QRegularExpression plain(R"(\A(\S+'s )?password( for \S+)?:\s*\z)",
                                          QRegularExpression::CaseInsensitiveOption);
    return plain.match(prompt).hasMatch();
}

} // namespace gresdeck
