#include "window/identity.h"

#include "base/tr.h"
#include "cluster/cluster.h"
#include "widgets/controls.h"

namespace gresdeck::ui {

void addIdentity(QBoxLayout &header, const Cluster &cluster)
{
    // It is the first to give way where the header is crowded.
    auto *label = new ElidedLabel(Type::Body, QPalette::PlaceholderText);
    label->setObjectName("identity");
    header.addWidget(label, 100);
    auto *warning = new Badge;
    warning->setObjectName("rootBadge");
    warning->setState(Tone::Failed, Tr::tr("Acting as root"));
    warning->setToolTip(
        asToolTip(Tr::tr("kubectl exec lands as root, so jobs run as root and can change anyone's "
                         "files. Name a user under “Act as” in the connection settings.")));
    warning->hide();
    header.addWidget(warning);

    const auto update = [&cluster, label, warning] {
        const slurm::Site &site = cluster.site();
        const bool usesExec = !cluster.transport().checkJumps();
        const QString form = usesExec ? Tr::tr("%1 through kubectl  ·  Slurm %2") : Tr::tr("%1  ·  Slurm %2");
        label->setText(site.user.isEmpty() ? QString() : form.arg(site.user, site.release));
        label->setMaximumWidth(label->sizeHint().width() + 1);
        warning->setHidden(!usesExec || site.user != u"root");
    };
    QObject::connect(&cluster, &Cluster::stateChanged, label, update);
    // Shown before it has a parent, the warning would be a window.
    QMetaObject::invokeMethod(label, update, Qt::QueuedConnection);
}

} // namespace gresdeck::ui
