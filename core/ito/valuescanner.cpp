#include "core/ito/valuescanner.h"

#include "core/ito/encoding.h"

#include <algorithm>

namespace itomaki {
namespace {

class ValueScanner
{
public:
    ValueScanner(Entry &entry, QStringView text, const QList<Line> &lines, Span rest)
        : m_entry(entry)
        , m_text(text)
        , m_lines(lines)
        , m_rest(rest)
    {}

    void scan(const std::function<bool(const Line &)> &isBoundary)
    {
        const QChar first = m_rest.isEmpty() ? QChar() : m_text[m_rest.begin];
        if (first == '"') {
            if (!closeBalanced(isBoundary, false))
                closeDamaged();
        } else if (isCurlyQuote(first)) {
            if (!closeBalanced(isBoundary, true))
                takeBare();
        } else if (first != '\'' || !closeSingle()) {
            takeBare();
        }
    }

private:
    bool onlyCommentFollows(int at, int lineEnd) const
    {
        while (at < lineEnd && m_text[at].isSpace())
            ++at;
        return at == lineEnd || startsComment(m_text.sliced(at));
    }

    // Inner quotes come in pairs, which tells `"say "no"#twice"` from a value followed by a comment.
    bool closeBalanced(const std::function<bool(const Line &)> &isBoundary, bool curly)
    {
        int inner = 0;
        for (int index = m_entry.line; index < m_lines.size(); ++index) {
            const Span line = m_lines[index].span;
            if (index > m_entry.line && isBoundary(m_lines[index]))
                break;
            for (int at = std::max(line.begin, m_rest.begin + 1); at < line.end; ++at) {
                if (m_text[at] != '"' && !(curly && isCurlyQuote(m_text[at])))
                    continue;
                if (inner++ % 2 == 0 && onlyCommentFollows(at + 1, line.end)) {
                    m_entry.lastLine = index;
                    closeAt(at, curly ? Quoting::Curly : Quoting::Double);
                    return true;
                }
            }
        }
        return false;
    }

    void closeDamaged()
    {
        const QStringView inside = m_rest.in(m_text).sliced(1);
        if (inside.endsWith('"') || inside.count('"') % 2 == 1) {
            closeAt(m_rest.begin + 1 + int(inside.lastIndexOf('"')), Quoting::Double);
        } else if (std::ranges::count_if(inside, isCurlyQuote) % 2 == 1 && isCurlyQuote(inside.back())) {
            closeAt(m_rest.end - 1, Quoting::Curly);
        } else {
            take(Quoting::Unclosed, m_rest, {m_rest.begin + 1, m_rest.end});
        }
    }

    bool closeSingle()
    {
        const int offset = int(m_rest.in(m_text).indexOf('\'', 1));
        if (offset < 0 || !onlyCommentFollows(m_rest.begin + offset + 1, m_rest.end))
            return false;
        closeAt(m_rest.begin + offset, Quoting::Single);
        return true;
    }

    void closeAt(int quote, Quoting quoting) { take(quoting, {m_rest.begin, quote + 1}, {m_rest.begin + 1, quote}); }

    void takeBare()
    {
        const QStringView rest = m_rest.in(m_text);
        const auto mark = std::ranges::find_if(rest, [](QChar c) { return c == ';' || c == '#'; });
        const Span before = trimmedSpan(m_text, {m_rest.begin, m_rest.begin + int(mark - rest.begin())});
        const bool commented = rest.startsWith(';') || rest.startsWith(u"# ") || isBareNumber(before.in(m_text));
        const Span value = commented ? before : m_rest;
        take(Quoting::Bare, value, value);
    }

    void take(Quoting quoting, Span spelling, Span value)
    {
        m_entry.quoting = quoting;
        m_entry.spelling = spelling;
        m_entry.valueSpan = value;
        m_entry.trailer = trimmedSpan(m_text, {spelling.end, m_lines[m_entry.lastLine].span.end});
        m_entry.value = readable(joinedLines(value));
    }

    QString joinedLines(Span value) const
    {
        if (m_entry.lastLine == m_entry.line)
            return value.in(m_text).toString();
        QString joined;
        for (int index = m_entry.line; index <= m_entry.lastLine; ++index) {
            const Span line = m_lines[index].span;
            const QStringView part = Span{std::max(line.begin, value.begin), std::min(line.end, value.end)}.in(m_text);
            // An author who typed both `#` and Enter meant one break; a closing quote alone means none.
            const bool marked = part.startsWith('#') || (index > m_entry.line && endsInBreak(m_lines[index - 1]));
            const bool onlyQuote = index == m_entry.lastLine && part.isEmpty();
            if (index > m_entry.line && !marked && !onlyQuote)
                joined += '#';
            joined += part;
        }
        return joined;
    }

    bool endsInBreak(const Line &line) const { return line.span.in(m_text).endsWith('#'); }

    Entry &m_entry;
    QStringView m_text;
    const QList<Line> &m_lines;
    Span m_rest; ///< From the value's first character to the last on its line.
};

} // namespace

Span trimmedSpan(QStringView text, Span span)
{
    const auto isPadding = [](QChar c) { return c.isSpace() || c == QChar::ByteOrderMark; };
    while (!span.isEmpty() && isPadding(text[span.begin]))
        ++span.begin;
    while (!span.isEmpty() && isPadding(text[span.end - 1]))
        --span.end;
    return span;
}

bool isCurlyQuote(QChar c)
{
    return c == u'“' || c == u'”' || c == u'„';
}

bool startsComment(QStringView text)
{
    return text.startsWith(';') || text.startsWith('#');
}

void scanValue(Entry &entry, QStringView text, const QList<Line> &lines, int begin,
               const std::function<bool(const Line &)> &isBoundary)
{
    entry.lastLine = entry.line;
    ValueScanner(entry, text, lines, trimmedSpan(text, {begin, lines[entry.line].span.end})).scan(isBoundary);
}

} // namespace itomaki
