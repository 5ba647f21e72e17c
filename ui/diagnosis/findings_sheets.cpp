#include "diagnosis/findings_sheets.h"

#include "base/tr.h"
#include "diagnosis/diagnosis_view.h"
#include "diagnosis/findings_panel.h"
#include "gpu/live/health_checker.h"
#include "widgets/banner.h"
#include "widgets/detail_pane.h"
#include "widgets/sheet.h"

#include <QComboBox>
#include <QGridLayout>

namespace gresdeck::ui {
namespace {

using gpu::Threshold;
using gpu::Thresholds;

Sheet *makeNotice(const QString &name, const QString &title, QWidget *parent)
{
    auto *sheet = new Sheet(name, parent);
    sheet->setTitle(title);
    sheet->backButton()->setText(Tr::tr("Close"));
    sheet->backButton()->setFocus();
    sheet->goButton()->hide();
    return sheet;
}

} // namespace

Sheet *makeFindingsSheet(Cluster &cluster, const QString &title, const QList<Finding> &findings,
                         QWidget *parent)
{
    Sheet *sheet = makeNotice("finding", title, parent);
    auto *view = new DiagnosisView(cluster);
    sheet->addScrolling(view);
    view->present({findings});
    QObject::connect(view, &DiagnosisView::applied, sheet, &QDialog::accept);
    return sheet;
}

void showGpuFinding(const GpuHealthChecker &checker, const Finding &finding, FindingsPanel *panel)
{
    Sheet *sheet = makeFindingsSheet(checker.cluster(), Tr::tr("GPU finding"), {finding}, panel);

    // An Xid may name a GPU that is no longer listed, which leaves only its node.
    QComboBox *place = makeChoice("findingPlace", {});
    place->setAccessibleName(Tr::tr("GPU or node"));
    QSet<QString> named;
    for (const QString &key : finding.gpus) {
        if (const gpu::GpuSample *gpu = checker.gpus().find(key)) {
            place->addItem(gpu->label(), QStringList{gpu->node, key});
            named << gpu->node;
        }
    }
    for (const QString &node : finding.nodes) {
        if (!named.contains(node))
            place->addItem(node, QStringList{node, {}});
    }
    auto *ways = makeLayout<QHBoxLayout>(nullptr, space::s);
    sheet->body()->addLayout(ways);
    ways->addWidget(place);
    const auto addWay = [=](QPushButton *button, int part, FindingsPanel::Way way) {
        const auto chosen = [place, part] { return place->currentData().toStringList().value(part); };
        const auto update = [button, chosen] { button->setEnabled(!chosen().isEmpty()); };
        QObject::connect(place, &QComboBox::currentIndexChanged, button, update);
        update();
        button->setAutoDefault(true);
        QObject::connect(button, &QPushButton::clicked, panel, [=] {
            const QString target = chosen();
            sheet->accept();
            emit(panel->*way)(target);
        });
        ways->addWidget(button);
        button->setHidden(!panel->leads(way));
    };
    addWay(makeButton("findingGpu", Tr::tr("Show the GPU"), "chart"), 1, &FindingsPanel::gpuChosen);
    addWay(makeButton("findingNode", Tr::tr("Go to the node"), "server"), 0, &FindingsPanel::nodeChosen);
    ways->addStretch();
    place->setHidden(!panel->leads(&FindingsPanel::gpuChosen) && !panel->leads(&FindingsPanel::nodeChosen));
    sheet->open();
}

void showUnchecked(const QList<Unchecked> &notChecked, QWidget *parent)
{
    QList<Fact> facts;
    for (const auto &[what, why] : notChecked) {
        if (facts.isEmpty() || facts.constLast().label != what)
            facts << Fact{what, why};
        else if (!facts.constLast().value.contains(why))
            facts.last().value += u'\n' + why;
    }
    auto *list = new FactList;
    list->setFacts(facts);
    Sheet *sheet = makeNotice("unchecked", Tr::tr("Not checked"), parent);
    sheet->body()->addWidget(list);
    sheet->open();
}

void offerThresholds(GpuAlerts &alerts, QWidget *parent)
{
    auto *sheet = new Sheet("thresholdsSheet", parent);
    sheet->setTitle(Tr::tr("Thresholds for findings"));
    auto *grid = makeLayout<QGridLayout>(nullptr, space::s);
    grid->setHorizontalSpacing(space::l);
    QList<std::pair<Threshold, QLineEdit *>> fields;
    for (const Threshold &threshold : gpu::allThresholds()) {
        const QString label =
            (threshold.isTime ? Tr::tr("%1 (seconds)") : Tr::tr("%1 (%)")).arg(threshold.label);
        QLineEdit *field = makeField(threshold.key, {});
        field->setAccessibleName(label);
        auto *cell = makeLayout<QVBoxLayout>(nullptr, space::xs);
        cell->addWidget(makeMutedLabel(label, Type::Caption));
        cell->addWidget(field);
        grid->addLayout(cell, int(fields.size() / 2), int(fields.size() % 2));
        grid->setColumnStretch(int(fields.size() % 2), 1);
        fields.emplace_back(threshold, field);
    }
    const auto fill = [fields](const Thresholds &thresholds) {
        for (const auto &[threshold, field] : fields)
            field->setText(QString::number(thresholds.*threshold.value));
    };
    fill(alerts.thresholds());
    QPushButton *defaults = makeButton("defaultThresholds", Tr::tr("Restore the defaults"));
    QObject::connect(defaults, &QPushButton::clicked, sheet, [fill] { fill({}); });
    auto *problem = new Banner("thresholdsProblem");
    sheet->body()->addLayout(grid);
    sheet->body()->addWidget(defaults, 0, Qt::AlignLeft);
    sheet->body()->addWidget(problem);
    fields.constFirst().second->setFocus();

    sheet->goButton()->setText(Tr::tr("Save"));
    sheet->goButton()->setDefault(true);
    QObject::connect(sheet->goButton(), &QPushButton::clicked, &alerts, [&alerts, sheet, fields, problem] {
        Thresholds chosen;
        for (const auto &[threshold, field] : fields) {
            const Result<int> value = threshold.read(field->text());
            if (!value) {
                field->setFocus();
                return problem->present(Tone::Failed, value.error());
            }
            chosen.*threshold.value = *value;
        }
        alerts.setThresholds(chosen);
        sheet->accept();
    });
    sheet->open();
}

} // namespace gresdeck::ui
