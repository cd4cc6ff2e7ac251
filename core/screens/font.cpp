#include "core/screens/font.h"

#include <QMutex>
#include <QResource>

#include <algorithm>
#include <charconv>

namespace itomaki::font {
namespace {

// The atlas has one cell for each row of the table of advances; see resources/font/bake.py.
constexpr int cellSide = 16;
constexpr int cellsInRow = 128;
constexpr QPoint penInCell(2, 2);

/// The room that the preview gives the box which marks a missing character.
constexpr int missingAdvance = 6;

struct Glyph
{
    quint32 character = 0;
    int advance = 0;
    int cell = 0;
};

/// The rows of the table up to that character.
std::vector<Glyph> readGlyphs(char32_t last)
{
    const QResource table(":/font/advances.tsv");
    const auto *begin = reinterpret_cast<const char *>(table.data());
    const char *end = begin + table.size();
    std::vector<Glyph> rows;
    for (const char *at = std::find(begin, end, '+'); at != end; at = std::find(at, end, '+')) {
        Glyph glyph{.cell = int(rows.size())};
        at = std::from_chars(at + 1, end, glyph.character, 16).ptr;
        at = std::from_chars(at + 1, end, glyph.advance).ptr;
        if (glyph.character > last)
            break;
        rows.push_back(glyph);
    }
    return rows;
}

const Glyph *findGlyph(char32_t character)
{
    static const std::vector<Glyph> all = readGlyphs(QChar::LastValidCodePoint);
    const auto found = std::ranges::lower_bound(all, quint32(character), {}, &Glyph::character);
    return found != all.end() && found->character == character ? &*found : nullptr;
}

template <typename Visit>
void forEachGlyph(QStringView line, Visit visit)
{
    // ASCII opens the table without a gap, and most mods need no more of it.
    static const std::vector<Glyph> ascii = readGlyphs('~');
    for (qsizetype at = 0; at < line.size(); ++at) {
        char32_t character = line[at].unicode();
        if (character >= ' ' && character <= '~') {
            visit(&ascii[character - ' ']);
            continue;
        }
        if (line[at].isHighSurrogate() && at + 1 < line.size() && line[at + 1].isLowSurrogate())
            character = QChar::surrogateToUcs4(char16_t(character), line[++at].unicode());
        visit(findGlyph(character));
    }
}

QStringView withoutTrailingSpaces(QStringView line)
{
    while (line.endsWith(' '))
        line.chop(1);
    return line;
}

void wrapParagraph(QStringView paragraph, qint64 maxWidth, bool beforeBreak, QStringList &lines)
{
    qsizetype start = 0;
    qint64 used = 0;
    bool hasWord = false;
    const int gap = width(u" ");
    for (qsizetype at = 0; at <= paragraph.size();) {
        const qsizetype end = std::find(paragraph.begin() + at, paragraph.end(), u' ') - paragraph.begin();
        const int word = width(paragraph.sliced(at, end - at));
        // The engine stops measuring once a line is full, and so misses a `#` that comes right then.
        const qint64 room = maxWidth - (beforeBreak && end == paragraph.size());
        if (hasWord && end > at && used + word > room) {
            lines.append(withoutTrailingSpaces(paragraph.sliced(start, at - start)).toString());
            start = at;
            used = 0;
        }
        used += word + gap;
        hasWord = hasWord || end > at;
        at = end + 1;
    }
    const QStringView rest = beforeBreak ? paragraph.sliced(start) : withoutTrailingSpaces(paragraph.sliced(start));
    if (beforeBreak || !rest.isEmpty())
        lines.append(rest.toString());
}

bool hasInk(const Glyph *glyph, QPoint inCell)
{
    if (!glyph) {
        const QRect box(penInCell + QPoint(0, 1), QSize(missingAdvance - 1, 9));
        return box.contains(inCell) && !box.contains(inCell, true);
    }
    // Read where it lies, since decoding a picture of this size would show in the start-up time. After two lines of
    // header, it has a bit for each pixel, which is clear for ink.
    static const QByteArray atlas = QResource(":/font/atlas.pbm").uncompressedData();
    static const qsizetype header = atlas.indexOf('\n', atlas.indexOf('\n') + 1) + 1;
    const QPoint pixel = QPoint(glyph->cell % cellsInRow, glyph->cell / cellsInRow) * cellSide + inCell;
    const int bit = pixel.y() * cellsInRow * cellSide + pixel.x();
    return (atlas.at(header + bit / 8) & 0x80 >> bit % 8) == 0;
}

} // namespace

bool hasGlyph(char32_t character)
{
    return findGlyph(character) != nullptr;
}

int width(QStringView line)
{
    int total = 0;
    forEachGlyph(line, [&total](const Glyph *glyph) { total += glyph ? glyph->advance : missingAdvance; });
    return total;
}

QString elided(const QString &line, int maxWidth)
{
    if (width(line) <= maxWidth)
        return line;
    QString start = line.left(maxWidth);
    while (!start.isEmpty() && width(start) + width(u"...") > maxWidth)
        start.chop(1);
    return start + "...";
}

QStringList wrap(QStringView text, int maxWidth)
{
    QStringList lines;
    for (qsizetype at = 0; at < text.size();) {
        const qsizetype mark = text.indexOf('#', at);
        const qsizetype end = mark < 0 ? text.size() : mark;
        wrapParagraph(text.sliced(at, end - at), maxWidth, mark >= 0, lines);
        at = end + 1;
    }
    return lines;
}

void draw(QImage &image, QPoint at, QStringView line, QRgb colour)
{
    // Reading the atlas pixel by pixel is the slow part, so each glyph's pixels are listed once.
    // The list is not thread_local, since MinGW destroys such objects after freeing their memory.
    static QMutex mutex;
    static QHash<const Glyph *, QList<QPoint>> shapes;
    const QMutexLocker locker(&mutex);
    const QRect bounds = image.rect();
    forEachGlyph(line, [&](const Glyph *glyph) {
        const QPoint corner = at - penInCell;
        at.rx() += glyph ? glyph->advance : missingAdvance;
        if (!bounds.intersects({corner, QSize(cellSide, cellSide)}))
            return;
        if (!shapes.contains(glyph)) {
            QList<QPoint> &shape = shapes[glyph];
            for (int index = 0; index < cellSide * cellSide; ++index) {
                if (const QPoint pixel(index % cellSide, index / cellSide); hasInk(glyph, pixel))
                    shape.append(pixel);
            }
        }
        for (const QPoint offset : std::as_const(shapes[glyph])) {
            if (const QPoint pixel = corner + offset; bounds.contains(pixel))
                reinterpret_cast<QRgb *>(image.scanLine(pixel.y()))[pixel.x()] = colour;
        }
    });
}

} // namespace itomaki::font
