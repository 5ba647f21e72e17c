#pragma once

#include "common/page.h"
#include "models/table_model.h"

class QLabel;
class QLineEdit;
class QPushButton;
class QStackedWidget;

namespace gresdeck::ui {

class Banner;
class DataTable;
class DetailPane;
class ElidedLabel;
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
        QWidget *heading = nullptr;  ///< Goes on its card.
        QString order;               ///< The column to sort by until the user chooses one, if not the first.
    };
    ListPage(Cluster &cluster, const Parts &parts);

    DataTable *table() const { return m_table; }
    void clearFilter();

    /// For the page to put among its tools.
    ElidedLabel *summary() const { return m_summary; }

    /// For a feed with several lists, of which one is shown at a time. The first is that of the Parts.
    void addTable(const QString &name, TableModel *model, const QString &order = {});
    void showTable(int index);
    const QList<DataTable *> &tables() const { return m_tables; }

    /// Selects the row as soon as it is in the list, whatever the filter was.
    void selectSoon(const QString &key);

    /// Selects rows of the present list, and clears the filter only if it hides some.
    void select(const QStringList &keys);

    /// Selects it again in the next list.
    void keepSelected(const QString &key) { m_wanted = {key}; }

    void updateState();
    void updateSelection();

    /// An error for the banner besides the feed's own, and a note beneath the table.
    virtual std::optional<Error> trouble() const { return {}; }
    virtual QString footnote() const { return {}; }

    /// Why the user may not see this list, although the feed has answered.
    virtual std::optional<Error> secrecy() const { return {}; }
    virtual void retry() { cluster().refresh(); }

    /// What to say when the cluster has no rows at all.
    virtual Error emptiness() const = 0;

    /// The selected rows, or what the feed says of them, may have changed.
    virtual void showSelection(const QStringList &keys) = 0;

private:
    void useTable(int index);
    void selectWanted();
    void updateBanner();

    Feed &m_feed;
    TableModel *m_model = nullptr;
    QLineEdit *m_filter;
    Banner *m_banner;
    QPushButton *m_check;
    QStackedWidget *m_stack;
    QList<DataTable *> m_tables;
    DataTable *m_table = nullptr;
    Placeholder *m_placeholder = nullptr;
    ElidedLabel *m_summary;
    QLabel *m_count;
    ElidedLabel *m_footnote;
    DetailPane *m_detail;
    ListAndDetail *m_split;
    QStringList m_wanted;
};

} // namespace gresdeck::ui
