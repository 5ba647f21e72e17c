#include "access/terminal/shell.h"
#include "ssh/ssh_transport.h"
#include "support/testing.h"
#include "terminal/terminal_finder.h"
#include "terminal/terminal_view.h"
#include "theme/theme.h"

#include <QDir>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QScopeGuard>
#include <QSignalSpy>
#include <QVBoxLayout>

using namespace gresdeck;
using namespace gresdeck::testing;
using Position = terminal::Screen::Position;

namespace {

/// The widget, on a real bash on this machine.
class Terminal
{
public:
    Terminal() : view(new ui::TerminalView(shell.screen())), finder(new ui::TerminalFinder(*view))
    {
        auto *layout = new QVBoxLayout(&window);
        layout->addWidget(finder);
        layout->addWidget(view);
        window.resize(900, 500);
        window.show();
        window.activateWindow();
        view->setFocus();
        if (!QTest::qWaitForWindowExposed(&window) || !openTransport(transport))
            qFatal("The terminal did not open.");
        shell.start(transport, {.program = "bash", .arguments = {"--norc"}, .environment = {{"PS1", "$ "}}});
        if (!QTest::qWaitFor([this] { return row(0) == u"$"; }, patience))
            qFatal("bash did not start.");
    }

    void type(const QString &keys, Qt::Key last = Qt::Key_Return, Qt::KeyboardModifiers modifiers = {}) const
    {
        QTest::keyClicks(view, keys);
        QTest::keyClick(view, last, modifiers);
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const { type({}, key, modifiers); }

    const terminal::Screen &screen() { return shell.screen(); }
    Position at(int index, int column)
    {
        return {screen().topLine() + (index + screen().size().rows) % screen().size().rows, column};
    }

    /// Of the visible screen; a negative index counts from the bottom.
    QString row(int index) { return screen().text(at(index, 0), at(index, 1000)).trimmed(); }
    bool shows(const QString &text) { return screen().text(at(0, 0), at(-1, 1000)).contains(text); }
    QPoint point(int index, int column) { return view->areaOf(at(index, column)).center().toPoint(); }
    QColor pixel(int index, int column)
    {
        return view->viewport()->grab().toImage().pixelColor(point(index, column));
    }

    void wheel(int steps, Qt::KeyboardModifiers modifiers = {})
    {
        QWheelEvent event(point(2, 2), {}, {}, {0, 120 * steps}, {}, modifiers, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(view->viewport(), &event);
    }

    void photograph(const QString &name)
    {
        if (const QString folder = qEnvironmentVariable("GRESDECK_SCREENSHOTS"); !folder.isEmpty())
            window.grab().save(QDir(folder).filePath("terminal-" + name + ".png"));
    }

    ScriptedUser user;
    ssh::SshTransport transport{{.client = ssh::Client::Local}, user};
    terminal::Shell shell;
    QWidget window;
    ui::TerminalView *view;
    ui::TerminalFinder *finder;
};

} // namespace

/// Real programs, driven by key and mouse events through the widget.
class TerminalViewTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        isolate();
        qunsetenv("TMUX");
        ui::applyTheme(ui::Scheme::Light);
    }

