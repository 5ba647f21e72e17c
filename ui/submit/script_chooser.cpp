#include "submit/script_chooser.h"

#include "base/tr.h"
#include "batch/live/scripts.h"
#include "widgets/banner.h"
#include "widgets/sheet.h"

#include <QFileDialog>

namespace gresdeck::ui {

void chooseLocalScript(QWidget *parent, const Handler<ScriptFile> &handler)
{
    auto *dialog = new QFileDialog(parent, Tr::tr("Open a batch script"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, [parent, handler](const QString &path) {
        const auto named = [path](const QByteArray &bytes) {
            return ScriptFile{.bytes = bytes, .localPath = path};
        };
        compute([path, named] { return readLocalScript(path).map(named); }, parent, handler);
    });
    dialog->open();
}

void chooseRemoteScript(Cluster &cluster, QWidget *parent, const Handler<ScriptFile> &handler)
{
    auto *sheet = new Sheet("remoteScript", parent);
    sheet->setTitle(Tr::tr("Open a script on %1").arg(cluster.name()));
    QLineEdit *field = makeField("remotePath", "~/project/train.sbatch");
    field->setAccessibleName(Tr::tr("Path"));
    auto *problem = new Banner("remoteProblem");
    sheet->body()->addWidget(
        makeParagraph(Tr::tr("Its folder becomes the working folder. The file is not changed.")));
    sheet->body()->addWidget(field);
    sheet->body()->addWidget(problem);
    QPushButton *go = sheet->goButton();
    go->setText(Tr::tr("Open"));
    go->setDefault(true);
    go->setEnabled(false);
    QObject::connect(field, &QLineEdit::textChanged, go,
                     [go](const QString &text) { go->setEnabled(!text.trimmed().isEmpty()); });
    QObject::connect(go, &QPushButton::clicked, sheet, [=, &cluster] {
        const QString path = field->text().trimmed();
        readRemoteScript(cluster, path, sheet, [=](const Result<QByteArray> &bytes) {
            if (!bytes)
                return problem->present(Tone::Failed, bytes.error());
            sheet->accept();
            handler(ScriptFile{.bytes = *bytes, .remotePath = path});
        });
    });
    field->setFocus();
    sheet->open();
}

} // namespace gresdeck::ui
