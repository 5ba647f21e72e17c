#include "support/window_driver.h"

#include <QDirIterator>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>

using namespace gresdeck;
using namespace gresdeck::testing;

namespace {

QList<QTextCharFormat> formatsIn(const QTextBrowser &manual)
{
    QList<QTextCharFormat> formats;
    for (QTextBlock block = manual.document()->begin(); block.isValid(); block = block.next()) {
        for (auto part = block.begin(); !part.atEnd(); ++part)
            formats << part.fragment().charFormat();
    }
    return formats;
}

QTextBrowser *openManual(WindowDriver &app)
{
    if (QTest::qWaitForWindowActive(&app.window))
        QTest::keyClick(app.window.windowHandle(), Qt::Key_F1);
    return app.find<QTextBrowser>("manual");
}

} // namespace

class HelpTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { isolate(); }

    void opensWithF1AndReturnsToWhereItWas()
    {
        WindowDriver app;
        app.window.start({Profile::demo(), "nodes"});
        app.find<QWidget>("nodesTable");
        QTextBrowser *manual = openManual(app);
        const QUrl start("qrc:/docs/README.md");
        QCOMPARE(manual->source(), start);
        app.photograph("help");

        QTest::keyClick(manual, Qt::Key_Tab);
        QTest::keyClick(manual, Qt::Key_Return);
        QVERIFY(manual->source() != start);
        QVERIFY(!manual->toPlainText().isEmpty());
        app.click("helpBack");
        QCOMPARE(manual->source(), start);

        manual->setSource(QUrl("jobs.md"));
        app.photograph("help-jobs");
        QString lastHeading;
        for (const QTextCharFormat &format : formatsIn(*manual))
            lastHeading = format.anchorNames().value(0, lastHeading);
        app.click("helpContents");
        manual->setSource(QUrl("jobs.md#" + lastHeading));
        EVENTUALLY(manual->verticalScrollBar()->value() > manual->verticalScrollBar()->maximum() / 2);

        QTest::keyClick(app.window.windowHandle(), Qt::Key_Escape);
        app.find<QWidget>("nodesTable");
    }

    void everyLinkAndPictureWorks()
    {
        WindowDriver app;
        app.click("help");
        auto *manual = app.find<QTextBrowser>("manual");
        QSet<QUrl> places;
        QMultiMap<QUrl, QUrl> links;
        QStringList broken;
        int pictures = 0;
        for (QDirIterator files(":/docs", {"*.md"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QUrl page("qrc" + files.next());
            manual->setSource(page);
            places << page;
            if (manual->horizontalScrollBar()->maximum() > 0)
                broken << page.toString() + " scrolls sideways";
            for (const QTextCharFormat &format : formatsIn(*manual)) {
                for (const QString &anchor : format.anchorNames())
                    places << page.resolved(QUrl(u'#' + anchor));
                if (!format.anchorHref().isEmpty())
                    links.insert(page, page.resolved(QUrl(format.anchorHref())));
                if (!format.isImageFormat())
                    continue;
                ++pictures;
                const QString name = format.toImageFormat().name();
                if (manual->document()
                        ->resource(QTextDocument::ImageResource, QUrl(name))
                        .value<QImage>()
                        .isNull())
                    broken << page.toString() + " lacks " + name;
            }
        }
        for (const auto &[page, target] : links.asKeyValueRange()) {
            if (target.scheme() == u"qrc" && !places.contains(target))
                broken << page.toString() + " links to " + target.toString();
        }
        QVERIFY(pictures > 0 && !links.isEmpty());
        QVERIFY2(broken.isEmpty(), qPrintable(broken.join(u'\n')));
    }
};

QTEST_MAIN(HelpTest)
#include "help_test.moc"