    void runsVim()
    {
        writeFile("a.py", "def f():\n    return '日本e\u0301'\nlast\n");
        Terminal term;
        term.type("vim -u DEFAULTS -i NONE -n -c 'map <F5> Gofive' -c 'map <C-Right> ggdd' -c 'set ai "
                  "mouse=a' a.py");
        EVENTUALLY(term.row(1) == u"return '日本e\u0301'" && term.row(3) == u"~"
                   && term.screen().wantsMouse());
        QVERIFY(term.screen().isAlternate());
        QVERIFY(term.screen().line(term.at(0, 0).line).at(0).pen.foreground != terminal::Colour());
        term.photograph("vim");

        // The quotation mark is in column 17 only if both wide characters and the combining one are counted
        // right.
        QTest::mouseClick(term.view->viewport(), Qt::LeftButton, {}, term.point(1, 17));
        EVENTUALLY(term.screen().cursor() == term.at(1, 17));
        term.type("i", Qt::Key_Exclam);
        QInputMethodEvent composing("ni", {});
        QCoreApplication::sendEvent(term.view, &composing);
        QInputMethodEvent committing;
        committing.setCommitString("你");
        QCoreApplication::sendEvent(term.view, &committing);
        EVENTUALLY(term.row(1) == u"return '日本e\u0301!你'");
        QCOMPARE(term.view->inputMethodQuery(Qt::ImCursorRectangle).toRectF(),
                 term.view->areaOf(term.screen().cursor()));

        term.press(Qt::Key_C, Qt::ControlModifier);
        EVENTUALLY(!term.shows("INSERT"));
        term.press(Qt::Key_F5);
        EVENTUALLY(term.row(3) == u"five");
        term.press(Qt::Key_Escape);
        EVENTUALLY(!term.shows("INSERT"));
        // Unless it is bracketed, vim would take this for commands.
        QGuiApplication::clipboard()->setText("dd:q!");
        term.press(Qt::Key_V, Qt::ControlModifier | Qt::ShiftModifier);
        EVENTUALLY(term.row(3).contains("dd:q!"));
        term.press(Qt::Key_Right, Qt::ControlModifier);
        EVENTUALLY(term.row(0).startsWith("return"));

        const PtySize before = term.screen().size();
        term.window.resize(700, 300);
        EVENTUALLY(term.screen().size() != before && term.row(-2) == u"~" && term.row(-1).endsWith("All"));
        term.type(":echo &columns 'x' &lines");
        EVENTUALLY(term.row(-1).startsWith(
            QString("%1 x %2").arg(term.screen().size().columns).arg(term.screen().size().rows)));
        term.type(":wq");
        EVENTUALLY(!term.screen().isAlternate() && term.row(0).startsWith("$ vim"));
        VERIFY_CONTAINS(readFile(QDir::home().filePath("a.py")), "    return '日本e\u0301!你'\nlast\n");
    }

    void runsTmuxAndHtop()
    {
        const QString tmux = "tmux -S " + QDir::home().filePath("tmux");
        writeFile(
            ".tmux.conf",
            "set -g mouse on\nset -g default-command 'PS1=\"% \" bash --norc'\nset -g status-right ''\n");
        Terminal term;
        const auto tidy = qScopeGuard([&tmux] { execute("sh", {"-c", tmux + " kill-server"}); });
        term.type(tmux);
        EVENTUALLY(term.row(-1).startsWith("[0] 0:") && term.row(0) == u"%");
        term.press(Qt::Key_B, Qt::ControlModifier);
        term.press(Qt::Key_Percent);
        EVENTUALLY(term.row(0).count(u'%') == 2);
        const int border = int(term.row(0).indexOf(u'│'));
        QCOMPARE(term.row(5), "│");
        // The border is unbroken from one line to the next.
        const QImage picture = term.view->viewport()->grab().toImage();
        const QRect cell = term.view->areaOf(term.at(5, border)).toRect();
        for (int y = cell.top(); y <= cell.bottom() + 2; ++y)
            QVERIFY(picture.copy(cell.left(), y, cell.width(), 1)
                    != picture.copy(cell.left() - 30, y, cell.width(), 1));

        term.type("htop");
        EVENTUALLY(term.row(-2).contains("F1Help") && term.shows("PID USER"));
        QTest::mouseClick(term.view->viewport(), Qt::LeftButton, {}, term.point(3, 3));
        term.type("echo left=$((6*7))");
        EVENTUALLY(term.row(1).startsWith("left=42"));
        term.photograph("tmux");
        term.press(Qt::Key_B, Qt::ControlModifier);
        term.press(Qt::Key_Right);
        term.press(Qt::Key_F10);
        EVENTUALLY(!term.shows("F1Help"));
        term.press(Qt::Key_B, Qt::ControlModifier);
        term.type({}, Qt::Key_D);
        EVENTUALLY(term.shows("[detached") && !term.screen().wantsMouse());
    }

    void runsLess()
    {
        Terminal term;
        term.type("seq -f 'line %g' 500 | LESS= less");
        EVENTUALLY(term.row(0) == u"line 1" && term.row(-1) == u":");
        term.press(Qt::Key_PageDown);
        EVENTUALLY(term.row(0) == "line " + QString::number(term.screen().size().rows));
        term.type("/line 250");
        EVENTUALLY(term.row(0) == u"line 250" && term.screen().line(term.at(0, 0).line).at(0).pen.reverse);
        term.wheel(2);
        EVENTUALLY(term.row(0) == u"line 248");
        term.type({}, Qt::Key_Q);
        EVENTUALLY(term.row(1) == u"$" && !term.shows("line 248"));
    }

