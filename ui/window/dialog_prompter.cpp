#include "window/dialog_prompter.h"

#include "base/tr.h"
#include "widgets/code_box.h"
#include "widgets/sheet.h"

#include <QCheckBox>

namespace gresdeck::ui {
namespace {

using ReadAnswer = std::function<Answer()>;

ReadAnswer askForTrust(Sheet &sheet, const Question &question)
{
    auto *fingerprint = new CodeBox("fingerprint");
    fingerprint->setAccessibleName(Tr::tr("Fingerprint"));
    fingerprint->setText(question.text);
    sheet.setTitle(Tr::tr("Unknown host key"));
    sheet.body()->addWidget(fingerprint);
    sheet.goButton()->setText(Tr::tr("Trust and connect"));
    sheet.backButton()->setFocus();
    return [] { return Answer{}; };
}

ReadAnswer askForText(Sheet &sheet, const Question &question)
{
    QLineEdit *field = makeField("secret", {});
    field->setAccessibleName(question.wording());
    field->setEchoMode(question.echo ? QLineEdit::Normal : QLineEdit::Password);
    auto *remember = new QCheckBox(Tr::tr("Keep it in the system's keychain"));
    remember->setObjectName("remember");
    sheet.body()->addWidget(field);
    sheet.body()->addWidget(remember);
    remember->setVisible(question.canRemember);
    if (!question.canRemember && question.kind != Question::Kind::Challenge && !question.mayBeCode) {
        sheet.body()->addWidget(makeMutedLabel(
            Tr::tr("There is no keychain, so it is kept in memory until you quit."), Type::Caption));
    }
    sheet.setTitle(Tr::tr("Log in"));
    sheet.goButton()->setText(Tr::tr("Continue"));
    sheet.goButton()->setDefault(true);
    field->setFocus();
    return [field, remember] { return Answer{field->text(), remember->isChecked()}; };
}

ReadAnswer waitFor(Sheet &sheet)
{
    sheet.setTitle(Tr::tr("Waiting for you"));
    sheet.goButton()->hide();
    return [] { return Answer{}; };
}

} // namespace

void DialogPrompter::ask(const Question &question, QObject *context, Reply reply)
{
    auto *sheet = new Sheet("prompt", m_window);
    sheet->body()->addWidget(makeParagraph(question.wording()));
    const ReadAnswer read = question.kind == Question::Kind::HostKey  ? askForTrust(*sheet, question)
                            : question.kind == Question::Kind::Notice ? waitFor(*sheet)
                                                                      : askForText(*sheet, question);

    QObject::connect(sheet->goButton(), &QPushButton::clicked, sheet, &QDialog::accept);
    QObject::connect(context, &QObject::destroyed, sheet, &QObject::deleteLater);
    QObject::connect(sheet, &QDialog::finished, context, [read, reply = std::move(reply)](int result) {
        reply(result == QDialog::Accepted ? std::optional(read()) : std::nullopt);
    });
    sheet->open();
}

} // namespace gresdeck::ui
