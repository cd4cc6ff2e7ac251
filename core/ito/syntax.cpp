#include "core/ito/syntax.h"

#include "core/ito/encoding.h"
#include "core/ito/kind.h"
#include "core/ito/valuescanner.h"

#include <algorithm>
#include <optional>

namespace itomaki {
namespace {

QList<Line> splitLines(QStringView text)
{
    QList<Line> lines;
    const int size = int(text.size());
    for (int begin = 0; begin < size;) {
        int end = begin;
        while (end < size && text[end] != '\n' && text[end] != '\r')
            ++end;
        const int next = std::min(size, end + (text.sliced(end).startsWith(u"\r\n") ? 2 : 1));
        lines.append({{begin, end}, next});
        begin = next;
    }
    return lines;
}

/// A damaged header is told from other words in brackets by naming one of the format's sections.
std::optional<Section> scanHeader(QStringView text, Span content)
{
    const QStringView line = content.in(text);
    const int open = int(line.indexOf('['));
    if (open < 0 || startsComment(line) || line.first(open).contains('='))
        return std::nullopt;
    const int close = int(line.indexOf(']', open));
    const Span inside{content.begin + open + 1, close < 0 ? content.end : content.begin + close};
    const QStringView after = close < 0 ? QStringView() : line.sliced(close + 1).trimmed();
    const bool alone = open == 0 && close > 0 && (after.isEmpty() || startsComment(after));

    Section section;
    section.nameSpan = trimmedSpan(text, inside);
    section.name = readable(section.nameSpan.in(text).toString());
    section.tidy = alone && section.nameSpan == inside;
    const bool leadsLine = open == 0 && close > 0 && !line.contains('"');
    if (!alone && !leadsLine && !isTellingSection(section.name))
        return std::nullopt;
    return section;
}

/// Stricter than an entry, since prose in an open value may well contain `=`.
bool isKeyLine(QStringView line)
{
    const qsizetype equals = line.indexOf('=');
    if (equals <= 0 || startsComment(line))
        return false;
    const QStringView value = line.sliced(equals + 1).trimmed();
    return isPlainKey(line.first(equals).trimmed())
        || (!value.isEmpty() && QStringView(u"\"“”„").contains(value.front()));
}

class Parser
{
public:
    explicit Parser(QStringView text) : m_text(text) { m_syntax.lines = splitLines(text); }

    Syntax parse() &&
    {
        for (int index = 0; index < m_syntax.lines.size(); ++index) {
            if (m_syntax.lines[index].kind != LineKind::Continuation) {
                const LineKind kind = parseLine(index);
                m_syntax.lines[index].kind = kind;
            }
        }
        return std::move(m_syntax);
    }

private:
    LineKind parseLine(int index)
    {
        const Span content = trimmedSpan(m_text, m_syntax.lines[index].span);
        const QStringView line = content.in(m_text);
        if (line.isEmpty())
            return LineKind::Blank;
        if (startsComment(line))
            return LineKind::Comment;
        if (std::optional<Section> section = scanHeader(m_text, content)) {
            section->line = index;
            m_syntax.lastByName.insert(nameKey(section->name), int(m_syntax.sections.size()));
            m_syntax.sections.append(std::move(*section));
            return LineKind::Header;
        }
        if (m_syntax.sections.isEmpty())
            return LineKind::Preamble;
        const int equals = int(line.indexOf('='));
        if (equals <= 0)
            return LineKind::Stray;
        addEntry(index, {content.begin, content.begin + equals});
        return LineKind::Entry;
    }

    void addEntry(int index, Span beforeEquals)
    {
        Entry entry;
        entry.line = index;
        entry.keySpan = trimmedSpan(m_text, beforeEquals);
        entry.key = readable(entry.keySpan.in(m_text).toString());
        scanValue(entry, m_text, m_syntax.lines, beforeEquals.end + 1, [this](const Line &line) {
            const Span content = trimmedSpan(m_text, line.span);
            return isKeyLine(content.in(m_text)) || scanHeader(m_text, content);
        });
        for (int further = index + 1; further <= entry.lastLine; ++further)
            m_syntax.lines[further].kind = LineKind::Continuation;

        Section &section = m_syntax.sections.last();
        section.lastByKey.insert(nameKey(entry.key), int(section.entries.size()));
        section.entries.append(std::move(entry));
    }

    QStringView m_text;
    Syntax m_syntax;
};

} // namespace

const Entry *Section::entry(const QString &key) const
{
    const int *index = findName(lastByKey, key);
    return index ? &entries[*index] : nullptr;
}

Syntax parseSyntax(QStringView text)
{
    return Parser(text).parse();
}

bool isLowerAscii(QStringView text)
{
    // Without a way out, the loop takes eight characters at a time.
    char16_t others = 0;
    for (const char16_t code : std::u16string_view(text.utf16(), text.size()))
        others |= char16_t(code >= 0x80) | char16_t(char16_t(code - 'A') <= 'Z' - 'A');
    return others == 0;
}

QString nameKey(const QString &name)
{
    return isLowerAscii(name) ? name : name.toLower();
}

bool isPlainKey(QStringView key)
{
    return std::ranges::all_of(key, [](QChar c) { return c.isLetterOrNumber() || c == '_'; });
}

bool isBareNumber(QStringView text)
{
    if (text.startsWith('-') || text.startsWith('+'))
        text = text.sliced(1);
    const qsizetype digits = std::ranges::count_if(text, [](QChar c) { return c >= '0' && c <= '9'; });
    return digits > 0 && digits + text.contains('.') == text.size();
}

} // namespace itomaki