    void paintsColoursStylesAndProgressBars()
    {
        Terminal term;
        writeFile(
            "styles",
            "\x1b[48;2;1;2;3m \x1b[48:2::4:5:6m \x1b[48;5;196m "
            "\x1b[0;8m█\x1b[0;38;2;9;9;9m█\x1b[2m█\x1b[0;30;42m█\x1b[m\n"
            " 10%|█▌   |\r100%|█████|\n\x1b[1mbold \x1b[0;3mitalic \x1b[0;4munder\x1b[0;9m struck\x1b[0;2m "
            "faint\x1b[m ┌─┬┐ 😀\n");
        term.type("clear; cat styles");
        EVENTUALLY(term.row(3) == u"$");
        QCOMPARE(term.pixel(0, 0), QColor(1, 2, 3));
        QCOMPARE(term.pixel(0, 1), QColor(4, 5, 6));
        QCOMPARE(term.pixel(0, 2), QColor(255, 0, 0));
        QCOMPARE(term.pixel(0, 3), term.pixel(0, 20));
        QCOMPARE(term.pixel(0, 4), QColor(9, 9, 9));
        QVERIFY(term.pixel(0, 5).red() > 50 && term.pixel(0, 5).red() < 200);
        // Black on this theme's green could not be read.
        QCOMPARE(term.pixel(0, 6), QColor(Qt::white));
        QCOMPARE(term.row(1), "100%|█████|");
        term.photograph("styles");
    }

    void selectsAndCopies()
    {
        Terminal term;
        const QString wrapped = "start " + QString(term.screen().size().columns, u'x') + " end";
        term.type("clear; echo 'see /var/log/a-1.out, now'; echo " + wrapped);
        EVENTUALLY(term.row(3) == u"$");
        QWidget *surface = term.view->viewport();
        const auto copied = [&term] {
            term.press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
            return QGuiApplication::clipboard()->text();
        };
        QTest::mousePress(surface, Qt::LeftButton, {}, term.point(0, 22) - QPoint(2, 0));
        QTest::mouseMove(surface, term.point(1, 4) + QPoint(2, 0));
        QTest::mouseRelease(surface, Qt::LeftButton, {}, term.point(1, 4) + QPoint(2, 0));
        QCOMPARE(copied(), "now\nstart");
        QTest::mouseDClick(surface, Qt::LeftButton, {}, term.point(0, 9));
        QCOMPARE(copied(), "/var/log/a-1.out");
        QTest::mouseDClick(surface, Qt::LeftButton, {}, term.point(1, 1));
        QTest::mouseClick(surface, Qt::LeftButton, {}, term.point(1, 1));
        QCOMPARE(copied(), wrapped);
        QTest::mouseClick(surface, Qt::MiddleButton, {}, term.point(1, 1));
        EVENTUALLY(term.row(3).startsWith("$ start x"));
    }

    void searchesTheScrollback()
    {
        Terminal term;
        term.type("clear; seq -f 'Step %g' 3000");
        EVENTUALLY(term.row(-1) == u"$" && term.row(-2) == u"Step 3000");
        term.press(Qt::Key_F, Qt::ControlModifier | Qt::ShiftModifier);
        auto *field = term.finder->findChild<QLineEdit *>();
        const auto *count = term.finder->findChild<QLabel *>("terminalMatches");
        QVERIFY(field->isVisible());
        QTest::keyClicks(field, "step 250");
        QCOMPARE(count->text(), "11 of 11");
        term.photograph("search");
        QTest::keyClick(field, Qt::Key_Return, Qt::ShiftModifier);
        QCOMPARE(count->text(), "1 of 11");
        const terminal::Range found = term.view->selection();
        QCOMPARE(term.screen().text(found.from, {found.to.line, 99}), "Step 250");
        QVERIFY(term.view->viewport()->rect().contains(term.view->areaOf(found.from).toRect()));
        QTest::keyClicks(field, "x");
        QCOMPARE(count->text(), "No matches");
        QTest::keyClick(field, Qt::Key_Escape);
        QVERIFY(!field->isVisible());
    }

