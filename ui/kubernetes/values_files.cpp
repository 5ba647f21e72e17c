#include "kubernetes/values_files.h"

#include "base/text.h"
#include "widgets/layout.h"

#include <QFileDialog>
#include <QShortcut>

namespace gresdeck::ui {
namespace {

constexpr int pathRole = Qt::UserRole;

} // namespace

ValuesFiles::ValuesFiles()

{
    m_list->setObjectName("valuesFiles");
    m_list->setAccessibleName(Tr::tr("Values files"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->setDragDropMode(QAbstractItemView::InternalMove);
    m_list->setFixedHeight(scaled(5 * metrics::row));
    QPushButton *add = makeButton("addFiles", Tr::tr("Add…"), "add", Look::Quiet);
    add->setAccessibleName(Tr::tr("Add values files"));

    auto *heading = makeRow(nullptr, space::s,
                            {{makeLabel(Tr::tr("Files"), Type::Strong), 1},
                             makeMutedLabel(Tr::tr("Later ones win"), Type::Caption)},
                            all(space::s));
    auto *buttons = makeRow(nullptr, 0, {add, spring, m_earlier, m_later, m_remove});
    makeColumn(this, 0, {heading, m_list, buttons}, all(space::xs));

    connect(add, &QPushButton::clicked, this, &ValuesFiles::choose);
    connect(m_earlier, &QPushButton::clicked, this, [this] { moveCurrent(-1); });
    connect(m_later, &QPushButton::clicked, this, [this] { moveCurrent(1); });
    connect(m_remove, &QPushButton::clicked, this, [this] {
        delete m_list->currentItem();
        announce();
    });
    new QShortcut(QKeySequence::Delete, m_list, m_remove, &QPushButton::click, Qt::WidgetShortcut);
    connect(m_list->model(), &QAbstractItemModel::rowsMoved, this, &ValuesFiles::announce);
    connect(m_list, &QListWidget::currentRowChanged, this, &ValuesFiles::updateButtons);
    updateButtons();
}

QStringList ValuesFiles::paths() const
{
    QStringList all;
    for (int row = 0; row < m_list->count(); ++row)
        all << m_list->item(row)->data(pathRole).toString();
    return all;
}

QStringList ValuesFiles::names() const
{
    QStringList all = paths();
    QString shared = all.value(0);
    for (const QString &path : std::as_const(all))
        shared.truncate(std::ranges::mismatch(std::as_const(shared), path).in1 - shared.cbegin());
    for (QString &path : all)
        path = oneLine(path.mid(shared.lastIndexOf(u'/') + 1));
    return all;
}

void ValuesFiles::add(const QStringList &paths)
{
    for (const QString &path : paths) {
        if (this->paths().contains(path))
            continue;
        auto *item = new QListWidgetItem(icon("log"), {}, m_list);
        item->setData(pathRole, path);
        item->setToolTip(asToolTip(path));
        item->setSizeHint({0, scaled(metrics::row)});
        m_list->setCurrentItem(item);
    }
    announce();
}

void ValuesFiles::choose()
{
    const QStringList known = paths();
    auto *dialog = new QFileDialog(window(), Tr::tr("Add values files"),
                                   known.isEmpty() ? QString() : QFileInfo(known.constLast()).path(),
                                   Tr::tr("YAML files (*.yaml *.yml);;All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    connect(dialog, &QFileDialog::filesSelected, this, &ValuesFiles::add);
    dialog->open();
}

// A row goes before the one that is named, and so has to pass two on its way down.
void ValuesFiles::moveCurrent(int step)
{
    const int row = m_list->currentRow();
    m_list->model()->moveRow({}, row, {}, step < 0 ? row - 1 : row + 2);
}

void ValuesFiles::announce()
{
    for (int row = 0; const QString &name : names())
        m_list->item(row++)->setText(name);
    updateButtons();
    emit changed();
}

void ValuesFiles::updateButtons()
{
    const int row = m_list->currentRow();
    m_earlier->setEnabled(row > 0);
    m_later->setEnabled(row >= 0 && row + 1 < m_list->count());
    m_remove->setEnabled(row >= 0);
}

} // namespace gresdeck::ui
