#include "app/source/highlighting.h"

#include "core/base/tr.h"
#include "core/ito/editortext.h"
#include "core/ito/misreading.h"

namespace itomaki {

SourceMarks readingMarks(const Document &document)
{
    const QString dropped = Tr::tr("The game drops this.");
    SourceMarks marks;
    for (const auto &[span, readAs] : misreadings(document)) {
        const QString message = readAs ? Tr::tr("The game reads this as: %1").arg(readAs->left(300)) : dropped;
        marks.append({readAs ? MarkKind::Misread : MarkKind::Dropped, span, {.message = message}});
    }
    return marks;
}

SourceMarks problemMarks(const Document &document, const QString &file, const Problems &problems)
{
    SourceMarks marks;
    for (const Problem &problem : problems) {
        if (problem.address.file != file)
            continue;
        const Span line = document.lines().value(problem.line - 1).span;
        const MarkKind kind = problem.severity == Severity::Error ? MarkKind::Error
            : problem.severity == Severity::Warning               ? MarkKind::Warning
                                                                  : MarkKind::Note;
        if (const Span span = problem.span.isEmpty() ? line : problem.span; !span.isEmpty())
            marks.append({kind, span, problem});
    }
    return marks;
}

QTextCharFormat markFormat(MarkKind kind, const SourceColours &colours)
{
    QTextCharFormat format;
    switch (kind) {
    case MarkKind::Dropped:
        format.setBackground(colours.badGround);
        format.setFontStrikeOut(true);
        break;
    case MarkKind::Misread:
        format.setBackground(colours.doubtfulGround);
        format.setFontOverline(true);
        break;
    case MarkKind::Error:
    case MarkKind::Warning:
        format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        format.setUnderlineColor(kind == MarkKind::Error ? colours.error : colours.warning);
        break;
    case MarkKind::Note:
        format.setUnderlineStyle(QTextCharFormat::DotLine);
        format.setUnderlineColor(colours.comment);
        break;
    }
    return format;
}

QList<QTextLayout::FormatRange> lineFormats(const Document &document, int line, const SourceMarks &marks,
                                            const SourceColours &colours)
{
    const Line whole = document.lines().value(line);
    const int end = std::min(whole.span.end, whole.span.begin + EditorText::longestLine);
    QList<QTextLayout::FormatRange> ranges;
    const auto add = [&](Span span, const QTextCharFormat &format) {
        const Span part{std::max(span.begin, whole.span.begin), std::min(span.end, end)};
        if (!part.isEmpty())
            ranges.append({part.begin - whole.span.begin, part.length(), format});
    };
    const auto colour = [&](Span span, const QColor &with) {
        QTextCharFormat format;
        format.setForeground(with);
        add(span, format);
    };

    if (const Entry *entry = contextOfLine(document, line).entry) {
        const Span value = entry->valueSpan;
        colour(entry->keySpan, colours.key);
        colour({entry->spelling.begin, value.begin}, colours.mark);
        colour({value.end, entry->spelling.end}, colours.mark);
        colour(entry->trailer, colours.comment);
        for (int at = std::max(value.begin, whole.span.begin); at < std::min(value.end, end); ++at) {
            if (document.text()[at] == '#')
                colour({at, at + 1}, colours.header);
        }
    } else if (whole.kind != LineKind::Stray) {
        colour(whole.span, whole.kind == LineKind::Header ? colours.header : colours.comment);
    }
    for (const SourceMark &mark : marks) {
        if (mark.span.begin < end && mark.span.end > whole.span.begin)
            add(mark.span, markFormat(mark.kind, colours));
    }
    return ranges;
}

} // namespace itomaki
