#include "support/lab.h"
#include "support/window_driver.h"
#include "widgets/code_box.h"
#include "widgets/log_view.h"
#include "widgets/script_edit.h"

#include <QPushButton>

using namespace gresdeck;
using namespace gresdeck::testing;

namespace {

class Researcher : public WindowDriver
{
public:
    explicit Researcher(const QString &tab)
    {
        window.start(
            {Profile{.name = "lab", .ssh = lab::target(), .policy = {.pace = Pace::Dedicated}}, tab});
    }

    bool sees(const QString &job, const QString &state) { return cell("jobsTable", job, "State") == state; }

    QString logText()
    {
        const auto *view = find<ui::LogView>("logView");
        QStringList lines;
        for (qsizetype position = 0; position < view->rows().size(); ++position)
            lines << view->buffer()->line(view->rows()[position]);
        return lines.join(u'\n');
    }

    QString selectedLogLine()
    {
        const auto *view = find<ui::LogView>("logView");
        return view->selectedLine() ? view->buffer()->line(*view->selectedLine()) : QString();
    }

    QString commands() { return find<ui::CodeBox>("planCommand")->text(); }
};

QString newestJob()
{
    return lab::run("alice", "squeue -h -t all --me -o %F | sort -n | tail -1");
}

QString submitByHand(const QString &words)
{
    return lab::run("alice", "cd life; sbatch --parsable " + words);
}

/// Waits until the jobs have failed, and accounting has their command lines.
void awaitAccounting(const QStringList &jobs)
{
    lab::run("alice", "for id in " + jobs.join(u' ') + R"(; do
while squeue -h | grep -q . || ! sacct -nXPo state,submitline -j $id | grep -q FAILED.sbatch; do sleep 0.2; done
done)");
}

} // namespace

