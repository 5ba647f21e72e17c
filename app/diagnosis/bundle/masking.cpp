#include "diagnosis/bundle/masking.h"

#include <QRegularExpression>

namespace gresdeck::bundle {
namespace {

// How the name of a secret ends. A model's tokens, as in eos_token or ms/token, are none.
constexpr char secretName[] = R"re((?:
      (?<!(?<![a-z])(?:eos|bos|pad|unk|sep|cls|per).|mask.|stop.|first.|next.|/)token
    | secret | pass(?:word|wd|phrase) | (?<![a-z]\h)credentials? | (?<![a-z])(?:jwt|auth) | _pwd | _pat
    | (?:api|access|secret|private|account|auth|app|wandb|license)[_\ -]?key(?:_?id)?
    | (?:storage|jobcomp|db|user|admin|mail|proxy|[a-z]ql)[_-]?pass
    | (?-i:[A-Z0-9]_(?:KEY|PASS) | \bPASS(?==))
) (?-i:_(?:\d++|READ|WRITE|R[OW]|PROD|DEV|OLD|NEW))? )re";

// What says that there is no secret, or only where it is to be found.
constexpr char notSecret[] = R"re((?!
    (?: \(null\) | null | none | true | false | n/a | (?-i:\$[A-Z_][A-Z0-9_]*+) | \$\{\w++\} )
    (?![^\s"',;)}\\]) | \$\(
))re";

// A quoted text, or a word. An unquoted one may hold any sign, so it is better taken too long than too short.
constexpr char value[] = R"re((?|
      " <real> ((?:[^"\\\n]++|\\.)++)
    | ' <real> ([^'\n]++)
    | \\" <real> ((?:[^\\\n]++|\\(?!"))++)
    | (?!\\?["']) <real> ((?: [^\s=\\"']++ | ="[^"\n]*+"? | ='[^'\n]*+'? | = | \\.? | ["'](?![\s,)\]]|$) )++)
))re";

// In each, the first group is the secret. They ignore case, and white space that is not escaped.
constexpr std::array patterns{
    // NAME=x, name: x and "name": "x"
    R"re(<name> (?:\\?["']\]?)? \h*+ (?:=>|:=|=(?!=)|:(?!:|\h*+(?:str|Optional\[str\])\h*+=)) \h*+ (?![>|]-?$) <value>)re",
    R"re(<name> \h*+ : \h*+ (?:str|Optional\[str\]) \h*+ = \h*+ <value>)re",
    // Tables of settings: "name ...... x", "| name | x |", "a_name   x", "name -> x" and ('name', 'x')
    R"re(<name> (?: \h++[._]{3,}+ | \h*+[|\x{2502}]\h(?=[^\n]*[|\x{2502}]\h*+$) | \h++-> ) \h*+ <value>)re",
    R"re(^ [^\n]{0,60}? \b(?=[a-z\d]++[_-])[\w-]{0,80}?<name> (?:\t|\h{2}) \h*+ (?![=:.|\#-]) <value> (?=["']?\h*+$))re",
    R"re(\(["'] \w{0,80}?<name> ["'],\h*+ (?=["']) <value>)re",
    // YAML, with the value on the next line
    R"re(<name> ["']? \h*+ \n \h*+ value: \h*+ <value>)re",
    R"re(<name> : \h*+ (?:[>|]-?)? \n \h++ (?=\S++\h*+$) (?!\S*:\h*+$) <value>)re",
    // setenv NAME x, and environ.setdefault("NAME", "x")
    R"re(\b setenv \h++ \w{0,80}?<name> \h++ <value>)re",
    R"re((?:setdefault|putenv|getenv|environ\.get) \(["'] \w{0,80}?<name> ["'],\h*+ (?=["']) <value>)re",
    R"re(\b echo \h++ (?:-n\h++)? <value> (?=["']?\h*+\|.{0,200}?--password-stdin))re",
    // The same, as a shell traces it. Either half of the pipe may come first.
    R"re(\+\h echo \h++ (?:-n\h++)? <value> (?='?\n.{0,200}?--password-stdin))re",
    R"re(--password-stdin .*+ \n .{0,20}? \+\h echo \h++ (?:-n\h++)? <value>)re",
    // 'NAME=two words', as a shell traces it
    R"re((?| '[\w.-]{0,80}?<name>= <real> ([^'\n]++)' | "[\w.-]{0,80}?<name>= <real> ([^"\n]++)" ))re",
    // Settings whose value is the rest of the line
    R"re(^ \h*+ [\w.-]{0,80}? pass(?:word|wd|phrase) (?::\h|\h++=) \h*+ (?!["']) <real> (\S.*+))re",
    // --name x, also in a Python list
    R"re((?<![\w-]) -- (?:[\w-]{0,80}?<name>|pass) (?:\h++|["'],\s*+) (?!["']?-) <value>)re",
    R"re(\b (?:wandb\h++login(?:\h++(?:--host\h++|--)\S++)*+ | configure\h++set\h++\S{0,80}?<name>) \h++ (?!-) <value>)re",
    R"re(\b (?:sshpass|(?:docker|podman|skopeo|helm\hregistry)\h++login.{0,200}?) \h-p\h*+ <value>)re",
    R"re(\b (?:mysql|mariadb) .{0,200}? \h-p <value>)re",
    R"re(\b wandb\.login\( (?:[^)\n]{0,200}?\bkey\h*+=\h*+)? (?=["']) <value>)re",
    R"re(\b curl\h .{0,300}? (?<=\h)(?:-u|--user) [\h=]*+ ["']? [^\s:]*+ : <real> ([^\s"']++))re",
    // .netrc, and Enroot's .credentials
    R"re(\b login \h++ \S++ \s++ password \h++ <value>)re",
    // HTTP
    R"re(authorization ["']? \h*+ [:=] \h*+ ["']? (?:basic|bearer|token) \h++ <real> ([^\s"']++))re",
    R"re(\b bearer \h++ ((?=[a-z._~+/-]*+\d)[\w.~+/-]{8,}+=*+ | [\w.~+/-]{20,}+=*+))re",
    R"re(\b cookie: \h*+ [^\s=]++ = ([^\n"']++))re",
    R"re([?&] (?:[\w-]{0,20}signature|sig|key) = ([^\s&"']++))re",
    R"re(hooks\.slack\.com/services/ ([\w/]++))re",
    // user:x@host, but not host:80/a@b or image:tag@sha256:…
    R"re(:// [^\s:/@]*+ : (?!\d++[/\#]) <real> ([^\s"]{1,512}) @ (?!sha256:))re",
    R"re(https?:// ([\w-]{20,}+) @)re",
    // Tokens that their issuers mark, and JWTs
    R"re((?<![A-Za-z0-9]) ((?-i:
          hf_[A-Za-z0-9]{30,}+ | gh[pousr]_[A-Za-z0-9]{30,}+ | (?:github_pat|wandb_v1)_\w{30,}+
        | (?:glpat|nvapi|xox[abprs])-[\w-]{20,}+ | sk-(?=[\w-]{0,40}[A-Za-z0-9]{16})[\w-]{20,}+
        | A[KS]IA[A-Z0-9]{16}\b | AIza[\w-]{35} | eyJ[\w-]{8,}+(*SKIP)\.[\w-]{8,}+\.[\w-]*+)))re",
    // A private key, whose lines may have a rank's label. A log's tail may lack its end or its start.
    R"re(-----BEGIN<key> (?| \n? ((?s:.{1,16000}?)) \n? -----END<key> | \n ((?:<base64>\n)*<base64>) ))re",
    R"re(^ ((?:<base64>\n){0,200} <base64> (?:\n.{1,120})?) \n .{0,40}? -----END<key>)re",
};

