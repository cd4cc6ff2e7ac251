#include "core/screens/font.h"

#include <QMutex>
#include <QResource>

#include <algorithm>
#include <charconv>

namespace itomaki::font {
namespace {

constexpr int cellsInRow = 128;
/// The room that the preview gives the box which marks a missing character.
constexpr int missingAdvance = 6;

/// A picture with one cell for each row of a table of advances; see resources/font.
class Atlas
{
public:
    struct Glyph
    {
        quint32 character = 0;
        int advance = 0;
        const Atlas *atlas = nullptr;
    };

    /// `corner` is that of a line's box in a cell.
    Atlas(const QString &table, const QString &picture, int cellSide, QPoint corner)
        : m_picture(QResource(picture).uncompressedData())
        , m_cellSide(cellSide)
        , m_corner(corner)
    {
        const QByteArray rows = QResource(table).uncompressedData();
        const char *end = rows.cend();
        for (const char *at = std::find(rows.cbegin(), end, '+'); at != end; at = std::find(at, end, '+')) {
            Glyph &glyph = m_glyphs.emplace_back(Glyph{.atlas = this});
            at = std::from_chars(at + 1, end, glyph.character, 16).ptr;
            at = std::from_chars(at + 1, end, glyph.advance).ptr;
        }
    }
    Q_DISABLE_COPY_MOVE(Atlas)

    const Glyph *find(char32_t character) const
    {
        // ASCII opens the table without a gap.
        if (character >= ' ' && character <= '~')
            return &m_glyphs[character - ' '];
        const auto found = std::ranges::lower_bound(m_glyphs, quint32(character), {}, &Glyph::character);
        return found != m_glyphs.end() && found->character == character ? &*found : nullptr;
    }

    /// The pixels of a glyph, from the top left of its line's box.
    QList<QPoint> inkOf(const Glyph &glyph) const
    {
        // After two lines of header, the picture has a bit for each pixel, which is clear for ink.
        const qsizetype header = m_picture.indexOf('\n', m_picture.indexOf('\n') + 1) + 1;
        const int cell = int(&glyph - m_glyphs.data());
        QList<QPoint> ink;
        for (int index = 0; index < m_cellSide * m_cellSide; ++index) {
            const QPoint inCell(index % m_cellSide, index / m_cellSide);
            const QPoint pixel = QPoint(cell % cellsInRow, cell / cellsInRow) * m_cellSide + inCell;
            const int bit = pixel.y() * cellsInRow * m_cellSide + pixel.x();
            if ((m_picture.at(header + bit / 8) & 0x80 >> bit % 8) == 0)
                ink.append(inCell - m_corner);
        }
        return ink;
    }

private:
    QByteArray m_picture;
    int m_cellSide;
    QPoint m_corner;
    std::vector<Glyph> m_glyphs;
};

const Atlas &textAtlas()
{
    static const Atlas atlas(":/font/advances.tsv", ":/font/atlas.pbm", 16, {2, 2});
    return atlas;
}

const Atlas &titleAtlas()
{
    static const Atlas atlas(":/font/title.tsv", ":/font/title.pbm", 20, {2, 4});
    return atlas;
}

/// Calls `visit` with each glyph, which is null for a missing one, and its advance.
template <typename Visit>
void forEachGlyph(QStringView line, Face face, Visit visit)
{
    const Atlas &atlas = face == Face::Title ? titleAtlas() : textAtlas();
    for (qsizetype at = 0; at < line.size(); ++at) {
        char32_t character = line[at].unicode();
        if (line[at].isHighSurrogate() && at + 1 < line.size() && line[at + 1].isLowSurrogate())
            character = QChar::surrogateToUcs4(char16_t(character), line[++at].unicode());
        if (const Atlas::Glyph *glyph = atlas.find(character))
            visit(glyph, glyph->advance);
        // The title's look-alike has only Western letters. The others get about the room that they would take.
        else if (const Atlas::Glyph *small = textAtlas().find(character))
            visit(small, std::min(16, small->advance * 7 / 4));
        else
            visit(nullptr, missingAdvance);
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

QList<QPoint> hollowBox()
{
    const QRect box(0, 1, missingAdvance - 1, 9);
    QList<QPoint> ink;
    for (int x = box.left(); x <= box.right(); ++x)
        ink << QPoint(x, box.top()) << QPoint(x, box.bottom());
    for (int y = box.top(); y <= box.bottom(); ++y)
        ink << QPoint(box.left(), y) << QPoint(box.right(), y);
    return ink;
}

} // namespace

bool hasGlyph(char32_t character)
{
    return textAtlas().find(character) != nullptr;
}

int width(QStringView line, Face face)
{
    int total = 0;
    forEachGlyph(line, face, [&total](const Atlas::Glyph *, int advance) { total += advance; });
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

void draw(QImage &image, QPoint at, QStringView line, QRgb colour, Face face)
{
    // Reading the atlas pixel by pixel is the slow part, so each glyph's pixels are listed once.
    // The list is not thread_local, since MinGW destroys such objects after freeing their memory.
    static QMutex mutex;
    static QHash<const Atlas::Glyph *, QList<QPoint>> shapes;
    const QMutexLocker locker(&mutex);
    const QRect bounds = image.rect();
    forEachGlyph(line, face, [&](const Atlas::Glyph *glyph, int advance) {
        const QPoint corner = std::exchange(at, at + QPoint(advance, 0));
        if (corner.x() > bounds.right() + advance || at.x() < -advance)
            return;
        if (!shapes.contains(glyph))
            shapes.insert(glyph, glyph ? glyph->atlas->inkOf(*glyph) : hollowBox());
        for (const QPoint offset : std::as_const(shapes[glyph])) {
            if (const QPoint pixel = corner + offset; bounds.contains(pixel))
                reinterpret_cast<QRgb *>(image.scanLine(pixel.y()))[pixel.x()] = colour;
        }
    });
}

} // namespace itomaki::font
