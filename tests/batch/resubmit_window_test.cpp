#include "base/tr.h"
#include "logs/log_view.h"
#include "submit/script_edit.h"
#include "support/cli.h"
#include "support/window_driver.h"
#include "widgets/code_box.h"

#include <QComboBox>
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
            {Profile{.name = "lab", .ssh = lab::target(), .settings = {.pollRate = PollRate::Dedicated}},
             tab});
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

/// Slurm 20.11 records neither command lines nor scripts.
bool keepsSubmitLines()
{
    return lab::isAtLeast(21, 8);
}

QString ifSubmitLinesAreKept(const QString &text, const QString &otherwise = {})
{
    return keepsSubmitLines() ? text : otherwise;
}

/// Waits until the jobs have failed, and accounting has all that it will get.
void awaitAccounting(const QStringList &jobs)
{
    const QString isThere = keepsSubmitLines()
                                ? QString("sacct -nXPo state,submitline -j $id | grep -q 'FAILED.*sbatch'")
                                : QString("sacct -nXPo state -j $id | grep -q FAILED");
    lab::run("alice", "for id in " + jobs.join(u' ') + "; do while squeue -h | grep -q . || ! " + isThere
                          + "; do sleep 0.2; done; done");
}

} // namespace

/// From a script to a finished run, and from a failed run to the next try, in the real window on real Slurm.
class ResubmitWindowTest : public QObject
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
            editor->changeScript(editor->script().replace("nvidia-smi \"$@\"", R"(seq -f 'step %g' 300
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
        EVENTUALLY(app.shows("This is the script of job " + failed));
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
        VERIFY_CONTAINS(app.commands(), "--array=1,3" + ifSubmitLinesAreKept("%2") + " job.sh tasks");
        QCOMPARE(app.find<QPushButton>("go")->text(), Tr::tr("Submit %n task(s)", nullptr, 2));
        app.click("exactCommandFold");
        QVERIFY(app.find<ui::CodeBox>("exactCommand")->text().endsWith(" /dev/stdin tasks"));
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
                 "job.sh|7:00|" + ifSubmitLinesAreKept("a b", "(null)") + u'|' + node);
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

    void onlyTheChosenTasksAreEdited()
    {
        lab::run(
            "alice",
            R"(printf '#!/bin/sh\n#SBATCH -a 0-5%%3\nexit $((SLURM_ARRAY_TASK_ID %% 3 == 1))\n' >life/job.sh)");
        const QString array = submitByHand("job.sh");
        awaitAccounting({array});
        Researcher app("jobs");
        const auto edited = [&app](const QString &action) {
            app.choose("jobMenu", action);
            return QTest::qWaitFor([&] { return app.shows("for the tasks"); }, patience)
                       ? app.find<QLineEdit>("array")->text()
                       : QString();
        };
        app.select("jobsTable", array);
        EVENTUALLY(app.find<QPushButton>("resubmit")->text() == "Resubmit 2 failed tasks…");
        QCOMPARE(edited(Tr::tr("Edit and resubmit %n failed task(s)", nullptr, 2)), "1,4%3");
        app.photograph("life-edit-tasks");

        app.select("jobsTable", array);
        QTest::keyClick(app.find<QWidget>("jobsTable"), Qt::Key_Right);
        app.select("jobsTable", array + "_4");
        QCOMPARE(edited("Edit and resubmit"), "4%3");
        app.select("jobsTable", array + "_2");
        app.select("jobsTable", array + "_3", Qt::ControlModifier);
        QCOMPARE(edited(Tr::tr("Edit and resubmit %n task(s)", nullptr, 2)), "2-3%3");
    }

    void aFixedFileIsShownAndTheUserChooses()
    {
        const QString fix = "sed -i 's/exit 1/echo fixed >>ran/' life/job.sh";
        const QByteArray broken = "#!/bin/sh\necho start\nexit 1\n";
        lab::run("alice", "cat >life/job.sh <<END\n" + asText(broken) + "END");
        QCOMPARE(alice({"submit", "job.sh", "--workdir", "life", "--yes"}).status, 0);
        const QString remote = newestJob();
        QCOMPARE(alice({"submit", writeFile("mine.sh", broken), "--workdir", "life", "--yes"}).status, 0);
        const QString local = newestJob();
        const QString byHand = submitByHand("job.sh");
        awaitAccounting({remote, local, byHand});
        lab::run("alice", fix);
        writeFile("mine.sh", QByteArray(broken).replace("exit 1", "echo fixed >>ran"));
        Researcher app("jobs");

        const QList<std::pair<QString, int>> choices{{remote, 0}, {local, 0}, {byHand, 0}, {remote, 1}};
        for (const auto &[job, choice] : choices) {
            EVENTUALLY(app.sees(job, "Failed"));
            app.select("jobsTable", job);
            app.click("resubmit");
            QCOMPARE(app.find<ui::CodeBox>("scriptDifference")->text(), "3 - exit 1\n3 + echo fixed >>ran");
            QVERIFY(!app.find<QPushButton>("continue")->isEnabled());
            app.photograph("life-changed-file");
            app.find<QComboBox>("scriptVersion")->setCurrentIndex(choice);
            app.click("continue");
            app.click("go");
            EVENTUALLY(app.shows("Submitted job"));
            QCOMPARE(lab::run("alice", "scontrol write batch_script " + newestJob() + " -").contains("fixed"),
                     choice == 0);
            app.click("back");
        }
    }

    void theUserConfirmsHowArgumentsAreSplit()
    {
        lab::run("alice", "printf '#!/bin/sh\\necho $# $2 >ran; exit 1\\n' >life/job.sh");
        const QString job = submitByHand("job.sh --title 'a b'");
        awaitAccounting({job});
        lab::run("alice", "rm life/ran");
        Researcher app("jobs");
        app.select("jobsTable", job);
        app.click("resubmit");
        auto *arguments = app.find<QLineEdit>("originalArguments");
        QCOMPARE(arguments->text(), "--title a b");
        app.photograph("life-arguments");
        arguments->setText("--title 'a b");
        QVERIFY(!app.find<QPushButton>("continue")->isEnabled());
        arguments->setText("--title 'a b'");
        app.click("continue");
        app.click("go");
        EVENTUALLY(lab::run("alice", "cat life/ran") == "2 a b");
    }

    void aForgottenJobsScriptComesFromAccountingOrElseItsFile()
    {
        lab::run("alice", R"(printf '#!/bin/sh\nexit 1\n' >life/job.sh)");
        const QString unkept = submitByHand("-t 7 job.sh");
        awaitAccounting({unkept});
        if (!keepsSubmitLines()) {
            lab::forgetEndedJobs();
            Researcher app("jobs");
            app.select("jobsTable", unkept);
            app.click("resubmit");
            EVENTUALLY(app.shows("Slurm does not have the script of job " + unkept));
            return;
        }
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
        app.find<QComboBox>("scriptVersion")->setCurrentIndex(1);
        app.click("continue");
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

QTEST_MAIN(ResubmitWindowTest)
#include "resubmit_window_test.moc"
