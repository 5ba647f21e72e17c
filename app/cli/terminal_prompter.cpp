#include "cli/terminal_prompter.h"

#include "base/async.h"
#include "base/text.h"
#include "base/tr.h"
#include "cli/output.h"
#include "platform/terminal.h"

namespace gresdeck::cli {
namespace {

bool confirms(const QString &prompt)
{
    return meansYes(platform::askOnTerminal(prompt).value_or(QString()));
}

std::optional<Answer> askUser(const Question &question)
{
    const QString wording = oneLine(question.wording());
    if (question.kind == Question::Kind::HostKey) {
        const bool trusts = confirms(wording + "\n  " + question.text + u'\n' + Tr::tr("Trust it? [y/N]"));
        return trusts ? std::optional(Answer{}) : std::nullopt;
    }
    const auto text =
        platform::askOnTerminal(wording, question.echo ? platform::Echo::On : platform::Echo::Off);
    if (!text)
        return {};
    if (!question.canRemember && question.kind != Question::Kind::Challenge && !question.mayBeCode)
        platform::tellOnTerminal(Tr::tr("There is no keychain, so it is kept in memory only."));
    return Answer{*text, question.canRemember && confirms(Tr::tr("Keep it in the keychain? [y/N]"))};
}

} // namespace

void TerminalPrompter::ask(const Question &question, QObject *context, Reply reply)
{
    if (question.kind == Question::Kind::Notice)
        return tell(question.wording());
    later(context, [question, reply = std::move(reply)] { reply(askUser(question)); });
}

bool meansYes(const QString &answer)
{
    return QStringList{"y", "yes", Tr::tr("y"), Tr::tr("yes")}.contains(answer.trimmed(),
                                                                        Qt::CaseInsensitive);
}

} // namespace gresdeck::cli
