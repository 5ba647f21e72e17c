#include "support/kube.h"

#include "support/cli.h"

#include <QFile>

namespace gresdeck::testing::kubelab {
namespace {

void steer(const QStringList &arguments)
{
    const QByteArray complaint = execute(sourcePath("tests/lab/kubernetes"), arguments);
    QVERIFY2(complaint.isEmpty(), complaint.constData());
}

} // namespace

bool isUp()
{
    return QFile::exists(lab::path("kube/config"));
}

kube::Scope scope(const QString &context, const QString &space)
{
    return {context, space};
}

Profile profile(const QString &user, const QString &context)
{
    return {.name = "lab", .ssh = lab::target(user), .settings = {.kubernetes = scope(context)}};
}

QString kubectl(const QStringList &arguments)
{
    return asText(execute(lab::path("kube/tools/kubectl"),
                          QStringList{"--context=admin", "--namespace=tenant-slurm"} + arguments))
        .trimmed();
}

void patch(const QString &object, const QString &yaml)
{
    VERIFY_CONTAINS(kubectl({"patch", object, "--type=merge", "--patch=" + yaml}), u"patched");
}

void patchStatus(const QString &object, const QString &yaml)
{
    VERIFY_CONTAINS(
        kubectl({"patch", object, "--subresource=status", "--type=merge", "--patch=status: " + yaml}),
        u"patched");
}

void prepareExecs(const QString &pod, const QByteArray &text)
{
    writeFile(lab::path("kube/pods/" + pod), text);
}

void stage(const QByteArray &yaml)
{
    steer({"stage", writeFile("staged.yaml", yaml)});
}

void crash(const QString &pod, const QString &container, const QByteArray &log, int exitCode)
{
    setLog(pod, container, log);
    setLog(pod, container, log, true);
    const QString index =
        QString::number(kubectl({"get", "pod", pod, "--output=jsonpath={.status.containerStatuses[*].name}"})
                            .split(u' ')
                            .indexOf(container));
    const QString patch = QString(R"([
        {"op": "add", "path": "/status/conditions", "value": [{"type": "Ready", "status": "False"}]},
        {"op": "replace", "path": "/status/containerStatuses/%1", "value": {
            "name": "%2", "image": "slurm", "imageID": "", "ready": false, "restartCount": 7,
            "state": {"waiting": {"reason": "CrashLoopBackOff"}},
            "lastState": {"terminated": {"exitCode": %3, "reason": "Error", "containerID": "containerd://1"}}}}])")
                              .arg(index, container, QString::number(exitCode));
    VERIFY_CONTAINS(kubectl({"patch", "pod", pod, "--subresource=status", "--type=json", "--patch=" + patch}),
                    u"patched");
}

void setLog(const QString &pod, const QString &container, const QByteArray &log, bool isPrevious)
{
    writeFile(lab::path(QString("kube/logs/%1.%2%3").arg(pod, container, isPrevious ? u".previous" : u"")),
              log);
}

QString typed(const QStringList &words, const QString &context, const QString &user, const QString &space)
{
    QProcess process;
    process.start(cliProgram(),
                  as(user) + QStringList{"--kube-namespace=" + space, "--kube-context=" + context} + words);
    process.closeWriteChannel();
    process.waitForFinished(3 * patience);
    return QString("%1: ").arg(process.exitCode()) + asText(process.readAllStandardOutput())
           + asText(process.readAllStandardError());
}

void reset()
{
    steer({"reset"});
}

} // namespace gresdeck::testing::kubelab
