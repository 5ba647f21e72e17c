#include "kubernetes/upgrade_sheet.h"

#include "base/tr.h"
#include "cluster/probe_runner.h"
#include "diagnosis/diagnosis_view.h"
#include "diagnosis/live/upgrade.h"
#include "widgets/sheet.h"

namespace gresdeck::ui {
namespace {

/// The major release after the cluster's. None where that is not known.
QString releaseAfter(const QString &running)
{
    const qsizetype index = diagnosis::knownReleases().indexOf(running.left(5));
    return index < 0 ? QString() : diagnosis::knownReleases().value(index + 1);
}

} // namespace

void checkUpgrade(Cluster &cluster, QWidget *parent)
{
    auto *sheet = new Sheet("upgradeSheet", parent);
    sheet->setTitle(Tr::tr("Before upgrading %1").arg(cluster.name()));
    sheet->backButton()->setText(Tr::tr("Close"));
    QPushButton *go = sheet->goButton();
    go->setText(Tr::tr("Check"));

    const QString &running = cluster.site().release;
    QLineEdit *release = makeField("upgradeRelease", Tr::tr("Such as 25.11"));
    release->setText(releaseAfter(running));
    release->setAccessibleName(Tr::tr("The release of Slurm to upgrade to"));
    release->setMaximumWidth(scaled(140));
    auto *row = makeLayout<QHBoxLayout>(nullptr, space::s);
    row->addWidget(
        makeLabel(running.isEmpty() ? Tr::tr("To Slurm") : Tr::tr("From Slurm %1 to").arg(running)));
    row->addWidget(release);
    row->addStretch();
    QLabel *note = makeMutedLabel();
    note->setObjectName("upgradeNote");
    note->setWordWrap(true);
    auto *view = new DiagnosisView(cluster);
    sheet->body()->addLayout(row);
    sheet->body()->addWidget(note);
    sheet->addScrolling(view);

    // An answer about one release must not stand under the name of another.
    const auto clear = [view, note] {
        view->expect({}, DiagnosisView::Extent::FindingsOnly);
        note->setText(Tr::tr("This only reads: the versions, slurm.conf and the pods' probes."));
    };
    const auto check = [&cluster, release, note, view, clear] {
        clear();
        const QString target = release->text().trimmed();
        if (const Result<> valid = diagnosis::checkRelease(target); !valid)
            return note->setText(target.isEmpty() ? valid.error().advice : valid.error().sentence());
        cluster.probes().forget();
        view->expect({}, DiagnosisView::Extent::Report);
        view->ask(std::bind_front(checkUpgradeTo, std::ref(cluster), target));
    };
    QObject::connect(release, &QLineEdit::textChanged, sheet, clear);
    QObject::connect(go, &QPushButton::clicked, sheet, check);
    QObject::connect(&cluster, &QObject::destroyed, sheet, [sheet] { delete sheet; });
    go->setDefault(true);
    release->setFocus();
    check();
    sheet->open();
}

} // namespace gresdeck::ui