/// From a script to a finished run, and from a failed run to the next try, in the real window on real Slurm.
class LifeTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { isolate(); }

    void init()
    {
        lab::reset();
        lab::run("alice", "rm -rf life; mkdir life");
    }

    void aJobFailsIsResubmittedAndIsStillThereAfterARestart()
    {
        QString failed;
        QString retried;
        {
            Researcher app("submit");
            auto *editor = app.find<ui::ScriptEdit>("script");
            EVENTUALLY(editor->script().contains("nvidia-smi"));
            app.find<QLineEdit>("jobName")->selectAll();
            QTest::keyClicks(app.find<QLineEdit>("jobName"), "first idea");
            QTest::keyClicks(app.find<QLineEdit>("workDir"), "~/life");
            QTest::keyClicks(app.find<QLineEdit>("arguments"), "'the data'");
            editor->changeScript(editor->script().replace("nvidia-smi", R"(seq -f 'step %g' 300
[ -e "$1" ] || { echo "FileNotFoundError: no $1"; seq -f 'unwinding %g' 300; exit 3; }
echo "trained on $1")"));
            app.click("review");
            EVENTUALLY(app.shows("Expected start: at once"));
            app.photograph("life-review");
            app.click("go");

            // The new job is selected without being looked for.
            auto *firstError = app.find<QPushButton>("showFirstError");
            failed = newestJob();
            QVERIFY(app.sees(failed, "Failed"));
            QTest::mouseClick(firstError, Qt::LeftButton);
            EVENTUALLY(app.selectedLogLine() == "FileNotFoundError: no the data");

            lab::run("alice", "touch 'life/the data'");
            app.select("jobsTable", failed);
            app.click("resubmit");
            EVENTUALLY(app.shows("the one that Gresdeck submitted"));
            app.click("go");
            EVENTUALLY(app.shows("Submitted job " + (retried = newestJob())) && retried != failed);
            app.click("back");
            EVENTUALLY(app.sees(retried, "Completed"));
        }

        lab::forgetEndedJobs();
        Researcher app("jobs");
        EVENTUALLY(app.sees(failed, "Failed") && app.sees(retried, "Completed"));
        QCOMPARE(app.cell("jobsTable", retried, "Name"), "first idea");
        app.select("jobsTable", failed);
        app.click("showLogs");
        EVENTUALLY(app.logText().contains("FileNotFoundError"));
        app.select("jobsTable", retried);
        app.click("showLogs");
        EVENTUALLY(app.logText().endsWith("step 300\ntrained on the data"));

        app.select("jobsTable", failed);
        app.choose("jobMenu", "Edit and resubmit");
        EVENTUALLY(app.shows("This is job " + failed));
        QCOMPARE(app.find<QLineEdit>("arguments")->text(), "'the data'");
    }

    void jobsThatWereSubmittedByHandKeepTheirCommandLines()
    {
        lab::run("alice", R"(printf '%s\n' '#!/bin/sh' '#SBATCH -t 5 -o out-%j' \
    'test -e fixed || exit $((${SLURM_ARRAY_TASK_ID:-1} % 2))' \
    'echo "$SLURM_ARRAY_TASK_ID $1" >>ran' >life/job.sh)");
        const QString array = submitByHand("-a 0-3%2 job.sh tasks");
        const QString plain = submitByHand("-t 7 --comment 'a b' job.sh plain");
        const QString wrapped = submitByHand("--wrap 'ls -l fixed' -t 9");
        awaitAccounting({array, plain, wrapped});
        const QString node = lab::run("alice", "touch life/fixed; squeue -h -t all -o %N -j " + plain);
        Researcher app("jobs");

        app.select("jobsTable", array);
        EVENTUALLY(app.find<QPushButton>("resubmit")->text() == "Resubmit 2 failed tasks…");
        app.photograph("life-array");
        app.click("resubmit");
        VERIFY_CONTAINS(app.commands(), "--array=1,3%2 /dev/stdin tasks");
        QVERIFY(app.shows("the controller's copy"));
        app.photograph("life-failed-tasks");
        app.click("go");
        EVENTUALLY(lab::run("alice", "sort life/ran") == "1 tasks\n3 tasks");
        app.click("back");

        app.select("jobsTable", plain);
        app.choose("jobMenu", "Resubmit without " + node + "…");
        app.click("go");
        EVENTUALLY(lab::run("alice", "tail -1 life/ran") == "plain");
        QCOMPARE(lab::run("alice", "squeue -h -t all -o '%j|%l|%k|%x' -j " + newestJob()),
                 "job.sh|7:00|a b|" + node);
        app.click("back");

        app.select("jobsTable", wrapped, Qt::ControlModifier);
        app.choose("jobMenu", "Resubmit 2 jobs…");
        app.click("go");
        EVENTUALLY(app.shows("Submitted jobs"));
        QCOMPARE(lab::run("alice", "squeue -h -t all -S i -o '%j %l' | tail -2 | sort"),
                 "job.sh 7:00\nwrap 9:00");
        app.click("back");

        app.select("jobsTable", plain);
        app.choose("jobMenu", "Edit and resubmit");
        EVENTUALLY(app.find<QLineEdit>("timeLimit")->text() == "7");
        QCOMPARE(app.find<QLineEdit>("workDir")->text(), "/home/alice/life");
        app.photograph("life-edit");
    }

    void aForgottenJobsScriptComesFromAccountingOrElseItsFile()
    {
        lab::run("alice", R"(printf '#!/bin/sh\nexit 1\n' >life/job.sh)");
        const QString unkept = submitByHand("-t 7 job.sh");
        awaitAccounting({unkept});
        lab::configure("AccountingStoreFlags=job_script");
        const QString kept = submitByHand("job.sh");
        awaitAccounting({kept});
        // The controller sends the script some seconds after the job's record, if it still has the job.
        EVENTUALLY(lab::run("alice", "sacct --batch-script -j " + kept).contains("exit 1"));
        lab::configure("MinJobAge=2");
        lab::run("alice",
                 "echo '# changed' >>life/job.sh; while squeue -h -t all | grep -q .; do sleep 0.3; done");
        Researcher app("jobs");

        app.select("jobsTable", kept);
        app.choose("jobMenu", "Edit and resubmit");
        EVENTUALLY(app.shows("accounting's copy"));
        QCOMPARE(app.find<ui::ScriptEdit>("script")->script(),
                 "#!/bin/sh\n#SBATCH --job-name=job.sh\nexit 1\n");

        app.select("jobsTable", unkept);
        app.click("resubmit");
        VERIFY_CONTAINS(app.commands(), "--time=7");
        QVERIFY(app.shows("the file /home/alice/life/job.sh, which may have changed since"));
        app.click("back");

        lab::run("alice", "rm life/job.sh");
        app.click("resubmit");
        EVENTUALLY(app.shows("There is no file /home/alice/life/job.sh"));
    }

    void cleanupTestCase() { lab::reset(); }
};

QTEST_MAIN(LifeTest)
#include "life_test.moc"
