#include "pages/gpu_export.h"

#include "base/async.h"
#include "base/files.h"
#include "base/tr.h"
#include "models/gpu_csv.h"
#include "widgets/gpu_board.h"
#include "widgets/sheet.h"

#include <QFileDialog>

namespace gresdeck::ui {
namespace {

/// `write` runs on the pool.
void saveAs(QWidget *parent, const QString &file, const QString &filter,
            const std::function<Result<>(const QString &)> &write)
{
    const auto report = [parent](const Result<> &written) {
        if (written)
            return;
        auto *sheet = new Sheet("exportFailure", parent);
        sheet->setTitle(Tr::tr("Nothing was exported"));
        sheet->body()->addWidget(makeParagraph(written.error().sentence()));
        sheet->goButton()->hide();
        sheet->open();
    };
    auto *chooser = new QFileDialog(parent, {}, QDir::home().filePath(file), filter);
    chooser->setObjectName("exportChooser");
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setAcceptMode(QFileDialog::AcceptSave);
    QObject::connect(chooser, &QFileDialog::fileSelected, parent, [=](const QString &path) {
        compute([write, path] { return write(path); }, parent, report);
    });
    chooser->open();
}

} // namespace

void exportCharts(GpuBoard &board, const QString &name, const QString &caption)
{
    saveAs(&board, name + ".png", Tr::tr("PNG pictures (*.png)"),
           [picture = board.picture(caption)](const QString &path) {
               return saveFile(path, Readers::Usual,
                               [&picture](QIODevice &file) { picture.save(&file, "PNG"); });
           });
}

void exportSamples(QWidget *parent, const QString &name, const telemetry::GpuHistory &history,
                   const TimeSpan &span)
{
    saveAs(parent, name + ".csv", Tr::tr("CSV files (*.csv)"),
           [history, span](const QString &path) { return writeGpuCsv(path, history, span); });
}

} // namespace gresdeck::ui
