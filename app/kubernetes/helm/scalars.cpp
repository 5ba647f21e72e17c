#include "kubernetes/helm/scalars.h"

#include "base/tr.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace gresdeck::helm {
namespace {

using Kind = Value::Kind;

// As Go reads them: 017 and 0o17 are octal, 08 is eight, and underscores mostly do not count.
std::optional<double> numberIn(QString text)
{
    static const QRegularExpression based(R"(\A[-+]?0(?:[xX]([0-9a-fA-F]+)|[oO]?([0-7]+)|[bB]([01]+))\z)");
    static const QRegularExpression decimal(
        R"(\A[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)(?:[eE][-+]?[0-9]+)?\z)");
    static const QRegularExpression strayUnderscore(R"(\A\..*(?:(?<![0-9])_|_(?![0-9])))");
    if (text.isEmpty() || !QStringView(u"+-.0123456789").contains(text.front())
        || text.contains(strayUnderscore))
        return {};
    text.remove(u'_');
    bool isNumber = false;
    double number = 0;
    if (const auto match = based.match(text); match.hasMatch()) {
        const int group = match.lastCapturedIndex();
        number = double(match.captured(group).toULongLong(&isNumber, std::array{16, 8, 2}[group - 1]));
        number = text.front() == u'-' ? -number : number;
    }
    if (!isNumber && decimal.match(text).hasMatch())
        number = text.toDouble(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

Result<Value> plainScalar(const QString &text)
{
    static const QRegularExpression word(
        R"(\A(?:(y|Y|[yY]es|YES|[tT]rue|TRUE|[oO]n|ON)|(n|N|[nN]o|NO|[fF]alse|FALSE|[oO]ff|OFF))"
        R"(|(|~|[nN]ull|NULL)|([-+]?\.(?:[iI]nf|INF)|\.(?:nan|NaN|NAN)))\z)");
    switch (word.match(text).lastCapturedIndex()) {
    case 1:
        return Value{Kind::Boolean, "true"};
    case 2:
        return Value{Kind::Boolean, "false"};
    case 3:
        return Value();
    case 4:
        return failure(ErrorKind::Input, Tr::tr("Helm cannot hold the number %1.").arg(text),
                       Tr::tr("Put it in quotes."));
    default:
        break;
    }
    const auto number = numberIn(text);
    if (!number)
        return Value{Kind::Text, text};
    const char format = std::abs(*number) < 1e21 ? 'f' : 'g';
    return Value{Kind::Number, QString::number(*number, format, QLocale::FloatingPointShortest)};
}

} // namespace

Result<Value> readScalar(const std::string &tag, const QString &text)
{
    static const std::map<std::string, Kind> resolved{{"tag:yaml.org,2002:null", Kind::Null},
                                                      {"tag:yaml.org,2002:bool", Kind::Boolean},
                                                      {"tag:yaml.org,2002:int", Kind::Number},
                                                      {"tag:yaml.org,2002:float", Kind::Number}};
    if (tag == "tag:yaml.org,2002:binary")
        return Value{Kind::Text, QString::fromUtf8(QByteArray::fromBase64(text.toUtf8()))};
    const auto asked = resolved.find(tag);
    if (tag != "?" && asked == resolved.end())
        return Value{Kind::Text, text};
    Result<Value> value = plainScalar(text);
    if (value && asked != resolved.end() && value->kind != asked->second)
        return failure(ErrorKind::Input, Tr::tr("The value is not of the type that its tag names."));
    return value;
}

} // namespace gresdeck::helm
