#include "access/terminal/input_filter.h"

#include <QHash>
#include <QStringDecoder>

#include <bit>

namespace gresdeck::terminal {
namespace {

constexpr char32_t bell = 0x07;
constexpr char32_t cancel = 0x18;
constexpr char32_t substitute = 0x1a;
constexpr char32_t escape = 0x1b;

constexpr size_t sequenceLimit = 256;
constexpr qsizetype stringLimit = 1 << 20; // So that a stray introducer cannot swallow output for ever.
constexpr int parameterLimit = 16;
constexpr int digitLimit = 4;
constexpr int repeatLimit = 1000;
constexpr int markLimit = 4;

const std::string restoreCursor = std::string("\0338") + InputFilter::clampCursor.data();

bool isMark(char32_t character)
{
    return character >= 0x300
           && (QChar::isMark(character) || QChar::category(character) == QChar::Other_Format);
}

/// Where the last character begins, if it is not whole yet.
qsizetype endOfWholeCharacters(QByteArrayView bytes)
{
    for (int back = 1; back <= std::min<qsizetype>(3, bytes.size()); ++back) {
        if (const int length = std::countl_one(uchar(bytes[bytes.size() - back])); length != 1)
            return bytes.size() - (length > back ? back : 0);
    }
    return bytes.size();
}

/// Cuts off surplus parameters and surplus digits.
QByteArray bounded(const QByteArray &parameters)
{
    QByteArray result;
    int count = 1;
    int digits = 0;
    for (const char character : parameters) {
        const bool isDigit = character >= '0' && character <= '9';
        const bool isSeparator = character == ';' || character == ':';
        count += isSeparator ? 1 : 0;
        digits = isDigit ? digits + (digits > 0 || character != '0' ? 1 : 0) : 0;
        if ((count <= parameterLimit || !(isDigit || isSeparator)) && digits <= digitLimit)
            result += character;
    }
    return result;
}

/// Whether rendition() would change nothing, as for nearly all that programs send: one attribute or one
/// colour.
bool isPlainRendition(std::string_view parameters)
{
    std::array<int, 5> values{};
    size_t count = 1;
    for (const char character : parameters) {
        if (character == ':' || (character == ';' && count == values.size()) || values[count - 1] > 255)
            return false;
        if (character == ';')
            ++count;
        else
            values[count - 1] = 10 * values[count - 1] + character - '0';
    }
    const int code = values[0];
    if (code == 38 || code == 48)
        return count == (values[1] == 2 ? 5 : 3);
    return count == 1 && (code < 2 || (code >= 30 && code < 58) || code >= 90);
}

/// Rewrites "CSI … m" as one sequence for each attribute, in the forms that libvterm reads correctly.
QByteArray rendition(const QByteArray &parameters)
{
    static const QHash<int, QByteArray> rewritten{{2, "11"}, {8, "12"}, {22, "22;10"}, {28, "10"}};
    QByteArrayList rest = parameters.split(';');
    QByteArray result;
    while (!rest.isEmpty()) {
        QByteArrayList parts = rest.takeFirst().split(':');
        const int code = parts.constFirst().toInt();
        const bool isColour = code == 38 || code == 48 || code == 58;
        if (isColour && parts.size() == 1) {
            const qsizetype count = std::min<qsizetype>(rest.value(0).toInt() == 2 ? 4 : 2, rest.size());
            parts += rest.first(count);
            rest.remove(0, count);
        } else if (isColour && parts.size() > 5) {
            parts = parts.first(2) + parts.sliced(3, 3); // Without the colour space.
        }
        if (code != 58 && (code < 11 || code > 19))
            result += "\x1b[" + bounded(rewritten.value(code, parts.join(isColour ? ';' : ':'))) + 'm';
    }
    return result;
}

} // namespace

QByteArray InputFilter::pass(QByteArrayView bytes)
{
    // A decoder that kept the state itself would lose the byte after a broken character at the end of a
    // write.
    const QByteArray all = m_unfinished.append(bytes);
    const qsizetype end = endOfWholeCharacters(all);
    m_unfinished = all.sliced(end);
    QStringDecoder decode(QStringDecoder::Utf8,
                          QStringDecoder::Flag::ConvertInitialBom | QStringDecoder::Flag::Stateless);

    m_passed.clear();
    for (const char32_t character : QString(decode(QByteArrayView(all).first(end))).toUcs4())
        take(character);
    return QByteArray::fromStdString(m_passed);
}

void InputFilter::take(char32_t character)
{
    if (character == escape) {
        m_state = State::Escape;
        m_pending.clear();
    } else if (character == cancel || character == substitute) {
        m_state = State::Text;
    } else if (m_state == State::String) {
        if (character == bell || ++m_stringLength > stringLimit)
            m_state = State::Text;
    } else if (character < 0x20) {
        m_passed += char(character);
    } else if (character >= 0x7f && character < 0xa0) {
        // DEL and the C1 controls have no width that libvterm can use.
    } else if (m_state == State::Text || character > 0x7f || m_pending.size() >= sequenceLimit) {
        m_state = State::Text;
        print(character);
    } else if (m_state == State::Escape) {
        continueEscape(char(character));
    } else if (character < 0x40) {
        m_pending += char(character);
    } else {
        finishSequence(char(character));
    }
}

void InputFilter::print(char32_t character)
{
    m_marks = isMark(character) ? m_marks + 1 : 0;
    if (m_marks == 0)
        m_lastPrinted = character;
    if (character < 0x80)
        m_passed += char(character);
    else if (m_marks <= markLimit)
        m_passed += QStringView(QChar::fromUcs4(character)).toUtf8().constData();
}

void InputFilter::continueEscape(char character)
{
    if (character < 0x30) {
        m_pending += character;
    } else if (m_pending.empty() && character == '[') {
        m_state = State::Sequence;
    } else if (m_pending.empty() && QByteArrayView("]PX^_").contains(character)) {
        m_state = State::String;
        m_stringLength = 0;
    } else {
        m_state = State::Text;
        // Left out: single shifts, and the end of a string. Of the longer ones only character sets pass:
        // libvterm takes "ESC , [" for the start of a sequence, and "ESC # 6" makes a line of double size.
        const bool isCharacterSet = m_pending.size() == 1 && QByteArrayView("()*+").contains(m_pending[0])
                                    && QByteArrayView("0AB").contains(character);
        if (m_pending.empty() && character == '8')
            m_passed += restoreCursor;
        else if (isCharacterSet || (m_pending.empty() && !QByteArrayView("NO\\").contains(character)))
            m_passed += char(escape) + m_pending + character;
    }
}

void InputFilter::finishSequence(char final)
{
    m_state = State::Text;
    if (final == 's' || final == 'u') {
        // Scripts mean "save" and "restore" by these. libvterm would set side margins, which outlive a
        // resize.
        if (m_pending.empty())
            m_passed += final == 's' ? "\0337" : restoreCursor;
    } else if (final == 'm'
               && std::ranges::all_of(m_pending, [](char each) { return each >= '0' && each <= ';'; })) {
        if (isPlainRendition(m_pending))
            m_passed.append("\x1b[").append(m_pending).push_back(final);
        else
            m_passed += rendition(QByteArray::fromStdString(m_pending)).constData();
    } else if (final != 'b') {
        m_passed += "\x1b[" + bounded(QByteArray::fromStdString(m_pending)).toStdString() + final;
    } else if (m_lastPrinted != 0) {
        for (int count = std::clamp(QByteArrayView(m_pending).toInt(), 1, repeatLimit); count > 0; --count)
            print(m_lastPrinted);
    }
}

} // namespace gresdeck::terminal
