#include "access/terminal/screen_text.h"
#include "support/testing.h"

#include <QRandomGenerator>

using namespace gresdeck;
using namespace gresdeck::terminal;
using namespace gresdeck::testing;

namespace {

/// Mostly well-formed sequences with wild parameters, which reach deeper than random bytes.
QByteArray noise(QRandomGenerator &random)
{
    static const QByteArrayList texts{"a",  "日", "\u0301", "\u3099", "\u200b", "😀",   "\r",
                                      "\n", "\t", "\b",     "\x0e",   "\xc2",   "\x1b"};
    QByteArray bytes;
    switch (random.bounded(6)) {
    case 0:
        return QByteArray(1, char(random.bounded(256)));
    case 1:
        return QByteArray("\x1b") + QByteArrayList{"", "#", "(", " "}[random.bounded(4)]
               + char(random.bounded(0x30, 0x7f));
    case 2:
        return "\x1b[?" + QByteArrayList{"6", "7", "69", "1047", "1048", "1049"}[random.bounded(6)]
               + "hl"[random.bounded(2)];
    case 3:
        for (int count = random.bounded(random.bounded(9) == 0 ? 30 : 4); count > 0; --count)
            bytes +=
                QByteArray::number(random.generate() >> random.bounded(random.bounded(9) == 0 ? 0 : 26, 32))
                + ";;;:"[random.bounded(4)];
        return "\x1b[" + bytes.chopped(bytes.isEmpty() ? 0 : 1)
               + QByteArrayList{"", "", "", "'", "$"}[random.bounded(5)] + char(random.bounded(0x40, 0x7f));
    default:
        return texts[random.bounded(texts.size())].repeated(random.bounded(1, 30));
    }
}

} // namespace

