#include "kubernetes/exec_command.h"

#include "base/tr.h"

#include <QRegularExpression>

namespace gresdeck::kube {

Command enterContainer(const Scope &scope, const QString &pod, const QString &container,
                       const QStringList &words, bool hasTerminal)
{
    QStringList arguments{"exec", "pod/" + pod, "--container=" + container, "--stdin"};
    if (hasTerminal)
        arguments << "--tty";
    return kubectl(scope, arguments << "--" << words);
}

Result<> checkNames(const Scope &scope, const Entry &entry)
{
    static const QRegularExpression label(R"(\A[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?\z)");
    static const QRegularExpression subdomain(R"(\A([a-z0-9]([a-z0-9.-]{0,251}[a-z0-9])?)?\z)");
    static const QRegularExpression account(R"(\A(?!-)[^\s:/\p{Cc}]*\z)");
    const auto wrong = [](const QString &message) { return failure(ErrorKind::Input, message); };
    if (!scope.space.contains(label))
        return wrong(
            Tr::tr("“%1” is not a namespace: use small letters, digits and hyphens.").arg(scope.space));
    if (!entry.pod.contains(subdomain))
        return wrong(Tr::tr("“%1” is not a pod's name.").arg(entry.pod));
    if (!entry.user.contains(account))
        return wrong(Tr::tr("“%1” is not a user's name.").arg(entry.user));
    return {};
}

} // namespace gresdeck::kube
