#include "common/table_layout.h"
#include "models/columns.h"
#include "settings/preferences.h"
#include "slurm/job.h"
#include "support/testing.h"
#include "theme/theme.h"
#include "widgets/data_table.h"

#include <QScrollBar>

using namespace gresdeck;
using namespace gresdeck::testing;
using slurm::Job;

namespace {

enum ColumnIndex { Id, Name, User, Partition, Account, Reason };

const QString longReason = "Waits for the maintenance of next Tuesday to end";

/// A table of jobs that differ in their partition and account, but not in their user.
struct Table {
    explicit Table(int width, int rows = 50) { fill(width, rows); }

    void fill(int width, int rows)
    {
        new ui::TableLayout("test", view, model, {});
        view.resize(width, 400);
        view.show();
        auto jobs = std::make_shared<Snapshot<Job>>();
        for (int row = 0; row < rows; ++row) {
            Job job{.id = QString::number(1000 + row)};
            job.name = "train";
            job.user = "alice";
            job.partition = job.account = "research-" + QString::number(row % 2);
            job.reason = row == 1 ? longReason : row == rows - 1 ? longReason + ", then for GPUs" : QString();
            jobs->add(job);
        }
        model.setSnapshot(jobs);
        EVENTUALLY(model.rowCount() == rows);
    }

    bool isCut(int row, int column) const
    {
        return view.sizeHintForIndex(model.index(row, column)).width() > view.columnWidth(column);
    }

    TableOf<Job> model{
        {textColumn<Job>({.title = "ID", .width = 13, .name = "id"}, &Job::id),
         textColumn<Job>({.title = "Name", .stretches = true, .name = "name"}, &Job::name),
         textColumn<Job>({.title = "User", .name = "user", .importance = Importance::Minor}, &Job::user),
         textColumn<Job>({.title = "Partition", .name = "partition", .importance = Importance::Minor},
                         &Job::partition),
         textColumn<Job>({.title = "Account", .name = "account"}, &Job::account),
         textColumn<Job>(
             {.title = "Reason", .stretches = true, .name = "reason", .importance = Importance::Explains},
             &Job::reason)},
        [](const Job &job) { return QStringList{job.id}; }};
    ui::DataTable view{"table", &model};
};

} // namespace

class TableColumnsTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        isolate();
        ui::applyTheme(ui::Scheme::Light);
    }

    void init() { VERIFY_OK(setPreferences({{"test/columns", QString()}, {"test/widths", QString()}})); }

    void sizesByContentAndHidesWhatNeverDiffers()
    {
        const Table table(1000);
        QVERIFY(table.view.columnWidth(Id) < 60);
        QVERIFY(!table.isCut(0, Id) && !table.isCut(0, Partition) && !table.isCut(1, Reason));
        QVERIFY(table.view.isColumnHidden(User));
        QVERIFY(table.view.shownColumns().contains(User)); // An export still has it.
    }

    void hidesMinorColumnsBeforeItCutsTheReason()
    {
        Table table(1000);
        const int reason = table.view.sizeHintForIndex(table.model.index(1, Reason)).width();
        table.view.resize(reason + 250, 400);
        EVENTUALLY(table.view.isColumnHidden(Partition));
        QVERIFY(!table.view.isColumnHidden(Account) && !table.isCut(1, Reason));
        QCOMPARE(table.view.horizontalScrollBar()->maximum(), 0);
        table.view.resize(1000, 400);
        EVENTUALLY(!table.view.isColumnHidden(Partition));
    }

    void keepsTheColumnsAndWidthsThatWereSaved()
    {
        VERIFY_OK(setPreferences(
            {{"test/columns", "id name user partition reason"}, {"test/widths", "id:150 name:210"}}));
        const Table table(500);
        QVERIFY(!table.view.isColumnHidden(User) && !table.view.isColumnHidden(Partition));
        QVERIFY(table.view.isColumnHidden(Account));
        QCOMPARE(table.view.columnWidth(Id), 150);
        QCOMPARE(table.view.columnWidth(Name), 210);
    }

    void measuresTheRowsThatAreScrolledTo()
    {
        Table table(700, 100'000);
        QVERIFY(table.isCut(99'999, Reason));
        table.view.scrollToBottom();
        EVENTUALLY(!table.isCut(99'999, Reason) && !table.isCut(99'999, Id));
    }
};

QTEST_MAIN(TableColumnsTest)
#include "table_columns_test.moc"
