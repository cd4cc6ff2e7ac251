#include "core/screens/textmap.h"

#include "core/screens/caret.h"
#include "core/screens/font.h"

namespace itomaki {

TextMap::TextMap(const Box &box, QString value)
    : m_value(std::move(value))
    , m_face(box.face)
    , m_rect(box.rect)
    , m_scroll(box.scroll)
{
    // The lines are the value's own words in order, less the spaces and the `#` at which they break.
    const int size = int(m_value.size());
    int at = 0;
    for (int index = box.linesAbove; index < box.lines.size() - box.linesBelow && size > 0; ++index) {
        const Span span{at, std::min(size, at + int(box.lines[index].size()))};
        m_lines.append({span, box.lineOrigin(index, font::width(box.lines[index], m_face))});
        at = span.end;
        while (at < size && m_value[at] == ' ')
            ++at;
        if (at == size)
            m_lines.last().span.end = size;
        else if (m_value[at] == '#')
            ++at;
    }
    if (m_lines.isEmpty() || m_lines.last().span.end < size)
        m_lines.append({{at, size}, box.lineOrigin(box.linesAbove + int(m_lines.size()), 0)});
}

QRect TextMap::caretRect(int position) const
{
    const ScreenLine &line = lineOf(position);
    return {xOf(line, position) - 1, line.origin.y(), 1, font::lineHeight};
}

int TextMap::positionAt(QPoint point) const
{
    const int row = (point.y() - m_lines.first().origin.y()) / font::lineHeight;
    const ScreenLine &line = m_lines[std::clamp(row, 0, int(m_lines.size()) - 1)];
    int position = line.span.begin;
    int x = line.origin.x();
    for (const Span character : charactersIn(m_value, line.span)) {
        const int width = font::width(character.in(m_value), m_face);
        // Where Japanese breaks, a line's end is the next one's start.
        if (point.x() < x + (width + 1) / 2 || &lineOf(character.end) != &line)
            break;
        x += width;
        position = character.end;
    }
    return position;
}

QList<QRect> TextMap::rectsOf(Span span) const
{
    constexpr int breakWidth = 3;
    QList<QRect> rects;
    for (const ScreenLine &line : m_lines) {
        if (span.isEmpty() || line.span.end < span.begin || line.span.begin >= span.end)
            continue;
        const int left = xOf(line, std::max(span.begin, line.span.begin));
        const int right = xOf(line, std::min(span.end, line.span.end)) + (span.end > line.span.end ? breakWidth : 0);
        rects.append({left - 1, line.origin.y(), right - left + 1, font::lineHeight});
    }
    return rects;
}

QPoint TextMap::scrollShowing(int position) const
{
    constexpr int margin = 4;
    const QRect caret = caretRect(position).translated(-m_scroll);
    const auto nearest = [](int scroll, int least, int most) { return std::max(least, std::min(scroll, most)); };
    const int x = nearest(m_scroll.x(), margin - caret.left(), screenSize.width() - margin - caret.right());
    // Never further than the last line needs, so that text comes back as it gets shorter.
    const int furthest = screenSize.height() - (m_lines.last().origin.y() - m_scroll.y() + font::lineHeight);
    const int y =
        nearest(std::max(m_scroll.y(), furthest), m_rect.top() - caret.top(), screenSize.height() - 1 - caret.bottom());
    const bool fitsAsItIs = caret.left() >= margin && caret.right() <= screenSize.width() - margin;
    return {fitsAsItIs ? 0 : x, std::min(0, y)};
}

const TextMap::ScreenLine &TextMap::lineOf(int position) const
{
    const auto next =
        std::ranges::upper_bound(m_lines, position, {}, [](const ScreenLine &line) { return line.span.begin; });
    return next == m_lines.begin() ? m_lines.first() : *(next - 1);
}

int TextMap::xOf(const ScreenLine &line, int position) const
{
    return line.origin.x()
        + font::width(QStringView(m_value).mid(line.span.begin, std::max(0, position - line.span.begin)), m_face);
}

} // namespace itomaki
