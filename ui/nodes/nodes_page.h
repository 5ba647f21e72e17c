#pragma once

#include "base/tr.h"
#include "common/list_page.h"
#include "widgets/controls.h"

namespace gresdeck::ui {

class NodeMapCard;
class NodePane;

class NodesPage : public ListPage
{
    Q_OBJECT

public:
    explicit NodesPage(Cluster &cluster);

    void open(const Destination &destination) override;

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    NodesPage(Cluster &cluster, TableOf<slurm::Node> *model, NodePane *pane);

    Error emptiness() const override;
    std::optional<Error> trouble() const override { return m_hostlistProblem; }
    void showSelection(const QStringList &keys) override;
    void takeSnapshot();
    void selectHostlist();
    void setHostlistProblem(std::optional<Error> problem);
    void changePartition();
    void applyPermissions();

    TableOf<slurm::Node> *m_model;
    NodePane *m_pane;
    NodeMapCard *m_mapCard;
    QLineEdit *m_hostlist = makeField("hostlist", Tr::tr("Select by host list"));
    QPushButton *m_partition = makeButton("changePartition", Tr::tr("Partition state…"));
    std::optional<Error> m_hostlistProblem;
};

} // namespace gresdeck::ui
