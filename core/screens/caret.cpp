#include "core/screens/caret.h"

#include <QTextBoundaryFinder>

namespace itomaki {

namespace {

QTextBoundaryFinder boundariesOf(const QString &value, int position, TextUnit unit)
{
    QTextBoundaryFinder finder(unit == TextUnit::Word ? QTextBoundaryFinder::Word : QTextBoundaryFinder::Grapheme,
                               value);
    finder.setPosition(position);
    return finder;
}

bool isStop(const QTextBoundaryFinder &finder, TextUnit unit)
{
    return unit == TextUnit::Character || finder.boundaryReasons().testFlag(QTextBoundaryFinder::StartOfItem);
}

} // namespace

int positionBefore(const QString &value, int position, TextUnit unit)
{
    for (QTextBoundaryFinder finder = boundariesOf(value, position, unit); finder.toPreviousBoundary() > 0;) {
        if (isStop(finder, unit))
            return int(finder.position());
    }
    return 0;
}

int positionAfter(const QString &value, int position, TextUnit unit)
{
    for (QTextBoundaryFinder finder = boundariesOf(value, position, unit); finder.toNextBoundary() > 0;) {
        if (isStop(finder, unit))
            return int(finder.position());
    }
    return int(value.size());
}

Span wordAround(const QString &value, int position)
{
    QTextBoundaryFinder finder = boundariesOf(value, std::min(position, int(value.size()) - 1), TextUnit::Word);
    const int end = int(finder.toNextBoundary());
    return end < 0 ? Span() : Span{int(finder.toPreviousBoundary()), end};
}

QList<Span> charactersIn(const QString &value, Span span)
{
    QList<Span> characters;
    QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, span.in(value));
    for (int begin = 0; finder.toNextBoundary() > 0; begin = int(finder.position()))
        characters.append({span.begin + begin, span.begin + int(finder.position())});
    return characters;
}

} // namespace itomaki
