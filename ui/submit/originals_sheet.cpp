#include "submit/originals_sheet.h"

#include "base/text.h"
#include "base/tr.h"
#include "batch/shell_words.h"
#include "widgets/code_box.h"
#include "widgets/layout.h"
#include "widgets/sheet.h"

#include <QComboBox>

namespace gresdeck::ui {
namespace {

using batch::Proposal;

class OriginalsSheet : public Sheet
{
public:
    OriginalsSheet(const QList<Proposal> &originals, QWidget *parent) : Sheet("originalsSheet", parent)
    {
        setTitle(Tr::tr("What should run again?"));
        auto *questions = new QWidget;
        m_column = makeLayout<QVBoxLayout>(questions, space::s);
        for (const Proposal &original : originals) {
            m_rows << Row{original, original.changedFile ? addScriptChoice(original) : nullptr,
                          original.isSplitUnknown ? addArguments(original) : nullptr};
        }
        addScrolling(questions);
        goButton()->setObjectName("continue");
        goButton()->setText(Tr::tr("Continue"));
        goButton()->setDefault(true);
        connect(goButton(), &QPushButton::clicked, this, &QDialog::accept);
        check();
    }

    Result<QList<Proposal>> answers() const
    {
        QList<Proposal> settled;
        for (const auto &[original, script, arguments] : m_rows) {
            if (script && script->currentIndex() < 0)
                return failure(ErrorKind::Input, Tr::tr("Choose which script to run."));
            settled << (script && script->currentIndex() == 0 ? batch::withChangedFile(original) : original);
            if (!arguments)
                continue;
            const auto words = batch::splitArguments(arguments->text());
            if (!words)
                return failure(words.error());
            settled.last().submission.arguments = *words;
        }
        return settled;
    }

private:
    struct Row {
        Proposal original;
        QComboBox *script = nullptr;
        QLineEdit *arguments = nullptr;
    };

    QComboBox *addScriptChoice(const Proposal &original)
    {
        auto *difference = new CodeBox("scriptDifference", 12);
        difference->setAccessibleName(Tr::tr("Difference"));
        difference->setText(batch::differenceText(original.submission.script, *original.changedFile));
        QComboBox *choice = makeChoice("scriptVersion", {});
        choice->setAccessibleName(Tr::tr("Script"));
        choice->setPlaceholderText(Tr::tr("Choose which script to run."));
        choice->addItems({Tr::tr("The file as it is now (+)"), Tr::tr("The script that the job ran (-)")});
        connect(choice, &QComboBox::currentIndexChanged, this, &OriginalsSheet::check);
        addAll(m_column,
               {makeParagraph(Tr::tr("The file %1 differs from the script that job %2 ran.")
                                  .arg(oneLine(batch::fileOf(original.submission)), original.jobId)),
                difference, choice});
        return choice;
    }

    QLineEdit *addArguments(const Proposal &original)
    {
        QLineEdit *field = makeField("originalArguments", Tr::tr("None"));
        field->setAccessibleName(Tr::tr("Arguments"));
        field->setText(quoted(original.submission.arguments));
        connect(field, &QLineEdit::textChanged, this, &OriginalsSheet::check);
        addAll(m_column, {makeParagraph(Tr::tr("Slurm kept the arguments of job %1 without their quotes. Put "
                                               "quotes round any words that were one argument.")
                                            .arg(original.jobId)),
                          field});
        return field;
    }

    void check() { setObstacle(goButton(), answers()); }

    QVBoxLayout *m_column;
    QList<Row> m_rows;
};

} // namespace

void settleOriginals(QWidget *parent, const QList<Proposal> &originals,
                     const std::function<void(const QList<Proposal> &)> &then)
{
    if (std::ranges::none_of(originals,
                             [](const Proposal &one) { return one.changedFile || one.isSplitUnknown; }))
        return then(originals);
    auto *sheet = new OriginalsSheet(originals, parent);
    QObject::connect(sheet, &QDialog::finished, parent, [sheet, then](int result) {
        then(result == QDialog::Accepted ? sheet->answers().value_or(QList<Proposal>()) : QList<Proposal>());
    });
    sheet->open();
}

} // namespace gresdeck::ui
