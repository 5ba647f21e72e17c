#include "diagnosis/findings_sheets.h"

#include "base/tr.h"
#include "diagnosis/diagnosis_view.h"
#include "widgets/banner.h"
#include "widgets/layout.h"
#include "widgets/sheet.h"

#include <QGridLayout>

namespace gresdeck::ui {
using gpu::Threshold;
using gpu::Thresholds;

Sheet *makeFindingsSheet(Cluster &cluster, const QString &title, const QList<Finding> &findings,
                         QWidget *parent, const QList<Unchecked> &notChecked)
{
    auto *sheet = new Sheet(findings.isEmpty() ? QString("unchecked") : QString("finding"), parent);
    sheet->setTitle(title);
    sheet->backButton()->setText(Tr::tr("Close"));
    sheet->backButton()->setFocus();
    sheet->goButton()->hide();
    auto *view = new DiagnosisView(cluster);
    sheet->addScrolling(view);
    if (findings.isEmpty())
        view->expect({}, DiagnosisView::Extent::Report);
    view->present({findings, notChecked});
    QObject::connect(view, &DiagnosisView::applied, sheet, &QDialog::accept);
    return sheet;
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
        auto *cell = makeColumn(nullptr, space::xs, {makeMutedLabel(label, Type::Caption), field});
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
    addAll(sheet->body(), {grid, {defaults, 0, Qt::AlignLeft}, problem});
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
