#include "bundle/masking.h"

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
    R"re(<name> (?:\\?["']\]?)? \h*+ (?:=>|:=|=(?!=)|:(?!:|\h*+(?:str|Optional\[str\])\h*+=)) \h*+ <value>)re",
    R"re(<name> \h*+ : \h*+ (?:str|Optional\[str\]) \h*+ = \h*+ <value>)re",
    // setenv NAME x, and environ.setdefault("NAME", "x")
    R"re(\b setenv \h++ \w{0,80}?<name> \h++ <value>)re",
    R"re((?:setdefault|putenv|getenv|environ\.get) \(["'] \w{0,80}?<name> ["'],\h*+ (?=["']) <value>)re",
    R"re(\b echo \h++ (?:-n\h++)? <value> (?=["']?\h*+\|.{0,200}?--password-stdin))re",
    // 'NAME=two words', as a shell traces it
    R"re((?| '[\w.-]{0,80}?<name>= <real> ([^'\n]++)' | "[\w.-]{0,80}?<name>= <real> ([^"\n]++)" ))re",
    // Settings whose value is the rest of the line
    R"re(^ \h*+ [\w.-]{0,80}? pass(?:word|wd|phrase) (?::\h|\h++=) \h*+ (?!["']) <real> (\S.*+))re",
    // --name x, also in a Python list
    R"re((?<![\w-]) -- (?:[\w-]{0,80}?<name>|pass) (?:\h++|["'],\h*+) (?!["']?-) <value>)re",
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

QList<QRegularExpression> makeRules()
{
    using Regex = QRegularExpression;
    QList<Regex> rules;
    for (const char *source : patterns) {
        QString pattern = QString::fromLatin1(source);
        pattern.replace("<name>", secretName).replace("<value>", value).replace("<real>", notSecret);
        pattern.replace("<key>", R"([A-Z0-9\ ]{0,20}PRIVATE\ KEY(?:\ BLOCK)?-----)");
        pattern.replace("<base64>", "(?>.{0,40}?[A-Za-z0-9+/=]{60,}+$)");
        rules << Regex(pattern, Regex::CaseInsensitiveOption | Regex::MultilineOption
                                    | Regex::ExtendedPatternSyntaxOption);
    }
    return rules;
}

} // namespace

QString masked(const QString &text)
{
    static const QList<QRegularExpression> rules = makeRules();

    // All rules see the original, so that none can hide a secret from another.
    std::vector<std::pair<qsizetype, qsizetype>> secrets;
    for (const QRegularExpression &rule : rules) {
        for (qsizetype at = 0; at < text.size();) {
            const QRegularExpressionMatch match = rule.match(text, at);
            if (!match.isValid()) // The engine gave up, and what was not searched must not pass for clean.
                secrets.emplace_back(at, text.size());
            if (!match.hasMatch())
                break;
            secrets.emplace_back(match.capturedStart(1), match.capturedEnd(1));
            at = match.capturedEnd();
        }
    }
    std::ranges::sort(secrets);

    QString result;
    qsizetype done = 0;
    for (const auto &[start, end] : secrets) {
        if (start > done || result.isEmpty())
            result += text.sliced(done, start - done) + mask;
        done = std::max(done, end);
    }
    return result + text.sliced(done);
}

} // namespace gresdeck::bundle