// A shorter value would be found by chance in any text.
constexpr qsizetype shortestRepeated = 6;
constexpr qsizetype mostTraceRules = 50;

using Range = std::pair<qsizetype, qsizetype>;

QRegularExpression makeRule(QString pattern)
{
    using Regex = QRegularExpression;
    pattern.replace("<name>", secretName).replace("<value>", value).replace("<real>", notSecret);
    pattern.replace("<key>", R"([A-Z0-9\ ]{0,20}PRIVATE\ KEY(?:\ BLOCK)?-----)");
    pattern.replace("<base64>", "(?>.{0,40}?[A-Za-z0-9+/=]{60,}+$)");
    return Regex(pattern,
                 Regex::CaseInsensitiveOption | Regex::MultilineOption | Regex::ExtendedPatternSyntaxOption);
}

/// A text without what can stand between a name and its value unseen: colour codes, however they are
/// written, and the backslash that continues a line.
class PlainText
{
public:
    explicit PlainText(const QString &original) : m_original(original)
    {
        static const QRegularExpression unseen(
            R"((?:\x1b|\\e|[\\#]033|\\x1[bB]|\\u001[bB]|\^\[)(?:\[[\d;]*+[mK]|\(B)|\[\d[\d;]*+m|(?<=[\h=])\\\r?\n|\\\r?\n(?=\h))");
        qsizetype done = 0;
        for (const QRegularExpressionMatch &match : unseen.globalMatch(original)) {
            m_text += QStringView(original).sliced(done, match.capturedStart() - done);
            done = match.capturedEnd();
            m_shifts[m_text.size()] = done - m_text.size();
        }
        m_text += QStringView(original).sliced(done);
    }

    const QString &text() const { return m_text; }

