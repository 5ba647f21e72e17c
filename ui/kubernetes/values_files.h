#pragma once

#include "base/tr.h"
#include "widgets/controls.h"

#include <QListWidget>

namespace gresdeck::ui {

/// The values files, in the order in which Helm would be given them.
class ValuesFiles : public Card
{
    Q_OBJECT

public:
    ValuesFiles();

    QStringList paths() const;

    /// The paths without the folder that they share: short, and yet distinct.
    QStringList names() const;

    /// At the end. A file that is there already keeps its place.
    void add(const QStringList &paths);
    void choose();

signals:
    void changed();

private:
    void moveCurrent(int step);
    void announce();
    void updateButtons();

    QListWidget *m_list = new QListWidget;
    QPushButton *m_earlier = makeIconButton("fileEarlier", "up", Tr::tr("Apply the file earlier"));
    QPushButton *m_later = makeIconButton("fileLater", "down", Tr::tr("Apply the file later"));
    QPushButton *m_remove = makeIconButton("removeFile", "close", Tr::tr("Take the file off the list"));
};

} // namespace gresdeck::ui
