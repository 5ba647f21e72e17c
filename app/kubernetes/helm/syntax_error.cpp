#include "kubernetes/helm/syntax_error.h"

#include "base/tr.h"

#include <QRegularExpression>

namespace gresdeck::helm {
namespace {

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
