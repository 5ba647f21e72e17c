#pragma once

#include <QString>

#include <string>

namespace gresdeck::terminal {

/// Stands between remote bytes and libvterm, which crashes on a sequence with 17 parameters, hangs on a
/// repeat with nothing to repeat, and garbles a character that is split across writes. Only whole, valid
/// text and whole, bounded sequences pass. Strings such as OSC do not, so that nothing remote reaches the
/// clipboard or the window's title.
class InputFilter
{
public:
    /// libvterm leaves the cursor outside the screen after some resizes and restores, and then writes
    /// there. Any control sequence, such as this idle one, brings it back.
    static constexpr QLatin1StringView clampCursor{"\033[0n"};

    /// libvterm knows neither faint nor concealed text, so they travel as two of its alternative fonts.
    static constexpr unsigned faintFont = 1;
    static constexpr unsigned concealedFont = 2;

    QByteArray pass(QByteArrayView bytes);

private:
    enum class State { Text, Escape, Sequence, String };

    void take(char32_t character);
    void print(char32_t character);
    void continueEscape(char character);
    void finishSequence(char final);

    QByteArray m_unfinished; // The beginning of a character.
    State m_state = State::Text;
    std::string m_pending;
    std::string m_passed; // In UTF-8.
    char32_t m_lastPrinted = 0;
    int m_marks = 0;
    qsizetype m_stringLength = 0;
};

} // namespace gresdeck::terminal
