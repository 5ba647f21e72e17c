#pragma once

#include "models/table_model.h"
#include "pages/page.h"

class QLabel;
class QLineEdit;

namespace gresdeck::ui {

class Banner;
class DataTable;
class DetailPane;
class ListAndDetail;
class Placeholder;

/// A page that shows a feed as a table with a filter and a detail pane, and looks after its loading,
/// empty and stale states.
class ListPage : public Page
{
    Q_OBJECT

public:
    void focusSearch() override;
    void open(const Destination &destination) override;

protected:
    struct Parts {
        QString name;
        QString filterHint;
        Feed &feed;
        TableModel *model;
        DetailPane *detail;
        QWidget *overview = nullptr; ///< Goes above the table.
    };
    ListPage(Cluster &cluster, const Parts &parts);

    DataTable *table() const { return m_table; }
    void clearFilter();

    /// What to say when the cluster has no rows at all.
    virtual Error emptiness() const = 0;

    /// The selected rows, or what the feed says of them, may have changed.
    virtual void showSelection(const QStringList &keys) = 0;

private:
    void updateState();

    Feed &m_feed;
    TableModel *m_model;
    QLineEdit *m_filter;
    Banner *m_banner;
    DataTable *m_table;
    Placeholder *m_placeholder;
    QLabel *m_count;
    ListAndDetail *m_split;
};

} // namespace gresdeck::ui
