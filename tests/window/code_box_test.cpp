#include "support/testing.h"
#include "widgets/code_box.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QTextBlock>
#include <QTextLayout>

using namespace gresdeck;

class CodeBoxTest : public QObject
{
    Q_OBJECT

private slots:
    void wrapsAtSpacesAndCopiesUnchanged()
    {
        const QString text = QString("--nodelist=gpu-01 /home/alice/a-b ").repeated(4) + "end\nnext-line";
        ui::CodeBox box("box", 20);
        box.setText(text);
        box.show();
        auto *view = box.findChild<QPlainTextEdit *>();
        for (int width = 240; width < 400; width += 20) {
            box.resize(width, 300);
            QTest::qWait(20);
            const QTextBlock block = view->document()->begin();
            QVERIFY(block.layout()->lineCount() > 2);
            QVERIFY(view->viewport()->rect().contains(view->cursorRect(QTextCursor(block.next()))));
            for (int line = 1; line < block.layout()->lineCount(); ++line)
                QCOMPARE(block.text().at(block.layout()->lineAt(line).textStart() - 1), u' ');
        }
        view->selectAll();
        view->copy();
        QCOMPARE(QGuiApplication::clipboard()->text(), text);
    }
};

QTEST_MAIN(CodeBoxTest)
#include "code_box_test.moc"