    void opensALinkOnlyOnCtrlClick()
    {
        Terminal term;
        QSignalSpy opened(term.view, &ui::TerminalView::linkActivated);
        QGuiApplication::clipboard()->setText("private");
        writeFile("links", "(https://a.example/x_(y)?z=1). "
                           "file:///etc/passwd\n\x1b]8;;https://evil.example\x07here\x1b]8;;\x07\n"
                           "\x1b]52;c;?\x07\x1b]52;c;eA==\x07\x1b[21tdone\n");
        term.type("clear; cat links");
        EVENTUALLY(term.row(3) == u"$");
        QTest::mouseClick(term.view->viewport(), Qt::LeftButton, {}, term.point(0, 5));
        for (const QPoint &other : {term.point(0, 35), term.point(1, 1)})
            QTest::mouseClick(term.view->viewport(), Qt::LeftButton, Qt::ControlModifier, other);
        QVERIFY(opened.isEmpty());
        QTest::mouseClick(term.view->viewport(), Qt::LeftButton, Qt::ControlModifier, term.point(0, 5));
        QCOMPARE(opened.value(0).value(0).toUrl(), QUrl("https://a.example/x_(y)?z=1"));

        // Any answer to those sequences would stand before this command.
        term.type("echo calm");
        EVENTUALLY(term.row(4) == u"calm");
        QCOMPARE(QGuiApplication::clipboard()->text(), "private");
    }

    void zooms()
    {
        Terminal term;
        const PtySize normal = term.screen().size();
        term.press(Qt::Key_Plus, Qt::ControlModifier);
        term.wheel(3, Qt::ControlModifier);
        const PtySize large = term.screen().size();
        QVERIFY(large.columns < normal.columns && large.rows < normal.rows);
        term.type("stty size");
        EVENTUALLY(term.shows(QString("%1 %2").arg(large.rows).arg(large.columns)));
        term.press(Qt::Key_0, Qt::ControlModifier);
        QCOMPARE(term.screen().size(), normal);
    }

    void stopsAFlood()
    {
        Terminal term;
        term.type("yes");
        EVENTUALLY(term.screen().firstLine() > 0);
        term.press(Qt::Key_C, Qt::ControlModifier);
        EVENTUALLY(term.row(-1) == u"$");
    }

    void doesNotPileUpAnswersThatNobodyReads()
    {
        writeFile("questions", QByteArray("\x1b[c").repeated(200'000));
        Terminal term;
        term.type("stty raw -echo; cat questions; n=$(timeout --foreground 2 cat | wc -c); stty sane; echo; "
                  "echo few=$((n > 0 && n < 500000)).");
        EVENTUALLY(term.shows("few=0.") || term.shows("few=1."));
        QVERIFY(term.shows("few=1."));
    }

    void worksAfterAnyBytes_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("17 parameters")
            << "\x1b[" + QByteArray("1;").repeated(17) + "H\x1b[" + QByteArray("38:").repeated(40) + 'm';
        QTest::newRow("repeats") << QByteArray("\033c\x1b[5b\u0301\x1b[5bx\x1b[999999999b");
        QTest::newRow("a binary") << readFile("/usr/bin/tmux");
        for (quint32 seed = 0; seed < 3; ++seed) {
            QByteArray noise(200'000, Qt::Uninitialized);
            QRandomGenerator(seed).fillRange(reinterpret_cast<quint32 *>(noise.data()), noise.size() / 4);
            QTest::addRow("seed %u", seed) << noise;
        }
    }

    void worksAfterAnyBytes()
    {
        QFETCH(QByteArray, bytes);
        writeFile("bytes", bytes + "\x18\033cover\n");
        Terminal term;
        connect(&term.screen(), &terminal::Screen::changed, &term.window, [&term] { term.window.grab(); });
        // The terminal's answers to chance questions must not reach the shell as commands.
        term.type("stty -echo; cat bytes; grep -qa 'resume$'; stty echo");
        EVENTUALLY(term.row(0) == u"over");
        QCOMPARE(findAll(term.screen(), "over").constLast().from, term.at(0, 0));
        term.type("resume");
        EVENTUALLY(term.row(1) == u"$");
        term.type("echo alive=$((6*7))");
        EVENTUALLY(term.row(2) == u"alive=42");
    }
};

QTEST_MAIN(TerminalViewTest)
#include "terminal_view_test.moc"
