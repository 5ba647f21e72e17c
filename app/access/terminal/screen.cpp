#include "access/terminal/screen.h"

#include <QHash>
#include <QRegularExpression>

#include <vterm.h>

namespace gresdeck::terminal {
namespace {

Colour toColour(const VTermColor &colour)
{
    if (VTERM_COLOR_IS_DEFAULT_FG(&colour) || VTERM_COLOR_IS_DEFAULT_BG(&colour))
        return {};
    if (VTERM_COLOR_IS_INDEXED(&colour))
        return {Colour::Kind::Indexed, colour.indexed.idx};
    return {Colour::Kind::Rgb, colour.rgb.red, colour.rgb.green, colour.rgb.blue};
}

Line toLine(const VTermScreenCell *cells, int count)
{
    const auto isBlank = [](const VTermScreenCell &cell) {
        return cell.chars[0] == 0 && VTERM_COLOR_IS_DEFAULT_BG(&cell.bg) && !cell.attrs.reverse;
    };
    while (count > 0 && isBlank(cells[count - 1]))
        --count;
    Line line(count);
    for (int column = 0; column < count; ++column) {
        const VTermScreenCell &from = cells[column];
        Cell &cell = line[column];
        cell.pen = {.foreground = toColour(from.fg),
                    .background = toColour(from.bg),
                    .bold = from.attrs.bold != 0,
                    .italic = from.attrs.italic != 0,
                    .underline = from.attrs.underline != 0,
                    .strike = from.attrs.strike != 0,
                    .reverse = from.attrs.reverse != 0,
                    .faint = from.attrs.font == InputFilter::faintFont,
                    .concealed = from.attrs.font == InputFilter::concealedFont};
        if (from.chars[0] == uint32_t(-1)) {
            cell.width = 0;
        } else if (from.chars[0] != 0) {
            cell.character = from.chars[0];
            if (from.chars[1] != 0) {
                const auto *end = std::find(from.chars, std::end(from.chars), 0U);
                const QString marks = QString::fromUcs4(reinterpret_cast<const char32_t *>(from.chars + 1),
                                                        end - from.chars - 1);
                std::copy_n(marks.utf16(), std::min<size_t>(marks.size(), cell.marks.size()),
                            cell.marks.begin());
            }
            cell.width = from.width == 2 ? 2 : 1;
        }
    }
    while (!line.empty() && line.back() == Cell{})
        line.pop_back();
    return line;
}

VTermPos cursorOf(VTerm *terminal)
{
    VTermPos position{};
    vterm_state_get_cursorpos(vterm_obtain_state(terminal), &position);
    return position;
}

VTermModifier toModifiers(Qt::KeyboardModifiers modifiers)
{
    return VTermModifier((modifiers & Qt::ShiftModifier ? VTERM_MOD_SHIFT : 0)
                         | (modifiers & Qt::AltModifier ? VTERM_MOD_ALT : 0)
                         | (modifiers & Qt::ControlModifier ? VTERM_MOD_CTRL : 0));
}

VTermKey toKey(int key)
{
    static const QHash<int, VTermKey> keys{
        {Qt::Key_Return, VTERM_KEY_ENTER},  {Qt::Key_Enter, VTERM_KEY_ENTER},
        {Qt::Key_Tab, VTERM_KEY_TAB},       {Qt::Key_Backtab, VTERM_KEY_TAB},
        {Qt::Key_Escape, VTERM_KEY_ESCAPE}, {Qt::Key_Backspace, VTERM_KEY_BACKSPACE},
        {Qt::Key_Up, VTERM_KEY_UP},         {Qt::Key_Down, VTERM_KEY_DOWN},
        {Qt::Key_Left, VTERM_KEY_LEFT},     {Qt::Key_Right, VTERM_KEY_RIGHT},
        {Qt::Key_Insert, VTERM_KEY_INS},    {Qt::Key_Delete, VTERM_KEY_DEL},
        {Qt::Key_Home, VTERM_KEY_HOME},     {Qt::Key_End, VTERM_KEY_END},
        {Qt::Key_PageUp, VTERM_KEY_PAGEUP}, {Qt::Key_PageDown, VTERM_KEY_PAGEDOWN}};
    if (key >= Qt::Key_F1 && key <= Qt::Key_F12)
        return VTermKey(VTERM_KEY_FUNCTION(key - Qt::Key_F1 + 1));
    return keys.value(key, VTERM_KEY_NONE);
}

} // namespace

void Cell::appendTo(QString &text) const
{
    if (width == 0)
        return;
    text += QStringView(QChar::fromUcs4(character));
    text += QStringView(marks.begin(), std::ranges::find(marks, 0));
}

struct Screen::Callbacks {
    static int setProperty(VTermProp property, VTermValue *value, void *user)
    {
        auto &self = *static_cast<Screen *>(user);
        if (property == VTERM_PROP_CURSORVISIBLE)
            self.m_showsCursor = value->boolean != 0;
        else if (property == VTERM_PROP_CURSORSHAPE)
            self.m_cursorShape = CursorShape(value->number);
        else if (property == VTERM_PROP_ALTSCREEN)
            self.m_isAlternate = value->boolean != 0;
        else if (property == VTERM_PROP_MOUSE)
            self.m_wantsMouse = value->number != VTERM_PROP_MOUSE_NONE;
        return 1;
    }

    static int pushLine(int columns, const VTermScreenCell *cells, void *user)
    {
        auto &self = *static_cast<Screen *>(user);
        self.m_scrollback.push_back(toLine(cells, columns));
        if (self.m_scrollback.size() > scrollbackLimit) {
            self.m_scrollback.pop_front();
            ++self.m_dropped;
        }
        return 1;
    }

