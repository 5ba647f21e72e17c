#include "settings/keychain.h"
#include "settings/profile_store.h"
#include "support/testing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

using namespace gresdeck;
using namespace gresdeck::testing;

namespace {

/// What a new run of the program would answer.
QString answerTo(const Question &question, ScriptedUser &user, bool itWorks)
{
    KeychainPrompter prompter(user);
    const auto answer = await<Answer>([&](QObject *context, const Handler<Answer> &done) {
        prompter.ask(question, context,
                     [done](const std::optional<Answer> &given) { done(given.value_or(Answer{})); });
    });
    if (itWorks)
        prompter.accepted(question, answer.value());
    return answer.value().text;
}

/// The keychain's contents, as its own tool shows them.
QByteArray storedSecrets()
{
    QProcess tool;
    tool.start("secret-tool", {"search", "--all", "server", "Gresdeck"});
    tool.waitForFinished();
    return tool.readAllStandardOutput();
}

} // namespace

class ProfilesTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { isolate(); }

    void opensFormatVersion1AndUpgradesItOnlyOnAWrite()
    {
        const QByteArray sample = readFile(sourcePath("tests/data/profiles-v1.json"));
        const Profile atlas{
            "Atlas",
            {"ada@login.example.org:2222", "bastion.example.org", "~/.ssh/id_atlas", "/etc/lab/ssh_config"}};
        const Profile tern{"tern", {"tern"}};
        const QString path = writeFile("old.json", sample);
        QCOMPARE(ProfileStore(path).load().value(), QList({atlas, tern}));
        QCOMPARE(readFile(path), sample);

        QVERIFY(ProfileStore(path).save(Profile::local()));
        VERIFY_CONTAINS(readFile(path), "\"version\": 5");
        QCOMPARE(ProfileStore(path).load().value(), QList({Profile::local(), atlas, tern}));
    }

    void opensFormatVersions2To4AndWritesVersion5()
    {
        Profile atlas{"Atlas",
                      {"ada@login.example.org:2222",
                       "bastion.example.org",
                       "~/.ssh/id_atlas",
                       "/etc/lab/ssh_config",
                       {"IdentitiesOnly=yes"},
                       ssh::Client::OpenSsh},
                      {true, PollRate::Strict, "module load slurm"}};
        const ProfileStore old(writeFile("old.json", readFile(sourcePath("tests/data/profiles-v2.json"))));
        QCOMPARE(old.load().value(), QList({atlas, Profile::local()}));
        QVERIFY(old.save(Profile::local()));
        QCOMPARE(old.load().value(), QList({Profile::local(), atlas}));

        atlas.settings.prometheus = {"https://prometheus.example.org:9090", true, "/etc/lab/ca.pem", true};
        atlas.settings.gpuHourPrice = 2.5;
        const QString third = writeFile("old.json", readFile(sourcePath("tests/data/profiles-v3.json")));
        QCOMPARE(ProfileStore(third).load().value(), QList({atlas, Profile::local()}));

        const Profile sunk{.name = "SUNK",
                           .settings = {.kubernetes = kube::Scope{"us-east", "tenant-slurm"}},
                           .entry = {"ada", "slurm-login-0"}};
        const QString fourth = writeFile("old.json", readFile(sourcePath("tests/data/profiles-v4.json")));
        QCOMPARE(ProfileStore(fourth).load().value(), QList({sunk, atlas, Profile::local()}));

        atlas.settings.prometheus.tenant = "gpu-team";
        const QString sample = sourcePath("tests/data/profiles-v5.json");
        QVERIFY(ProfileStore(fourth).save(atlas) && ProfileStore(fourth).save(sunk));
        QCOMPARE(readFile(fourth), readFile(sample));
        QCOMPARE(ProfileStore(sample).load().value(), QList({sunk, atlas, Profile::local()}));

        const ProfileStore store;
        QVERIFY(store.save({"Atlas", {"old"}}) && store.save(Profile::local()) && store.save(atlas)
                && store.save(sunk));
        QCOMPARE(readFile(ProfileStore::defaultPath()), readFile(sample));
        QCOMPARE(QFile::permissions(ProfileStore::defaultPath()) & (QFile::ReadGroup | QFile::ReadOther), 0);
    }

    void keepsKeysThatItDoesNotKnow()
    {
        const QString path = writeFile(
            "p.json",
            "\xef\xbb\xbf{\"version\":1,\r\n\"x\":7,\"profiles\":[{\"name\":\"a\",\"host\":\"h\",\"y\":8}]}");
        QVERIFY(ProfileStore(path).save({"a", {"other"}}));
        VERIFY_CONTAINS(readFile(path), "\"x\": 7");
        VERIFY_CONTAINS(readFile(path), "\"y\": 8");
    }

    void neverOverwritesADamagedOrNewerFile()
    {
        const QList<std::pair<QByteArray, QString>> cases{
            {"{\n\"version\": 1, \"prof", "Line 2"},
            {"", "damaged"},
            {R"({"version": 1, "profiles": [{"name": "a"}]})", "damaged"},
            {R"({"version": 2, "profiles": [{"name": "a", "host": "h", "read_only": "yes"}]})",
             "invalid “read_only”"},
            {R"({"version": 2, "profiles": [{"name": "a", "host": "h", "pace": "slow"}]})", "invalid “pace”"},
            {R"({"version": 3, "profiles": [{"name": "a", "host": "h", "gpu_hour_price": -1}]})",
             "invalid “gpu_hour_price”"},
            {R"({"version": 4, "profiles": [{"name": "a", "kube_namespace": "n"}]})", "needs both"},
            {R"({"version": 4, "profiles": [{"name": "a", "kube_context": "c", "kube_namespace": "-n"}]})",
             "is not a namespace"},
            {R"({"version": 4, "profiles": [{"name": "a", "host": "h", "kube_user": 1000}]})",
             "invalid “kube_user”"},
            {R"({"version": 1, "profiles": [{"name": "a", "host": "h"}, {"name": "a", "host": "i"}]})",
             "Two profiles are named “a”"},
            {R"({"version": 6, "profiles": []})", "newer"}};
        for (const auto &[content, cause] : cases) {
            const QString path = writeFile("p.json", content);
            VERIFY_CONTAINS(complaint(ProfileStore(path).save({"b", {"h"}})), cause);
            QCOMPARE(readFile(path), content);
        }
    }

    void refusesEveryValueOfTheWrongTypeInEveryVersion()
    {
        const QString path = writeFile("p.json", R"({"version": 1, "profiles": []})");
        QVERIFY(ProfileStore(path).save({.name = "a", .ssh = {"h"}, .settings = {.gpuHourPrice = 1}}));
        const QJsonObject sound = QJsonDocument::fromJson(readFile(path))[u"profiles"][0].toObject();
        QVERIFY(sound.size() >= 20);
        for (int version = 1; version <= ProfileStore::formatVersion; ++version) {
            for (const QString &key : sound.keys()) {
                for (const QJsonValue &value :
                     QList<QJsonValue>{"true", true, 1, QJsonArray{"gate"}, QJsonArray{1}, QJsonObject()}) {
                    if (value.type() == sound[key].type() && value != QJsonArray{1})
                        continue;
                    QJsonObject entry = sound;
                    entry[key] = value;
                    writeFile(path, QJsonDocument(
                                        QJsonObject{{"version", version}, {"profiles", QJsonArray{entry}}})
                                        .toJson());
                    VERIFY_CONTAINS(complaint(ProfileStore(path).load()),
                                    "invalid “" + key + "”. It must be");
                }
            }
        }
    }

    void opensWhateverItHasSaved()
    {
        const ProfileStore store(writeFile("p.json", R"({"version": 1, "profiles": []})"));
        for (quint32 seed = 0; seed < 30; ++seed) {
            const QString text = awkwardText(seed);
            const Profile profile{.name = u'n' + text,
                                  .ssh = {"h", text, text, text, {text, QString()}},
                                  .settings = {.setup = text, .gpuHourPrice = seed / 7.0}};
            QVERIFY(store.save(profile) && store.save(profile));
            QCOMPARE(store.find(profile.name).value(), profile);
        }
    }

    void keepsTheSecretsOfNamesakesApart()
    {
        const auto behind = [](const QString &jump) { return Question{.subject = "me@gpu01", .via = jump}; };
        ScriptedUser user({{"one", true}, {"two", true}});
        QCOMPARE(answerTo(behind("a"), user, true), "one");
        QCOMPARE(answerTo(behind("b"), user, false), "two");
        QCOMPARE(answerTo(behind("a"), user, false), "one");
        KeychainPrompter(user).rejected(behind("a"));
        EVENTUALLY(storedSecrets().isEmpty());
    }

    void neitherSendsNorDeletesADirectHostsSecretBehindAJump()
    {
        const Question direct{.subject = "me@login"};
        const Question behind{.subject = "me@login", .via = "a"};
        ScriptedUser user({{"direct", true}, {"behind"}});
        QCOMPARE(answerTo(direct, user, true), "direct");
        QCOMPARE(answerTo(behind, user, false), "behind");
        KeychainPrompter(user).rejected(behind);
        QCOMPARE(answerTo(direct, user, false), "direct");
        KeychainPrompter(user).rejected(direct);
        EVENTUALLY(storedSecrets().isEmpty());
    }

    void keepsASecretOnlyOnceItWorksAndIsWanted()
    {
        Question question{.kind = Question::Kind::Password, .subject = "me@host"};
        ScriptedUser user({{"wrong", true}, {"private", false}, {"123456", true}, {"right", true}});
        QCOMPARE(answerTo(question, user, false), "wrong");
        QVERIFY(user.asked[0].canRemember);
        QCOMPARE(answerTo(question, user, true), "private");
        QCOMPARE(answerTo({.kind = Question::Kind::Challenge}, user, true), "123456");
        QCOMPARE(answerTo(question, user, true), "right");
        EVENTUALLY(storedSecrets().contains("secret = right"));
        QCOMPARE(storedSecrets().count("secret = "), 1);

        QCOMPARE(answerTo(question, user, true), "right");
        QCOMPARE(user.asked.size(), 4);

        // Once rejected, it is never sent again.
        question.isRepeat = true;
        QCOMPARE(answerTo(question, user, false), "");
        EVENTUALLY(storedSecrets().isEmpty());
    }
};

QTEST_GUILESS_MAIN(ProfilesTest)
#include "profiles_test.moc"
