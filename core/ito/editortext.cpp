#include "core/ito/editortext.h"

#include "core/ito/linediff.h"

#include <algorithm>
#include <span>

namespace itomaki {
namespace {

char16_t standIn(char16_t unit)
{
    constexpr char16_t controlPictures = 0x2400;
    if (unit < ' ' && unit != '\t' && unit != '\n')
        return controlPictures + unit;
    if (unit == QChar::LineSeparator || unit == QChar::ParagraphSeparator)
        return u'¶';
    // QTextDocument marks its frames and objects with these.
    if (unit == 0xFDD0 || unit == 0xFDD1 || unit == QChar::ObjectReplacementCharacter)
        return QChar::ReplacementCharacter;
    return unit;
}

/// Each line keeps its `\n`, so that together they are the whole text.
QList<QStringView> wholeLines(QStringView text)
{
    QList<QStringView> lines;
    for (qsizetype end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n')) {
        lines.append(text.first(end + 1));
        text = text.sliced(end + 1);
    }
    return lines << text;
}

} // namespace

EditorText::EditorText(Document document) : m_document(std::move(document))
{
    const QString text = readable(m_document.text());
    m_shown.reserve(text.size());
    m_starts.reserve(m_document.lines().size());
    for (const Line &line : m_document.lines()) {
        m_starts.append(int(m_shown.size()));
        m_shown += line.span.in(text).left(longestLine);
        if (line.span.length() > longestLine && m_cutLine == 0)
            m_cutLine = int(m_starts.size());
        if (!line.lineEnd().isEmpty())
            m_shown += '\n';
    }
    for (char16_t &unit : std::span(reinterpret_cast<char16_t *>(m_shown.data()), m_shown.size()))
        unit = standIn(unit);
}

int EditorText::toDocument(int shownPosition) const
{
    if (shownPosition >= m_shown.size())
        return int(m_document.text().size());
    const qsizetype index = std::ranges::upper_bound(m_starts, shownPosition) - m_starts.begin() - 1;
    return m_document.lines()[index].span.begin + shownPosition - m_starts[index];
}

int EditorText::toShown(int documentPosition) const
{
    if (documentPosition >= m_document.text().size())
        return int(m_shown.size());
    const int index = m_document.lineAt(documentPosition);
    const Span line = m_document.lines()[index].span;
    return m_starts[index] + std::min({documentPosition - line.begin, line.length(), longestLine});
}

Splice EditorText::toDocument(const Splice &edit) const
{
    Splice splice{{toDocument(edit.span.begin), toDocument(edit.span.end)}, edit.text};
    if (splice.text.contains('\n'))
        splice.text.replace('\n', m_document.lineEnd());

    // A lone CR that comes to stand before an LF would fuse with it, and swallow a line.
    const QStringView text = m_document.text();
    const bool feedFollows = text.sliced(splice.span.end).startsWith('\n');
    if (text.first(splice.span.begin).endsWith('\r') && (splice.text.isEmpty() ? feedFollows : splice.text[0] == '\n'))
        splice.text.prepend('\n');
    if (splice.text.endsWith('\r') && feedFollows)
        splice.text.append('\n');
    return splice;
}

Splice narrowed(const Splice &splice, QStringView text)
{
    const QStringView old = splice.span.in(text);
    const QStringView now = splice.text;
    // Both ends keep to whole characters.
    qsizetype head = std::mismatch(old.begin(), old.end(), now.begin(), now.end()).first - old.begin();
    if (head > 0 && old[head - 1].isHighSurrogate())
        --head;
    qsizetype tail =
        std::mismatch(old.rbegin(), old.rend() - head, now.rbegin(), now.rend() - head).first - old.rbegin();
    if (tail > 0 && old[old.size() - tail].isLowSurrogate())
        --tail;
    return {{splice.span.begin + int(head), splice.span.end - int(tail)}, now.sliced(head).chopped(tail).toString()};
}

QList<Splice> splicesBetween(const QString &before, const QString &after)
{
    const QList<QStringView> old = wholeLines(before);
    const QList<QStringView> now = wholeLines(after);
    const auto spanOf = [](const QString &text, const QList<QStringView> &lines, Span range) {
        const auto start = [&](int line) {
            return int(line < lines.size() ? lines[line].data() - QStringView(text).data() : text.size());
        };
        return Span{start(range.begin), start(range.end)};
    };
    QList<Splice> splices;
    const auto add = [&](Span from, Span to) {
        splices.append(narrowed({spanOf(before, old, from), spanOf(after, now, to).in(after).toString()}, before));
    };
    for (const auto &[from, to] : diffLines(old, now)) {
        if (from.length() != to.length()) {
            add(from, to);
            continue;
        }
        for (int line = 0; line < from.length(); ++line)
            add({from.begin + line, from.begin + line + 1}, {to.begin + line, to.begin + line + 1});
    }
    return splices;
}

Span shifted(Span span, const Splice &splice)
{
    const auto moved = [&splice](int position) {
        return position <= splice.span.begin
            ? position
            : std::max(position, splice.span.end) + int(splice.text.size()) - splice.span.length();
    };
    return {moved(span.begin), moved(span.end)};
}

LineContext contextOfLine(const Document &document, int line)
{
    const auto nextSection = std::ranges::upper_bound(document.sections(), line, {}, &Section::line);
    if (nextSection == document.sections().begin())
        return {};
    const Section &section = *(nextSection - 1);
    const auto entry = std::ranges::lower_bound(section.entries, line, {}, &Entry::lastLine);
    return {&section, entry != section.entries.end() && entry->line <= line ? &*entry : nullptr};
}

} // namespace itomaki
