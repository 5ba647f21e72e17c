#include "cli/terminal_prompter.h"

#include "base/async.h"
#include "base/text.h"
#include "base/tr.h"
#include "cli/output.h"

#include <QFile>

#include <unistd.h>

namespace gresdeck::cli {
namespace {

std::optional<Answer> askOnTerminal(const Question &question)
{
    QFile terminal("/dev/tty");
    if (!terminal.open(QIODevice::ReadWrite | QIODevice::Unbuffered))
        return {};
    const auto readLine = [&terminal](const QString &prompt) {
        terminal.write(prompt.toUtf8() + ' ');
        return QString::fromLocal8Bit(terminal.readLine()).remove(u'\n');
    };

    const QString wording = oneLine(question.wording());
    if (question.kind == Question::Kind::HostKey) {
        const QString answer = readLine(wording + "\n  " + question.text + u'\n' + Tr::tr("Trust it? [y/N]"));
        return meansYes(answer) ? std::optional(Answer{}) : std::nullopt;
    }
    if (question.echo)
        return Answer{readLine(wording)};

    // getpass() turns the echo off and on again, and leaves the secret in a buffer of its own.
    char *typed = getpass((wording + u' ').toUtf8().constData());
    if (!typed || *typed == '\0')
        return {};
    Answer answer{QString::fromLocal8Bit(typed)};
    explicit_bzero(typed, std::strlen(typed));
    if (!question.canRemember && question.kind != Question::Kind::Challenge && !question.mayBeCode)
        terminal.write(Tr::tr("There is no keychain, so it is kept in memory only.").toUtf8() + '\n');
    answer.remember = question.canRemember && meansYes(readLine(Tr::tr("Keep it in the keychain? [y/N]")));
    return answer;
}

} // namespace

void TerminalPrompter::ask(const Question &question, QObject *context, Reply reply)
{
    if (question.kind == Question::Kind::Notice)
        return tell(question.wording());
    later(context, [question, reply = std::move(reply)] { reply(askOnTerminal(question)); });
}

bool meansYes(const QString &answer)
{
    return QStringList{"y", "yes", Tr::tr("y"), Tr::tr("yes")}.contains(answer.trimmed(),
                                                                        Qt::CaseInsensitive);
}

} // namespace gresdeck::cli
