#include "kubernetes/helm/source.h"

#include "base/tr.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QStringDecoder>

namespace gresdeck::helm {
namespace {

Origin originAt(const File &file, QStringView text, qsizetype position)
{
    return {file.name, int(text.first(position).count(u'\n')) + 1};
}

// Text from a web page has no-break spaces where YAML needs plain ones. One amid a value may be meant, so
// a file that has only those is left alone.
void repairSpaces(const File &file, QString &text, Warnings &warnings)
{
    static const QString blank = R"(\x{a0}\x{2002}-\x{200a}\x{202f}\x{3000})";
    static const QString invisible = R"(\x{200b}\x{2060}\x{feff})";
    static const QRegularExpression misplaced(
        QString(R"((?:^|\x20)\#.*+(*SKIP)(*FAIL) | (?:^[\x20-]*+|:\x20*+)[%1] | [%1](?:\x20*+$|[\#:]))")
            .arg(blank + invisible),
        QRegularExpression::MultilineOption | QRegularExpression::ExtendedPatternSyntaxOption);
    const auto match = misplaced.match(text);
    if (!match.hasMatch())
        return;
    warnings.addError(
        "values-odd-space", Tr::tr("%1 has no-break or invisible spaces.").arg(file.name),
        Tr::tr("They come with text from web pages and chats. The preview takes them for what they "
               "look like. Helm takes them for letters, and so misreads or refuses the file."),
        {cite(originAt(file, text, match.capturedStart()), Tr::tr("the first of them"))},
        Tr::tr("Replace them with plain spaces."));
    text.replace(QRegularExpression(u'[' + blank + u']'), " ");
    text.remove(QRegularExpression(u'[' + invisible + u']'));
}

// yaml-cpp allows these.
void checkTabs(const File &file, const QString &text, Warnings &warnings)
{
    static const QRegularExpression stray(R"(^(?:\t[ \t]*+(?:#|$)| *+- *+\t))",
                                          QRegularExpression::MultilineOption);
    if (const qsizetype position = text.indexOf(stray); position >= 0) {
        warnings.addWarning(
            "values-tab", Tr::tr("%1 has a tab where Helm expects spaces.").arg(file.name),
            Tr::tr("Outside brackets and scripts, Helm refuses a tab after a dash, and even one that "
                   "starts an empty line."),
            {cite(originAt(file, text, position), Tr::tr("the first of them"))},
            Tr::tr("Replace them with plain spaces."));
    }
}

// Words without a colon run on into the next key, and yaml-cpp complains only there.
int lineWithoutColon(const QByteArrayList &lines, int line, bool isRunOn)
{
    static const QRegularExpression bare(R"(\A *(?=\w)(?!.*:(?:\s|\z)))");
    static const QRegularExpression empty(R"(\A\s*(?:#|\z))");
    int suspect = line - int(isRunOn);
    while (isRunOn && suspect > 0 && QString::fromUtf8(lines[suspect - 1]).contains(empty))
        --suspect;
    const auto match = bare.match(QString::fromUtf8(lines.value(suspect - 1)));
    return match.hasMatch() && lines[line - 1].startsWith(match.captured().toUtf8()) ? suspect : 0;
}

} // namespace

Result<QList<File>> loadFiles(const QStringList &paths)
{
    QList<File> files;
    for (const QString &path : paths) {
        QFile file(path);
        if (QFileInfo(path).isDir())
            return refusal({path}, Tr::tr("This is a folder."), Tr::tr("Name the values files in it."));
        const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.read(mostBytes + 1) : QByteArray();
        if (file.error() != QFile::NoError)
            return refusal({path}, Tr::tr("It cannot be read: %1.").arg(file.errorString()));
        files << File{path, bytes};
    }
    return files;
}

Result<QByteArray> sourceOf(const File &file, Warnings &warnings)
{
    if (file.bytes.size() > mostBytes)
        return refusal({file.name}, Tr::tr("It is larger than the limit of %1 MiB.").arg(mostBytes >> 20));

    const auto encoding = QStringConverter::encodingForData(file.bytes).value_or(QStringConverter::Utf8);
    QStringDecoder decode(encoding, QStringConverter::Flag::Stateless);
    QString text = decode(file.bytes);
    text.replace("\r\n", "\n").replace(u'\r', u'\n');

    const QString saveAgain = Tr::tr("Save it as UTF-8.");
    if (const qsizetype position =
            text.indexOf(decode.hasError() ? QChar::ReplacementCharacter : QChar::Null);
        position >= 0 || decode.hasError())
        return refusal(originAt(file, text, std::max<qsizetype>(position, 0)),
                       Tr::tr("This is not UTF-8 text."), saveAgain);
    static const QRegularExpression control(R"([\x01-\x08\x0b-\x1f\x7f-\x84\x86-\x9f])");
    if (const qsizetype position = text.indexOf(control); position >= 0) {
        return refusal(originAt(file, text, position),
                       Tr::tr("YAML does not allow the control character U+%1.")
                           .arg(int(text[position].unicode()), 4, 16, QChar(u'0')),
                       Tr::tr("Delete it."));
    }
    if (encoding != QStringConverter::Utf8) {
        warnings.addWarning("values-encoding", Tr::tr("%1 is not saved as UTF-8.").arg(file.name),
                            Tr::tr("The preview reads it, but Helm is likely to refuse the file."),
                            {cite(Origin{file.name, 1}, QString::fromUtf8(decode.name()))}, saveAgain);
    }
    repairSpaces(file, text, warnings);
    checkTabs(file, text, warnings);
    return text.endsWith(u'\n') ? text.toUtf8() : text.toUtf8() + '\n';
}

SyntaxError explain(const YAML::Exception &exception, const QByteArray &source, int bracketLine)
{
    namespace Said = YAML::ErrorMsg;
    const std::string &said = exception.msg;
    const QByteArrayList lines = source.split('\n');
    const int line = std::clamp(exception.mark.line + 1, 1, int(lines.size()) - 1);
    static const QRegularExpression tabbed(R"(\A *\t)");
    static const QRegularExpression conflict(R"(^(?:<{7}|>{7}) )", QRegularExpression::MultilineOption);

    if (const qsizetype at = QString::fromLatin1(source).indexOf(conflict); at >= 0)
        return {int(source.first(at).count('\n')) + 1,
                Tr::tr("This is the mark of an unresolved merge conflict.")};
    if (said == Said::EOF_IN_SCALAR || said == Said::DOC_IN_SCALAR)
        return {line, Tr::tr("A quote that opens above this line is never closed.")};
    if (bracketLine && (said == Said::END_OF_MAP_FLOW || said == Said::END_OF_SEQ_FLOW))
        return {bracketLine, Tr::tr("The bracket that opens here is not closed, or lacks a comma.")};
    if (QString::fromUtf8(lines[line - 1]).contains(tabbed))
        return {line, Tr::tr("This line is indented with a tab."), Tr::tr("YAML allows only spaces.")};
    if (said.starts_with(Said::UNKNOWN_ANCHOR))
        return {line, Tr::tr("This alias names no anchor above it."),
                Tr::tr("Anchors do not reach other files.")};
    if (const int bare = lineWithoutColon(lines, line, said == Said::MAP_VALUE))
        return {bare, Tr::tr("A key needs a colon and a space after it.")};
    if (said == Said::MAP_VALUE) {
        return {line, Tr::tr("No key can stand here."),
                Tr::tr("Check the indentation and the line above, and quote a value that holds a colon.")};
    }
    if (said == Said::END_OF_MAP || said == Said::END_OF_SEQ || said == Said::BLOCK_ENTRY) {
        return {line, Tr::tr("This does not continue what is above it."),
                Tr::tr("Check its indentation, and that the quotes up to here are closed.")};
    }
    if (lines[line - 1].startsWith("```"))
        return {line, Tr::tr("This is a Markdown fence."), Tr::tr("Keep only what is between the fences.")};
    if (said == Said::UNKNOWN_TOKEN)
        return {line, Tr::tr("A value cannot start with this character."), Tr::tr("Put it in quotes.")};
    return {line, Tr::tr("This is not valid YAML: %1.").arg(QString::fromStdString(said))};
}

} // namespace gresdeck::helm
