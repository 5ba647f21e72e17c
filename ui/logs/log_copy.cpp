#include "logs/log_copy.h"

#include "access/transfer.h"
#include "base/async.h"
#include "base/files.h"
#include "base/tr.h"

#include <QFileDialog>
#include <QRegularExpression>
#include <QStandardPaths>

namespace gresdeck::ui {
namespace {

void download(Cluster &cluster, const LogSource &source, const QString &path)
{
    auto task = std::make_unique<Transfer>(
        cluster, Transfer::Request{.node = source.node.name, .remotePath = source.path, .localPath = path});
    Transfer *transfer = task.get();
    cluster.backgroundTasks().add(std::move(task));
    // The dialog has asked already.
    if (transfer->isBlocked())
        transfer->replace();
}

Result<> write(const logs::LogBuffer &buffer, const QString &path)
{
    return saveFile(path, Readers::Usual, [&buffer](QIODevice &file) {
        for (qint64 row = buffer.begin(); row < buffer.end(); ++row) {
            const bool goesOn = row + 1 < buffer.end() && buffer.isContinuation(row + 1);
            file.write(buffer.row(row).raw + (goesOn ? "" : "\n"));
        }
    });
}

} // namespace

void offerCopy(const LogReader &reader, QWidget *parent, const std::function<void(const Error &)> &complain)
{
    const LogSource &source = reader.source();
    const QDir downloads(QStandardPaths::writableLocation(QStandardPaths::DownloadLocation));
    const QString printed =
        source.printer.filter(QRegularExpression("^pod/")).value(0, source.printer.value(0));
    const QString name = (source.isFile() ? source.path : QString(printed + ".log")).section(u'/', -1);
    auto *dialog = new QFileDialog(parent, Tr::tr("Save a copy"), downloads.filePath(name));
    dialog->setObjectName("saveLogDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    // The reader may be gone by the time of the answer.
    QObject::connect(dialog, &QFileDialog::fileSelected, parent,
                     [=, &cluster = reader.cluster(), buffer = reader.buffer()](const QString &path) {
                         if (source.isFile())
                             return download(cluster, source, path);
                         compute([buffer, path] { return write(buffer, path); }, parent,
                                 [complain](const Result<> &saved) {
                                     if (!saved)
                                         complain(saved.error());
                                 });
                     });
    dialog->open();
}

} // namespace gresdeck::ui