class TerminalTest : public QObject
{
    Q_OBJECT

private slots:
    void showsTextHoweverItIsSplit_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("text");
        QTest::newRow("wide and combining") << QByteArray("日本e\u0301😀") << "日本e\u0301😀";
        QTest::newRow("two marks") << QByteArray("e\u0323\u0302") << "e\u0323\u0302";
        QTest::newRow("Latin-1") << QByteArray("caf\xe9 ok") << "caf\ufffd ok";
        QTest::newRow("progress bar") << QByteArray("10%....\r99%\x1b[K") << "99%";
        QTest::newRow("alternate screen") << QByteArray("shell\x1b[?1049hvim\x1b[?1049l") << "shell";
        QTest::newRow("repeat") << QByteArray("x\x1b[3b") << "xxxx";
        QTest::newRow("save and restore") << QByteArray("a\x1b[sxx\x1b[ubc") << "abc";
        QTest::newRow("line drawing") << QByteArray("\x1b(0q\x1b(Bq") << "─q";
        QTest::newRow("disguised sequence") << QByteArray("\x1b,[;\x1b[30b") << QString(31, u';');
        QTest::newRow("disguised string") << QByteArray("\x1b(]0;a\x1b(Pb") << "0;ab";
        QTest::newRow("repeat of nothing") << QByteArray("\x1b[5bok") << "ok";
        QTest::newRow("too many parameters") << "\x1b[" + QByteArray("1;").repeated(40) + "mok"
                                             << "ok";
        QTest::newRow("clipboard and title") << QByteArray("\x1b]52;c;?\x07o\x1b]0;title\x1b\\k") << "ok";
    }

    void showsTextHoweverItIsSplit()
    {
        QFETCH(QByteArray, bytes);
        for (qsizetype cut = 0; cut < bytes.size(); ++cut) {
            Screen screen;
            screen.feed(bytes.first(cut));
            screen.feed(bytes.sliced(cut));
            QTEST(screen.text().trimmed(), "text");
        }
    }

    void keepsColours()
    {
        Screen screen;
        screen.feed("\x1b[1;38;2;1;2;3;44mx");
        const Pen pen = screen.line(0).at(0).pen;
        QVERIFY(pen.bold);
        QCOMPARE(pen.foreground, Colour({Colour::Kind::Rgb, 1, 2, 3}));
        QCOMPARE(pen.background, Colour({Colour::Kind::Indexed, 4}));
    }

    void readsEveryFormOfRendition()
    {
        Screen screen;
        screen.feed("\x1b[38:2::1:2:3;58;2;1;2;5;4:3ma\x1b[0;38;5;2;2mb\x1b[22;1;3;4;9;38;2;1;2;3;48;2;4;5;6;"
                    "7;7;7;7;8mc\x1b[28;md");
        const Line line = screen.line(0);
        QCOMPARE(line.at(0).pen, Pen({.foreground = {Colour::Kind::Rgb, 1, 2, 3}, .underline = true}));
        QCOMPARE(line.at(1).pen, Pen({.foreground = {Colour::Kind::Indexed, 2}, .faint = true}));
        QCOMPARE(line.at(2).pen, Pen({{Colour::Kind::Rgb, 1, 2, 3},
                                      {Colour::Kind::Rgb, 4, 5, 6},
                                      true,
                                      true,
                                      true,
                                      true,
                                      true,
                                      false,
                                      true}));
        QCOMPARE(line.at(3).pen, Pen());
    }

    void boundsTheScrollbackAndKeepsLineNumbers()
    {
        Screen screen;
        for (int number = 0; number < 12'000; ++number)
            screen.feed(QByteArray::number(number) + "\r\n");
        QCOMPARE(screen.topLine() - screen.firstLine(), Screen::scrollbackLimit);
        QCOMPARE(screen.text({5000, 1}, {5001, 2}), "000\n50");
    }

    void copiesColouredLinesAsLines()
    {
        Screen screen;
        screen.feed("\x1b[44m\x1b[2Jone\r\ntwo");
        QCOMPARE(screen.text({0, 0}, {1, 3}), "one\ntwo");
    }

    void findsOnlyTheVisiblePartOfALink()
    {
        for (const QByteArray &hiding : QByteArrayList{"8", "38;2;255;255;255"}) {
            Screen screen;
            screen.feed("https://a.example\x1b[" + hiding + "m.evil.example/");
            QCOMPARE(linkAt(screen, {0, 3}).value().url, QUrl("https://a.example"));
        }
        Screen screen;
        const QByteArray wrapped = "http://a.example/" + QByteArray(200, 'x');
        screen.feed(wrapped + " https://a.example@b.example");
        QCOMPARE(linkAt(screen, {1, 3}).value().url.toEncoded(), wrapped);
        QVERIFY(!linkAt(screen, {2, 62}));
    }

    void sendsKeysAndPastesThatCannotBreakOut()
    {
        Screen screen;
        QByteArray sent;
        connect(&screen, &Screen::replied, this, [&sent](const QByteArray &bytes) { sent += bytes; });
        screen.sendKey(Qt::Key_C, Qt::ControlModifier, "c");
        screen.sendKey(Qt::Key_B, Qt::AltModifier, "b");
        screen.sendKey(Qt::Key_Up, Qt::NoModifier, {});
        screen.sendKey(Qt::Key_Return, Qt::ShiftModifier, "\r");
        QCOMPARE(std::exchange(sent, {}), "\x03\033b\x1b[A\r");
        screen.feed("\x1b[?2004h");
        screen.paste("a\x1b[201~\nb");
        QCOMPARE(sent, "\x1b[200~a[201~\rb\x1b[201~");
    }

    void survivesNoiseAndResizing()
    {
        const int seeds = std::max(150, qEnvironmentVariableIntValue("GRESDECK_SEEDS"));
        for (int seed = 0; seed < seeds; ++seed) {
            QRandomGenerator random(seed);
            Screen screen;
            for (int step = 0; step < 1000; ++step) {
                screen.feed(noise(random));
                if (random.bounded(100) == 0)
                    screen.resize({random.bounded(60), random.bounded(30)});
            }
            screen.feed("\x18\033calive");
            QVERIFY2(screen.text({screen.topLine(), 0}, {screen.endLine(), 0}).startsWith("alive"),
                     QByteArray::number(seed));
        }
    }
};

QTEST_GUILESS_MAIN(TerminalTest)
#include "terminal_test.moc"