    static void reply(const char *bytes, size_t length, void *user)
    {
        emit static_cast<Screen *>(user)->replied(QByteArray(bytes, qsizetype(length)));
    }
};

Screen::Screen()
    : m_terminal(vterm_new(m_size.rows, m_size.columns), vterm_free),
      m_screen(vterm_obtain_screen(m_terminal.get()))
{
    // Assigned by name, because the struct grows from one version of libvterm to the next.
    static const VTermScreenCallbacks callbacks = [] {
        VTermScreenCallbacks result{};
        result.settermprop = Callbacks::setProperty;
        result.sb_pushline = Callbacks::pushLine;
        return result;
    }();
    vterm_set_utf8(m_terminal.get(), 1);
    vterm_output_set_callback(m_terminal.get(), Callbacks::reply, this);
    vterm_screen_set_callbacks(m_screen, &callbacks, this);
    vterm_screen_enable_altscreen(m_screen, 1);
    vterm_screen_reset(m_screen, 1);
}

void Screen::feed(QByteArrayView bytes)
{
    const QByteArray safe = m_filter.pass(bytes);
    // libvterm decodes a write on the stack, so it gets short ones, each ending with a whole character.
    for (qsizetype at = 0, end = 0; at < safe.size(); at = end) {
        end = std::min(at + 4096, safe.size());
        while (end < safe.size() && (uchar(safe[end]) & 0xc0) == 0x80)
            ++end;
        vterm_input_write(m_terminal.get(), safe.constData() + at, end - at);
    }
    emit changed();
}

void Screen::resize(PtySize size)
{
    size = {std::clamp(size.columns, 16, 1000), std::clamp(size.rows, 2, 500)};
    if (size == m_size)
        return;
    m_size = size;

    // libvterm would keep a scrolling region that now lies outside the screen. Clearing it moves the cursor.
    const VTermPos position = cursorOf(m_terminal.get());
    const QByteArray clearRegion = "\x1b[r\x1b[" + QByteArray::number(position.row + 1) + ';'
                                   + QByteArray::number(position.col + 1) + 'H';
    vterm_input_write(m_terminal.get(), clearRegion.constData(), clearRegion.size());
    vterm_set_size(m_terminal.get(), size.rows, size.columns);
    vterm_input_write(m_terminal.get(), InputFilter::clampCursor.data(), InputFilter::clampCursor.size());
    emit resized(size);
    emit changed();
}

Line Screen::line(qint64 number) const
{
    if (number < firstLine() || number >= endLine())
        return {};
    if (number < topLine())
        return m_scrollback[number - m_dropped];
    std::vector<VTermScreenCell> cells(m_size.columns);
    for (int column = 0; column < m_size.columns; ++column)
        vterm_screen_get_cell(m_screen, {.row = int(number - topLine()), .col = column}, &cells[column]);
    return toLine(cells.data(), m_size.columns);
}

QString Screen::text(Position from, Position to) const
{
    QString result;
    for (qint64 number = std::max(from.line, firstLine()); number <= to.line; ++number) {
        const Line cells = line(number);
        const int end = number == to.line ? std::min(to.column, int(cells.size())) : int(cells.size());
        for (int column = number == from.line ? from.column : 0; column < end; ++column)
            cells[column].appendTo(result);
        if (number == to.line || continues(cells))
            continue;
        // A line with a background colour is padded to the edge.
        while (result.endsWith(u' '))
            result.chop(1);
        result += u'\n';
    }
    return result;
}

Screen::Position Screen::cursor() const
{
    const VTermPos position = cursorOf(m_terminal.get());
    return {topLine() + position.row, position.col};
}

void Screen::sendKey(int key, Qt::KeyboardModifiers modifiers, const QString &text)
{
    if (const VTermKey special = toKey(key); special != VTERM_KEY_NONE) {
        // With these, libvterm writes "CSI u" sequences, which shells do not understand.
        if (special == VTERM_KEY_ENTER || special == VTERM_KEY_BACKSPACE || special == VTERM_KEY_ESCAPE)
            modifiers &= Qt::AltModifier;
        if (special == VTERM_KEY_TAB)
            modifiers = key == Qt::Key_Backtab ? Qt::ShiftModifier : modifiers & ~Qt::ControlModifier;
        return vterm_keyboard_key(m_terminal.get(), special, toModifiers(modifiers));
    }
    QByteArray bytes = text.toUtf8();
    if ((modifiers & Qt::ControlModifier)
        && (key == Qt::Key_Space || (key >= Qt::Key_At && key <= Qt::Key_Underscore)))
        bytes = QByteArray(1, char(key & 0x1f));
    if (!bytes.isEmpty())
        emit replied(modifiers & Qt::AltModifier ? '\x1b' + bytes : bytes);
}

void Screen::paste(QString text)
{
    // An escape could end a bracketed paste early, and have the rest run as commands.
    static const QRegularExpression controls(R"([\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f])");
    text.remove(controls).replace("\r\n", "\r").replace(u'\n', u'\r');
    vterm_keyboard_start_paste(m_terminal.get());
    emit replied(text.toUtf8());
    vterm_keyboard_end_paste(m_terminal.get());
}

void Screen::sendFocus(bool hasFocus)
{
    (hasFocus ? vterm_state_focus_in : vterm_state_focus_out)(vterm_obtain_state(m_terminal.get()));
}

void Screen::sendMouse(int button, bool pressed, QPoint cell, Qt::KeyboardModifiers modifiers)
{
    vterm_mouse_move(m_terminal.get(), cell.y(), cell.x(), toModifiers(modifiers));
    if (button > 0)
        vterm_mouse_button(m_terminal.get(), button, pressed, toModifiers(modifiers));
}

} // namespace gresdeck::terminal
