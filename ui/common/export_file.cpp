#include "common/export_file.h"

#include "base/async.h"
#include "base/tr.h"
#include "widgets/sheet.h"

#include <QFileDialog>

namespace gresdeck::ui {

void chooseExportFile(QWidget *parent, const QString &file, const QString &filter,
                      const std::function<void(const QString &)> &then)
{
    auto *chooser = new QFileDialog(parent, {}, QDir::home().filePath(file), filter);
    chooser->setObjectName("exportChooser");
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setAcceptMode(QFileDialog::AcceptSave);
    QObject::connect(chooser, &QFileDialog::fileSelected, parent, then);
    chooser->open();
}

void writeExport(QWidget *parent, const std::function<Result<>()> &write)
{
    compute(write, parent, [parent](const Result<> &written) {
        if (written)
            return;
        auto *sheet = new Sheet("exportFailure", parent);
        sheet->setTitle(Tr::tr("Nothing was exported"));
        sheet->body()->addWidget(makeParagraph(written.error().sentence()));
        sheet->goButton()->hide();
        sheet->open();
    });
}

} // namespace gresdeck::ui
