#pragma once

#include "access/terminal/input_filter.h"
#include "transport/transport.h"

#include <QPoint>

#include <array>
#include <deque>

struct VTerm;
struct VTermScreen;

namespace gresdeck::terminal {

struct Colour {
    enum class Kind : quint8 { Default, Indexed, Rgb };
    Kind kind = Kind::Default;
    quint8 red = 0; ///< Or the index.
    quint8 green = 0;
    quint8 blue = 0;

    bool operator==(const Colour &) const = default;
};

struct Pen {
    Colour foreground;
    Colour background;
    bool bold : 1 = false;
    bool italic : 1 = false;
    bool underline : 1 = false;
    bool strike : 1 = false;
    bool reverse : 1 = false;
    bool faint : 1 = false;
    bool concealed : 1 = false;

    bool operator==(const Pen &) const = default;
};

struct Cell {
    char32_t character = U' ';
    std::array<char16_t, 4> marks{}; ///< Combining characters, in UTF-16.
    Pen pen;
    quint8 width = 1; ///< 2 for a wide character, and 0 for the cell that it covers.

    void appendTo(QString &text) const;
    bool operator==(const Cell &) const = default;
};

/// Without its trailing blanks.
using Line = std::vector<Cell>;

enum class CursorShape { Hidden, Block, Underline, Bar };

/// A terminal's state, without any drawing. Lines are numbered from the first that ever appeared, so a
/// number keeps its text as output scrolls.
class Screen : public QObject
{
    Q_OBJECT

public:
    static constexpr size_t scrollbackLimit = 10'000;

    Screen();

    void feed(QByteArrayView bytes);
    void resize(PtySize size);
    PtySize size() const { return m_size; }

    qint64 firstLine() const { return m_dropped; }
    qint64 topLine() const { return m_dropped + qint64(m_scrollback.size()); }
    qint64 endLine() const { return topLine() + m_size.rows; }
    Line line(qint64 number) const;

    /// A column and a line's number.
    struct Position {
        qint64 line = 0;
        int column = 0;

        auto operator<=>(const Position &) const = default;
    };

    /// From `from` up to, but without, `to`.
    QString text(Position from, Position to) const;
    QString text() const { return text({firstLine(), 0}, {endLine(), 0}); }

    /// Whether a line has wrapped into the next. libvterm does not say, but one that fills the width most
    /// likely has.
    bool continues(const Line &line) const
    {
        return int(line.size()) == m_size.columns
               && (line.back().character != U' ' || line.back().width == 0);
    }

    Position cursor() const;
    CursorShape cursorShape() const { return m_showsCursor ? m_cursorShape : CursorShape::Hidden; }

    bool wantsMouse() const { return m_wantsMouse; }
    bool isAlternate() const { return m_isAlternate; }

    void sendKey(int key, Qt::KeyboardModifiers modifiers, const QString &text);
    void paste(QString text);
    void sendFocus(bool hasFocus);

    /// Buttons count from 1, with 4 and 5 for the wheel; 0 only moves. `cell` is on the visible screen.
    void sendMouse(int button, bool pressed, QPoint cell, Qt::KeyboardModifiers modifiers);

signals:
    void changed();
    void resized(gresdeck::PtySize size);

    /// Bytes for the program.
    void replied(const QByteArray &bytes);

private:
    struct Callbacks;

    InputFilter m_filter;
    PtySize m_size;
    std::unique_ptr<VTerm, void (*)(VTerm *)> m_terminal;
    VTermScreen *m_screen;
    std::deque<Line> m_scrollback;
    qint64 m_dropped = 0;
    CursorShape m_cursorShape = CursorShape::Block;
    bool m_showsCursor = true;
    bool m_wantsMouse = false;
    bool m_isAlternate = false;
};

} // namespace gresdeck::terminal
