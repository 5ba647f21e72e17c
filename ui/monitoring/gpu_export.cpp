#include "monitoring/gpu_export.h"

#include "base/files.h"
#include "base/tr.h"
#include "common/export_file.h"
#include "gpu/csv.h"
#include "monitoring/gpu_charts.h"

namespace gresdeck::ui {
namespace {

/// `write` runs on the pool.
void saveAs(QWidget *parent, const QString &file, const QString &filter,
            const std::function<Result<>(const QString &)> &write)
{
    chooseExportFile(parent, file, filter, [parent, write](const QString &path) {
        writeExport(parent, [write, path] { return write(path); });
    });
}

} // namespace

void exportCharts(GpuCharts &charts, const QString &name, const QString &caption)
{
    saveAs(&charts, name + ".png", Tr::tr("PNG pictures (*.png)"),
           [picture = charts.picture(caption)](const QString &path) {
               return saveFile(path, Readers::Usual,
                               [&picture](QIODevice &file) { picture.save(&file, "PNG"); });
           });
}

void exportSamples(QWidget *parent, const QString &name, const gpu::GpuHistory &history, const TimeSpan &span)
{
    saveAs(parent, name + ".csv", Tr::tr("CSV files (*.csv)"),
           [history, span](const QString &path) { return writeGpuCsv(path, history, span); });
}

} // namespace gresdeck::ui
