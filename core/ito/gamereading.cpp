#include "core/ito/gamereading.h"

namespace itomaki {
namespace {

class GameReader
{
public:
    explicit GameReader(QStringView text) : m_text(text) {}

    GameReading read()
    {
        GameReading reading;
        skipSpace();
        while (skipTo(u"[")) {
            const int begin = ++m_at;
            if (!skipTo(u"]"))
                break;
            GameSection section{{begin, m_at++}, {}};
            for (skipSpace(); !atEnd() && peek() != '['; skipSpace())
                readKey(section);
            reading.insert(section.nameSpan.in(m_text).toString(), section);
        }
        return reading;
    }

private:
    bool atEnd() const { return m_at >= m_text.size(); }
    QChar peek() const { return atEnd() ? QChar() : m_text[m_at]; }

    bool skipTo(QStringView stops)
    {
        while (!atEnd() && !stops.contains(peek()))
            ++m_at;
        return !atEnd();
    }

    /// Skips white space and comments, and tells whether the engine would count a new line.
    bool skipSpace()
    {
        bool newLine = false;
        while (!atEnd() && QStringView(u" \t\r\n#;").contains(peek())) {
            if (peek() == '#' || peek() == ';') {
                newLine = true;
                if (skipTo(u"\r\n"))
                    ++m_at;
                // The engine takes one byte more for granted, as the LF of CRLF. Half a character stays garbage.
                if (!atEnd() && peek().unicode() < 0x80)
                    ++m_at;
            } else {
                newLine = m_text[m_at++] == '\n' || newLine;
            }
        }
        return newLine;
    }

    Span trimmedSince(int begin) const
    {
        int end = m_at;
        while (end > begin && (m_text[end - 1] == ' ' || m_text[end - 1] == '\t'))
            --end;
        return {begin, end};
    }

    void readKey(GameSection &section)
    {
        const int begin = m_at;
        if (!skipTo(u"="))
            return;
        const Span key = trimmedSince(begin);
        ++m_at;
        if (skipSpace())
            return;
        const Span value = readValue();
        section.values.insert(key.in(m_text).toString(), {value.in(m_text).toString(), key, value});
    }

    Span readValue()
    {
        const QChar quote = peek();
        if (quote != '"' && quote != '\'') {
            const int begin = m_at;
            skipTo(u"\r\n#;");
            return trimmedSince(begin);
        }
        const int begin = ++m_at;
        skipTo(quote == '"' ? QStringView(u"\"\r\n") : QStringView(u"'\r\n"));
        const Span value{begin, m_at};
        skipTo(u"\r\n");
        return value;
    }

    QStringView m_text;
    int m_at = 0;
};

} // namespace

GameReading readAsGame(const Document &document)
{
    if (isUtf16(document.encoding()))
        return {};
    // The game takes every file for UTF-8, so whatever is not comes out as garbage.
    QString text = document.text();
    if (document.encoding() != Encoding::Utf8 || !text.isValidUtf16()) {
        const QString shown = readable(text);
        for (qsizetype at = 0; at < text.size(); ++at) {
            if (document.encoding() == Encoding::Utf8 ? text[at] != shown[at] : text[at].unicode() >= 0x80)
                text[at] = QChar::ReplacementCharacter;
        }
    }
    return GameReader(text).read();
}

} // namespace itomaki
