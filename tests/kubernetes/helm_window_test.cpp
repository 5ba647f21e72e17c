#include "base/text.h"
#include "kubernetes/values_window.h"
#include "support/kube.h"
#include "support/window_driver.h"
#include "widgets/banner.h"
#include "widgets/code_box.h"
#include "widgets/data_table.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QListWidget>
#include <QMimeData>
#include <QTabBar>

using namespace gresdeck;
using namespace gresdeck::testing;

namespace {

const QByteArray layers = R"(compute:
  reservedMemory: 4Gi
  nodes:
    hopper:
      gresGpu: h100:8
      staticFeatures: [gpu, ib]
      env:
        - {name: NCCL_DEBUG, value: WARN}
        - {name: HF_TOKEN, value: hunter2hunter2}
      resources:
        limits: {memory: 500Gi, nvidia.com/gpu: "8"}
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions: [{key: gpu.nvidia.com/class, operator: In, values: [H100]}]
    h100:
      replicas: 1
)";

const QByteArray site = R"(compute:
  s6:
    packages:
      type: oneshot
      script: |
        #!/bin/sh
        apt-get install -y <b>htop</b>
  nodes:
    h100:
      enabled: true
      replicas: 3
      definitions: [hopper]
      image: {repository: slurm, tag: "22.05"}
    cpu:
      enabled: true
      volumeMounts: [{name: scratch, mountPath: /scratch}]
      resources: {limits: {memory: 8Gi}, requests: {memory: 16Gi}}
)";

/// What the test cluster runs.
const QByteArray running = R"(compute:
  nodes:
    h100:
      enabled: true
      replicas: 3
      image: {repository: slurm, tag: "22.05"}
)";

class Driver : public WindowDriver
{
public:
    explicit Driver(Cluster *cluster = nullptr) { ui::openValues(cluster, &window); }

    /// Whether the window would take them.
    bool drop(const QList<QUrl> &urls)
    {
        QMimeData data;
        data.setUrls(urls);
        QDragEnterEvent enter({}, Qt::MoveAction | Qt::CopyAction, &data, Qt::LeftButton, Qt::ShiftModifier);
        QDropEvent drop({}, Qt::MoveAction | Qt::CopyAction, &data, Qt::LeftButton, Qt::ShiftModifier);
        QApplication::sendEvent(dialog(), &enter);
        return enter.isAccepted() && QApplication::sendEvent(dialog(), &drop)
               && drop.dropAction() == Qt::CopyAction;
    }

    void add(const QString &path, const QByteArray &content)
    {
        QVERIFY(drop({QUrl::fromLocalFile(writeFile(path, content))}));
    }

    QStringList files()
    {
        QStringList names;
        for (const QListWidgetItem *item : find<QListWidget>("valuesFiles")->findItems({}, Qt::MatchContains))
            names << item->text();
        return names;
    }

    QStringList setting(const QString &key)
    {
        return {cell("settings", key, "Value"), cell("settings", key, "From"),
                cell("settings", key, "Layer")};
    }

    void turnTo(int tab) { QTest::mouseClick(tabs(), Qt::LeftButton, {}, tabs()->tabRect(tab).center()); }
    QTabBar *tabs() { return find<QTabBar>("valuesTabs"); }
    QDialog *dialog() { return find<QDialog>("valuesWindow"); }
};

enum Tab { Definition, Partitions, Findings, Differences };

} // namespace

class HelmWindowTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        isolate();
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    }

    void showsEachValueWithItsOrigin()
    {
        Driver app;
        EVENTUALLY(app.shows("drop them here"));
        app.photograph("values-empty");
        QVERIFY(!app.drop({QUrl("mailto:values.yaml")}));
        app.click("placeholderAction");
        auto *chooser = app.window.findChild<QFileDialog *>();
        app.find<QLineEdit>("fileNameEdit")->setText(writeFile("helm/layers.yaml", layers));
        static_cast<QDialog *>(chooser)->accept();
        EVENTUALLY(app.shows("No definition is enabled"));

        app.add("helm/site.yaml", site);
        app.select("definitions", "h100");
        EVENTUALLY(app.setting("General/replicas") == QStringList({"3", "site.yaml:11", ""}));
        QCOMPARE(app.setting("General/gresGpu"), QStringList({"h100:8", "layers.yaml:5", "hopper"}));
        QCOMPARE(app.cell("definitions", "h100", "GPUs"), "8");
        QCOMPARE(app.cell("definitions", "cpu", "Replicas"), unknownText());
        QVERIFY(!app.tabs()->isTabVisible(Differences));

        app.select("settings", "Environment/HF_TOKEN");
        QCOMPARE(app.find<ui::CodeBox>("settingsWhole")->text(), "[masked]");
        QVERIFY(!app.shows("Approximate."));
        app.select("settings", "s6 scripts/packages.script");
        VERIFY_CONTAINS(app.find<ui::CodeBox>("settingsWhole")->text(), "sh\napt-get install -y <b>htop</b>");
        app.select("settings", "General/RealMemory");
        QCOMPARE(app.setting("General/RealMemory")[0], "≈ 512000 MiB");
        QVERIFY(app.shows("Approximate. SUNK does not document whether reservedMemory"));
        QVERIFY(app.shows("RealMemory, from layers.yaml:11"));
        app.photograph("values");
        QTest::keyClicks(app.find<QLineEdit>("settingsFilter"), "nccl");
        EVENTUALLY(app.find<ui::DataTable>("settings")->model()->rowCount() == 1);
        QTest::keyClicks(app.find<QLineEdit>("settingsFilter"), "x");
        EVENTUALLY(app.shows("Nothing matches the filter"));

        app.turnTo(Partitions);
        EVENTUALLY(app.cell("partitions", "h100", "Definitions") == "h100");
        app.photograph("values-partitions");
        app.turnTo(Findings);
        VERIFY_CONTAINS(
            app.find<QWidget>("finding:values-request-above-limit")->findChild<ui::CodeBox *>()->text(),
            "site.yaml:17");
        QVERIFY(app.find<QWidget>("finding:values-mount-without-volume"));
        app.photograph("values-findings");
    }

    void followsTheListOfFiles()
    {
        Driver app;
        app.add("order/base/values.yaml", layers);
        app.add("order/prod/values.yaml", site);
        app.add("order/base/values.yaml", layers);
        QCOMPARE(app.files(), QStringList({"base/values.yaml", "prod/values.yaml"}));
        app.select("definitions", "h100");
        EVENTUALLY(app.setting("General/replicas")[1] == "prod/values.yaml:11");
        QVERIFY(!app.find<QWidget>("fileLater")->isEnabled());

        app.click("fileEarlier");
        EVENTUALLY(app.setting("General/replicas") == QStringList({"1", "base/values.yaml:18", ""}));
        app.click("fileLater");
        EVENTUALLY(app.setting("General/replicas")[0] == "3");

        writeFile("order/prod/values.yaml", QByteArray(site).replace("replicas: 3", "replicas: 5"));
        app.click("closeValues");
        ui::openValues(nullptr, &app.window);
        EVENTUALLY(app.setting("General/replicas")[0] == "5");

        app.click("removeFile");
        EVENTUALLY(app.shows("No definition is enabled"));
        QCOMPARE(app.files(), QStringList{"values.yaml"});
        app.click("removeFile");
        EVENTUALLY(app.shows("drop them here"));
    }

    void keepsTheListWhenAFileBreaks()
    {
        Driver app;
        app.window.resize(1024, 640);
        app.dialog()->resize(1000, 616);
        app.add("broken/layers.yaml", layers);
        app.add("broken/site.yaml", site);
        app.select("definitions", "h100");
        EVENTUALLY(app.setting("General/replicas")[0] == "3");
        app.photograph("values-smallest");
        QCOMPARE(app.dialog()->size(), QSize(1000, 616));

        writeFile("broken/site.yaml", QByteArray(site).replace("      replicas", "\treplicas"));
        app.click("reloadFiles");
        const QString problem = app.find<ui::Banner>("valuesProblem")->text();
        VERIFY_CONTAINS(problem, "site.yaml:11");
        VERIFY_CONTAINS(problem, "tab");
        QVERIFY(!app.window.findChild<QWidget *>("settings")->isVisible());
        QCOMPARE(app.files(), QStringList({"layers.yaml", "site.yaml"}));
        app.photograph("values-broken");

        QFile::remove(writeFile("broken/site.yaml", {}));
        app.click("reloadFiles");
        EVENTUALLY(app.shows("No such file"));
        writeFile("broken/site.yaml", site);
        app.click("reloadFiles");
        EVENTUALLY(app.setting("General/gresGpu")[0] == "h100:8");
        QVERIFY(!app.shows("No such file"));
    }

    void comparesWithTheRunningNodeSets()
    {
        NEEDS_KUBERNETES();
        ScriptedUser user;
        auto cluster = makeCluster(kubelab::profile(), user);
        Driver app(cluster.get());
        app.add("compared/running.yaml", running);
        app.turnTo(Differences);
        EVENTUALLY(app.shows("agree with the files"));
        QVERIFY(app.shows("Not compared: gresGpu"));

        VERIFY_CONTAINS(kubelab::kubectl({"scale", "nodesets.sunk.coreweave.com/slurm-h100", "--replicas=2"}),
                        "scaled");
        app.add("compared/layers.yaml", layers);
        app.add("compared/site.yaml", site);
        EVENTUALLY(app.cell("differences", "cpu/NodeSet", "Running") == "absent");
        QCOMPARE(app.cell("differences", "slurm-h100/replicas", "Running"), "2");
        QCOMPARE(app.cell("differences", "slurm-h100/replicas", "In the files"), "3");
        QCOMPARE(app.cell("differences", "slurm-h100/replicas", "From"), "site.yaml:11");
        app.photograph("values-differences");

        app.click("reloadFiles");
        cluster.reset();
        QVERIFY(!app.window.findChild<QDialog *>("valuesWindow"));
    }

    void saysWhyNothingWasCompared_data()
    {
        QTest::addColumn<QString>("context");
        QTest::addColumn<QString>("space");
        QTest::addColumn<QString>("why");
        QTest::newRow("unknown user") << "stranger"
                                      << "tenant-slurm"
                                      << "did not accept your login";
        QTest::newRow("no right") << "viewer"
                                  << "default"
                                  << "forbids viewer to \"list\" nodesets";
        QTest::newRow("no SUNK") << "admin"
                                 << "default"
                                 << "SUNK was not found";
    }

    void saysWhyNothingWasCompared()
    {
        NEEDS_KUBERNETES();
        QFETCH(QString, context);
        QFETCH(QString, space);
        QFETCH(QString, why);
        ScriptedUser user;
        Profile profile = kubelab::profile();
        profile.settings.kubernetes = kubelab::scope(context, space);
        const auto cluster = makeCluster(profile, user);
        Driver app(cluster.get());
        app.add("running.yaml", running);
        app.turnTo(Differences);
        EVENTUALLY(app.shows(why));
        QCOMPARE(app.tabs()->tabText(Differences), "Differences from the cluster");
        app.turnTo(Definition);
        EVENTUALLY(app.setting("General/replicas")[0] == "3");
    }
};

QTEST_MAIN(HelmWindowTest)
#include "helm_window_test.moc"
