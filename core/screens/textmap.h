#pragma once

#include "core/screens/layout.h"

namespace itomaki {

/// Where each position of a field's value is on the screen, as the game wraps it.
class TextMap
{
public:
    /// The box is an editable one, laid out from that value.
    TextMap(const Box &box, QString value);

    /// One pixel wide and one line high.
    QRect caretRect(int position) const;
    /// The nearest position, wherever the point is.
    int positionAt(QPoint point) const;
    /// One for each line that has some of the span.
    QList<QRect> rectsOf(Span span) const;
    /// The line on the screen that holds a position, without the spaces at which it wraps.
    Span lineAround(int position) const { return lineOf(position).span; }
    /// The box's scroll that is nearest to its present one and keeps the position in view.
    QPoint scrollShowing(int position) const;

private:
    struct ScreenLine
    {
        Span span;
        QPoint origin;
    };

    const ScreenLine &lineOf(int position) const;
    int xOf(const ScreenLine &line, int position) const;

    QString m_value;
    font::Face m_face;
    QRect m_rect;
    QPoint m_scroll;
    QList<ScreenLine> m_lines;
};

} // namespace itomaki
