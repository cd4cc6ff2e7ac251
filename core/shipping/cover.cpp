#include "core/shipping/cover.h"

#include "core/images/fit.h"
#include "core/screens/font.h"

#include <QPainter>

namespace itomaki {
namespace {

constexpr int coverMargin = 32;
constexpr int coverRule = 8;

struct Lettering
{
    QStringList lines;
    int zoom = 1;

    int height() const { return int(lines.size()) * font::lineHeight * zoom; }
};

/// Japanese has no spaces to break at.
QStringList wrappedAnywhere(const QString &text, int width)
{
    QStringList lines;
    for (QString line : font::wrap(text, width)) {
        while (font::width(line) > width) {
            qsizetype length = 1;
            while (font::width(line.first(length + 1)) <= width)
                ++length;
            lines.append(line.first(length));
            line = line.sliced(length);
        }
        lines.append(line);
    }
    return lines;
}

/// As large as it fits the height without a word being broken. A text that is too long even at the least is cut.
Lettering lettering(const QString &text, int mostZoom, int leastZoom, int height)
{
    const auto widthAt = [](int zoom) { return (coverSide - 2 * coverMargin) / zoom; };
    for (int zoom = mostZoom; zoom > leastZoom; --zoom) {
        Lettering fitted{font::wrap(text, widthAt(zoom)), zoom};
        const auto fits = [&](const QString &line) { return font::width(line) <= widthAt(zoom); };
        if (fitted.height() <= height && std::ranges::all_of(fitted.lines, fits))
            return fitted;
    }
    constexpr int longest = 400;
    Lettering least{wrappedAnywhere(text.left(longest), widthAt(leastZoom)), leastZoom};
    if (const int most = height / font::lineHeight / leastZoom; least.lines.size() > most) {
        least.lines[most - 1] = font::elided(least.lines.mid(most - 1).join(' '), widthAt(leastZoom));
        least.lines.resize(most);
    }
    return least;
}

void paintLettering(QPainter &painter, const Lettering &text, int top, QRgb colour)
{
    for (const QString &line : text.lines) {
        // Accents reach above their line.
        constexpr int spare = 2;
        QImage row(font::width(line) + 2 * spare, font::lineHeight + 2 * spare, QImage::Format_ARGB32);
        row.fill(ink::clear);
        font::draw(row, {spare, spare}, line, colour);
        const QSize size = row.size() * text.zoom;
        painter.drawImage(QRect({(coverSide - size.width()) / 2, top - spare * text.zoom}, size), row);
        top += font::lineHeight * text.zoom;
    }
}

void paintTitleBand(QPainter &painter, const QString &title, const QString &author, bool atTop)
{
    const Lettering large = lettering(title, 10, 5, coverSide / 5);
    const Lettering small = lettering(author, 4, 4, 4 * font::lineHeight);
    const int gap = small.lines.isEmpty() ? 0 : coverRule;
    const int height = large.height() + gap + small.height() + 2 * coverMargin;
    const QRect band(0, atTop ? 0 : coverSide - height, coverSide, height);
    painter.fillRect(band.adjusted(0, -2 * coverRule, 0, 2 * coverRule), QColor(ink::black));
    painter.fillRect(band.adjusted(0, -coverRule, 0, coverRule), QColor(ink::white));
    painter.fillRect(band, QColor(ink::black));
    paintLettering(painter, large, band.top() + coverMargin, ink::white);
    paintLettering(painter, small, band.top() + coverMargin + large.height() + gap, ink::light);
}

} // namespace

CoverDesign settled(CoverDesign design, QSize art)
{
    const int shorter = std::max(1, std::min(art.width(), art.height()));
    design.zoom = std::clamp(design.zoom > 0 ? design.zoom : (coverSide + shorter - 1) / shorter,
                             CoverDesign::leastZoom, CoverDesign::mostZoom);
    // The title's band hides a gap of its own height.
    const int band = design.titleSpot == TitleSpot::None ? 0 : coverSide / 6 / design.zoom;
    const QSize spare = art - QSize(coverSide, coverSide) / design.zoom;
    const QPoint reach(std::abs(spare.width()) / 2, std::abs(spare.height()) / 2);
    design.shift = {std::clamp(design.shift.x(), -reach.x(), reach.x()),
                    std::clamp(design.shift.y(), -reach.y() - (design.titleSpot == TitleSpot::Bottom ? band : 0),
                               reach.y() + (design.titleSpot == TitleSpot::Top ? band : 0))};
    return design;
}

QImage paintCover(const QImage &art, const QString &title, const QString &author, const CoverDesign &design,
                  const Palette &palette)
{
    QImage cover(coverSide, coverSide, QImage::Format_RGB32);
    cover.fill(ink::black);
    QPainter painter(&cover);
    if (!art.isNull()) {
        const CoverDesign gameFile = settled(design, art.size());
        const QSize size = art.size() * gameFile.zoom;
        const QPoint corner =
            QPoint(coverSide - size.width(), coverSide - size.height()) / 2 + gameFile.shift * gameFile.zoom;
        const QImage snapped = snappedToSlot(art, ArtSlot::Enemy);
        // Where the art is transparent, both its black and its white have to show.
        painter.fillRect(QRect(corner, size), QColor(ink::dark));
        painter.drawImage(QRect(corner, size), snapped);
    }
    if (design.titleSpot != TitleSpot::None)
        paintTitleBand(painter, title, design.namesAuthor ? author : QString(), design.titleSpot == TitleSpot::Top);
    painter.end();
    return inPalette(cover, palette);
}

} // namespace itomaki