    /// The original, with these ranges of text() masked.
    QString masked(QList<Range> secrets) const
    {
        std::ranges::sort(secrets);
        QString result;
        qsizetype done = 0;
        for (const auto &[start, end] : secrets) {
            if (inOriginal(start) > done || result.isEmpty())
                result += m_original.sliced(done, inOriginal(start) - done) + mask;
            done = std::max(done, inOriginal(end - 1) + 1);
        }
        return result + m_original.sliced(done);
    }

private:
    qsizetype inOriginal(qsizetype at) const { return at + std::prev(m_shifts.upper_bound(at))->second; }

    QString m_original;
    QString m_text;
    std::map<qsizetype, qsizetype> m_shifts{{0, 0}}; // From each position on, how much was left out before.
};

/// Where a script says `-z "$HF_TOKEN"`, its trace says `-z` and the secret, which then has no name.
QList<QRegularExpression> traceRules(const QList<PlainText> &texts)
{
    static const QRegularExpression use =
        makeRule(R"re((?<![^\s"']) ([^\s"'$]{1,40}+) [\h"']*+ \$\{? \w{0,80}?<name> \b)re");
    QSet<QString> wordsBefore;
    for (const PlainText &plain : texts) {
        for (auto uses = use.globalMatch(plain.text());
             uses.hasNext() && wordsBefore.size() < mostTraceRules;)
            wordsBefore << uses.next().captured(1);
    }
    QList<QRegularExpression> rules;
    for (const QString &word : wordsBefore) {
        rules << makeRule(R"re(^ .{0,20}? \+(?=\h) .*? [\h'] )re" + QRegularExpression::escape(word)
                          + R"re( [\h']*+ (?=[\w+-]*?\d) (?=[\w+-]*?[a-z]) (\w[\w+-]{11}[^\s']*+))re");
    }
    return rules;
}

// All rules see the same text, so that none can hide a secret from another.
QList<Range> findByRules(const QString &text, const QList<QRegularExpression> &rules)
{
    QList<Range> secrets;
    for (const QRegularExpression &rule : rules) {
        for (qsizetype at = 0; at < text.size();) {
            // Qt would check all of the text for broken UTF-16 at each call.
            const auto options = at == 0 ? QRegularExpression::NoMatchOption
                                         : QRegularExpression::DontCheckSubjectStringMatchOption;
            const QRegularExpressionMatch match =
                rule.match(text, at, QRegularExpression::NormalMatch, options);
            if (!match.isValid()) // The engine gave up, and what was not searched must not pass for clean.
                secrets.emplace_back(at, text.size());
            if (!match.hasMatch())
                break;
            secrets.emplace_back(match.capturedStart(1), match.capturedEnd(1));
            at = match.capturedEnd();
        }
    }
    return secrets;
}

/// Secrets by their first characters, so that one pass over a text finds them all.
using Values = QHash<QStringView, QSet<QStringView>>;

void addValue(Values &values, QStringView secret)
{
    // An unquoted value is taken too long rather than too short, and may stand alone elsewhere.
    const auto isSeparator = [](QChar each) { return QStringView(u",;&|)]}").contains(each); };
    for (const QStringView each :
         {secret, QStringView(secret.begin(), std::ranges::find_if(secret, isSeparator))}) {
        if (each.size() >= shortestRepeated && !each.startsWith(QLatin1String(mask).chopped(1)))
            values[each.first(shortestRepeated)] << each;
    }
}

QList<Range> findValues(QStringView text, const Values &values)
{
    QList<Range> secrets;
    for (qsizetype at = 0; !values.isEmpty() && at + shortestRepeated <= text.size(); ++at) {
        for (const QStringView secret : values.value(text.sliced(at, shortestRepeated))) {
            if (text.sliced(at).startsWith(secret))
                secrets.emplace_back(at, at + secret.size());
        }
    }
    return secrets;
}

} // namespace

QStringList maskedTogether(const QStringList &texts)
{
    static const QList<QRegularExpression> usualRules = [] {
        QList<QRegularExpression> rules;
        for (const char *source : patterns)
            rules << makeRule(QString::fromLatin1(source));
        return rules;
    }();

    const QList<PlainText> plain(texts.begin(), texts.end());
    const QList<QRegularExpression> rules = usualRules + traceRules(plain);
    QList<QList<Range>> secrets;
    Values values;
    for (const PlainText &each : plain) {
        secrets << findByRules(each.text(), rules);
        for (const auto &[start, end] : secrets.constLast())
            addValue(values, QStringView(each.text()).sliced(start, end - start));
    }
    QStringList results;
    for (qsizetype index = 0; index < plain.size(); ++index)
        results << plain[index].masked(secrets[index] + findValues(plain[index].text(), values));
    return results;
}

QString masked(const QString &text)
{
    return maskedTogether({text}).constFirst();
}

} // namespace gresdeck::bundle
