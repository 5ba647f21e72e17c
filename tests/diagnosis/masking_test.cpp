#include "diagnosis/bundle/contents.h"
#include "diagnosis/bundle/masking.h"
#include "support/testing.h"

#include <QDir>
#include <QRandomGenerator>

using namespace gresdeck;
using namespace gresdeck::testing;
using bundle::masked;

class MaskingTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { isolate(); }
    void masksOnlyTheSecret();
    void leavesNearMissesAlone();
    void masksAPrivateKeyEvenIfItIsCut();
    void noSecretSurvivesAndNothingElseGoes();
    void masksAValueWhereverItStands();
    void masksABundleAsAWhole();
    void copesWithEndlessLines();
};

namespace {

// Each @@ is a secret.
const QStringList secretForms =
    QString(R"forms(export HF_TOKEN=@@
WANDB_API_KEY="@@" python train.py
AWS_SECRET_ACCESS_KEY='@@ @@'
aws_session_token = @@
aws configure set aws_secret_access_key @@
OPENAI_KEY=@@
SPLUNK_TOKEN=@@
HF_TOKEN_WRITE=@@
WANDB_API_KEY_2=@@
PASS=@@
JobCompPass=@@
setenv WANDB_API_KEY @@
os.environ.setdefault("WANDB_API_KEY", "@@")
api_key: str = "@@"
echo "@@" | docker login nvcr.io --password-stdin
wandb login --host https://example.org @@
wandb.login(host="https://example.org", key="@@")
+ export 'PGPASSWORD=@@ @@'
StoragePass=@@
AccountingStoragePass   = @@
SLURM_JWT=@@
  password: @@ @@
{"api_key": "@@", "lr": 0.1}
{\"client_secret\": \"@@\"}
os.environ["HF_TOKEN"] = "@@"
Namespace(hub_token='@@', seed=1)
train --password @@ --epochs 3
train --hf-token=@@
['train', '--api-key', '@@']
wandb login --relogin @@
wandb.login(key="@@")
docker login nvcr.io -u me -p @@
sshpass -p @@ ssh host
mysql -u slurm -p@@
curl -s -u me:@@ https://example.org
machine nvcr.io login $oauthtoken password @@
Authorization: Basic @@
-H "X-Access: Bearer @@"
Cookie: session=@@
git clone https://me:@@@example.org/repo
redis://:@@@cache:6379
https://@@@example.org/repo
  hf_token ........................................ @@
| wandb_api_key | @@ |
hub_token       @@
[('api_key', '@@'), ('lr', 0.1)]
echo -e "\e[1mHF_TOKEN\e[0m=\e[32m@@\e[0m"
https://example.org/data?X-Amz-Signature=@@&part=2)forms")
        .split(u'\n')
    + QStringList{"python train.py \\\n    --api-key \\\n    @@ \\\n    --epochs 3",
                  "train --api-key\\\n    @@",
                  "docker login nvcr.io \\\n  -u me \\\n  -p @@",
                  "['train',\n '--api-key',\n '@@']",
                  "- name: HF_TOKEN\n  value: @@",
                  "api_key: >-\n  @@",
                  "+ echo @@\n+ docker login nvcr.io --password-stdin",
                  "+ docker login nvcr.io --password-stdin\n+ echo @@",
                  "if [ -z \"$WANDB_API_KEY\" ]; then exit; fi\n+ '[' -z a0@@ ']'",
                  "\x1b[36mhf_token\x1b[0m: \x1b[1;32m@@\x1b[0m",
                  "hf_token [0m = [32m@@"};

const QStringList nearMisses = QString(R"(throughput: 4100 tokens per second
max_tokens=512 --max-new-tokens 64 tokens: 900
eos_token=</s> pad_token: [PAD] eos_token_id=2 tokenizer=llama
ms/token: 12.5 ms_per_token=3 time to first token: 0.2
PWD=/home/alice forward_pass=0.31 bypass=1 tests passed: 12
AccountingStoragePass   = (null)
HF_TOKEN_PATH=/home/alice/.token PASS: test_login
AuthType                = auth/munge
hub_token=None, use_auth_token=True, token=""
export HF_TOKEN=$HF_TOKEN WANDB_API_KEY="${key}" NGC_API_KEY=$(cat ~/.ngc)
docker login --password-stdin nvcr.io
train --use-auth-token --epochs 3
Refreshing the token... done
  tokenizer_type .................................. GPT2BPETokenizer
  hf_token ........................................ None
+ git checkout 0123456789abcdef0123456789abcdef01234567
cat $TOKEN_FILE | grep token | wc -l
Permission denied (publickey,password).
error: Invalid job credential: expired
The Bearer token is missing
if token == stop: sort(key=len)
docker://ubuntu:22.04@sha256:0123abcd https://host:8443/a@b ssh://git@example.org:22/repo
KeyError: 'task-0123456789abcdef0123456789'
commit 0123456789abcdef0123456789abcdef01234567 GPU-12345678-1234-1234-1234-123456789abc
expected a line -----BEGIN PRIVATE KEY----- in the file
[2026-01-02T03:04:05] sched: Allocate JobId=12 NodeList=gpu-[01-02])")
                                   .split(u'\n');

QString noise(QRandomGenerator &random, int length)
{
    const QString alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
    QString text;
    while (text.size() < length)
        text += alphabet[random.bounded(int(alphabet.size()))];
    return text;
}

QString filled(QString form, const QString &secret)
{
    return form.replace("@@", secret);
}

} // namespace

void MaskingTest::masksOnlyTheSecret()
{
    for (const QString &form : secretForms) {
        QCOMPARE(masked(filled(form, "s3cretS3cretS3cretS3cret")),
                 filled(QString(form).replace("@@ @@", "@@").replace("a0@@", "@@"), bundle::mask));
    }
    QCOMPARE(masked("--export=A_TOKEN=a,B_TOKEN=\"b c\" run"), "--export=A_TOKEN=[masked] run");
    QCOMPARE(masked("mysql://me:p@ss/w0rd@db/jobs"), "mysql://me:[masked]@db/jobs");
    QCOMPARE(masked("PASSWORD=$ecret"), "PASSWORD=[masked]");
}

void MaskingTest::leavesNearMissesAlone()
{
    for (const QString &line : nearMisses)
        QCOMPARE(masked(line), line);
}

void MaskingTest::masksAPrivateKeyEvenIfItIsCut()
{
    execute("ssh-keygen", {"-q", "-t", "rsa", "-N", "", "-f", QDir::home().filePath("key")});
    const QStringList key = asText(readFile(QDir::home().filePath("key"))).trimmed().split(u'\n');
    QVERIFY(key.size() > 20);
    for (const QStringList &part : {key, key.first(9), key.last(9)}) {
        for (const QString &joint : QStringList{"\n", "\n3: "}) {
            const QString text = masked("before" + joint + part.join(joint) + "\nafter");
            QVERIFY2(text.startsWith("before\n") && text.endsWith("\nafter"), qPrintable(text));
            for (const QString &line : part)
                QVERIFY2(line.startsWith("-----") || !text.contains(line), qPrintable(text));
        }
    }
    QVERIFY(!masked("{\"pem\": \"" + key.join("\\n") + "\"}").contains(key[5]));
}

void MaskingTest::noSecretSurvivesAndNothingElseGoes()
{
    const QStringList shapes{"got hf_@@", "(ghp_@@)", "sk-proj-@@", "nvapi-@@", "eyJ@@.@@.@@"};
    const QStringList forms = secretForms + shapes;
    for (quint32 seed = 0; seed < 300; ++seed) {
        QRandomGenerator random(seed);
        const auto pick = [&random](const QStringList &all) { return all[random.bounded(int(all.size()))]; };
        QStringList lines;
        QStringList secrets;
        QStringList harmless;
        for (int turn = 0; turn < 8; ++turn) {
            secrets << noise(random, random.bounded(30, 90));
            harmless << pick(nearMisses);
            lines << filled(pick(forms), secrets.last()) << harmless.last() << awkwardText(random.generate());
        }
        const QString text = masked(lines.join(u'\n'));
        const QString story = QString("Seed %1:\n").arg(seed) + text;
        for (const QString &secret : secrets)
            QVERIFY2(!text.contains(secret.first(8)) && !text.contains(secret.last(8)), qPrintable(story));
        for (const QString &line : harmless)
            QVERIFY2(text.contains(u'\n' + line + u'\n'), qPrintable(story));
        QCOMPARE(masked(text), text);
    }
}

void MaskingTest::masksAValueWhereverItStands()
{
    QCOMPARE(masked("+ KEY_OF=0a1b2c3d\n+ export WANDB_API_KEY=0a1b2c3d; ./login.sh 0a1b2c3d"),
             "+ KEY_OF=[masked]\n+ export WANDB_API_KEY=[masked] ./login.sh [masked]");
    QCOMPARE(masked("password=hunter2 is hun\x1b[1mter2"), "password=[masked] is [masked]");
    QCOMPARE(masked("password=1 in step 1"), "password=[masked] in step 1");
}

void MaskingTest::masksABundleAsAWhole()
{
    const QString script = "set -x\nexport WANDB_API_KEY=0a1b2c3d4e5f\n"
                           "test -n \"$HF_TOKEN\" && ./login.sh $WANDB_API_KEY\n";
    const QString trace =
        "+ test -n 9z8y7x6w5v4u3t\n+ ./login.sh 0a1b2c3d4e5f\nLogged in with 9z8y7x6w5v4u3t\n";
    const bundle::Bundle made =
        bundle::compose({.logs = {{"stderr", Reading{.output = trace}}}, .script = script});
    QByteArray all;
    for (const bundle::File &file : made.files)
        all += file.content;
    VERIFY_CONTAINS(all, "+ test -n [masked]\n+ ./login.sh [masked]\nLogged in with [masked]\n");
}

void MaskingTest::copesWithEndlessLines()
{
    for (const QString &piece :
         QStringList{"a", "--", "a://b:", "'x", "token ", "curl ", "eyJ-", "sk-", "+ ", "[0;", "a_b "}) {
        const QString line = piece.repeated((512 << 10) / piece.size());
        const QDeadlineTimer deadline(patience / 4);
        QVERIFY2(masked(line + "\nHF_TOKEN=x") == line + "\nHF_TOKEN=[masked]", qPrintable(piece));
        QVERIFY2(!deadline.hasExpired(), qPrintable(piece));
    }
}

QTEST_MAIN(MaskingTest)
#include "masking_test.moc"
