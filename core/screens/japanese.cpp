#include "core/screens/japanese.h"

#include "core/screens/font.h"

#include <QRegularExpression>
#include <QTextBoundaryFinder>

#include <algorithm>

namespace itomaki {
namespace {

bool isJapanese(QChar character)
{
    const char16_t code = character.unicode();
    if (code < 0x80)
        return false;
    // Punctuation and kana; ideographs; full-width and half-width forms.
    return (code >= 0x3000 && code <= 0x30FF) || character.script() == QChar::Script_Han
        || (code >= 0xFF00 && code <= 0xFF9F);
}

QString brokenRun(QStringView run, int room)
{
    QString broken;
    QTextBoundaryFinder boundaries(QTextBoundaryFinder::Line, run);
    qsizetype start = 0;
    qint64 used = 0;
    for (qsizetype end = boundaries.toNextBoundary(); end > 0; end = boundaries.toNextBoundary()) {
        if (end < run.size() && !isJapanese(run[end - 1]) && !isJapanese(run[end]))
            continue;
        const QStringView piece = run.sliced(start, end - start);
        if (used > 0 && used + font::width(piece) > room) {
            broken += '#';
            used = 0;
        }
        broken += piece;
        used += font::width(piece);
        start = end;
    }
    return broken;
}

} // namespace

QString withJapaneseBreaks(const QString &value, int maxWidth)
{
    if (std::ranges::none_of(value, isJapanese))
        return value;
    // The game starts a line with any word that is too wide for one, so each can be broken by itself.
    static const QRegularExpression runs("(?:(?<![^#]) +)?[^ #]+");
    QString broken;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &run : runs.globalMatch(value)) {
        if (font::width(run.capturedView()) <= maxWidth)
            continue;
        // One pixel short, since the game misses a `#` right at the edge.
        broken += value.sliced(done, run.capturedStart() - done) + brokenRun(run.capturedView(), maxWidth - 1);
        done = run.capturedEnd();
    }
    return broken + value.sliced(done);
}

} // namespace itomaki
