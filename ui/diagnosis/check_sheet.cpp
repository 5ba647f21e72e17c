#include "diagnosis/check_sheet.h"

#include "base/text.h"
#include "base/tr.h"
#include "cluster/probe_runner.h"
#include "diagnosis/bundle_sheet.h"
#include "diagnosis/diagnosis_view.h"
#include "widgets/sheet.h"

namespace gresdeck::ui {
namespace {

QString tallyOf(const Diagnosis &diagnosis)
{
    const int problems = int(std::ranges::count_if(
        diagnosis.findings, [](const Finding &finding) { return finding.severity > Severity::Info; }));
    QStringList parts{problems == 0 ? Tr::tr("No problem found")
                                    : Tr::tr("%n problem(s)", nullptr, problems)};
    if (!diagnosis.notChecked.isEmpty())
        parts << Tr::tr("%1 not checked").arg(diagnosis.notChecked.size());
    parts << Tr::tr("%1 passed").arg(diagnosis.passed.size()) << timeText(QDateTime::currentDateTimeUtc());
    return parts.join("  ·  ");
}

} // namespace

void showClusterCheck(Cluster &cluster, QWidget *parent)
{
    auto *sheet = new Sheet("checkSheet", parent);
    sheet->setTitle(Tr::tr("Health check of %1").arg(cluster.name()));
    sheet->backButton()->setText(Tr::tr("Close"));
    sheet->backButton()->setFocus();
    QPushButton *again = sheet->goButton();
    again->setText(Tr::tr("Check again"));
    setLook(again, Look::Normal);
    QLabel *tally = makeMutedLabel();
    tally->setObjectName("checkTally");
    auto *view = new DiagnosisView(cluster);
    sheet->body()->addWidget(tally);
    sheet->addScrolling(view);
    QPushButton *bundle = makeButton("clusterBundle", Tr::tr("Support bundle…"), "bundle");
    sheet->addSideButton(bundle);
    QObject::connect(bundle, &QPushButton::clicked, sheet,
                     [&cluster, sheet] { offerBundle(cluster, {}, sheet); });

    const auto check = [&cluster, view, tally, again] {
        again->setEnabled(false);
        tally->setText(Tr::tr("The checks change nothing, apart from a temporary file of their own."));
        cluster.probes().forget();
        view->expect({}, DiagnosisView::Extent::Report);
        view->ask(std::bind_front(checkCluster, std::ref(cluster)));
    };
    QObject::connect(view, &DiagnosisView::answered, sheet, [tally, again](const Diagnosis &diagnosis) {
        tally->setText(tallyOf(diagnosis));
        again->setEnabled(true);
    });
    // A closed cluster would only repeat its last error.
    QObject::connect(again, &QPushButton::clicked, &cluster, &Cluster::open);
    QObject::connect(again, &QPushButton::clicked, sheet, check);
    QObject::connect(view, &DiagnosisView::applied, sheet, check);
    QObject::connect(&cluster, &QObject::destroyed, sheet, [sheet] { delete sheet; });
    check();
    sheet->open();
}

QPushButton *makeCheckButton(const QString &name, Cluster &cluster, QWidget *host)
{
    QPushButton *button = makeButton(name, Tr::tr("Check the cluster"), "check");
    QObject::connect(button, &QPushButton::clicked, host,
                     [&cluster, host] { showClusterCheck(cluster, host); });
    return button;
}

} // namespace gresdeck::ui
