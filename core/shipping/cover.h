#pragma once

#include "core/images/palette.h"

#include <QImage>

namespace itomaki {

constexpr int coverSide = 1024;

enum class TitleSpot { Bottom, Top, None };

struct CoverDesign
{
    static constexpr int leastZoom = 2;
    static constexpr int mostZoom = 40;

    int zoom = 0; ///< Pixels of the cover to one of the art; 0 for the least that fills it.
    QPoint shift; ///< Of the art from the middle, in its own pixels.
    TitleSpot titleSpot = TitleSpot::Bottom;
    bool namesAuthor = true;

    bool operator==(const CoverDesign &) const = default;
};

/// The design with a zoom, and with no more shift than keeps the art on the cover and leaves no needless gap.
CoverDesign settled(CoverDesign design, QSize art);

/// A square picture for a mod's page, with the title in the game's font. All of it is in the palette's four colours and
/// enlarged by whole numbers, which keeps its PNG far below the uploader's limit. The art may be null.
QImage paintCover(const QImage &art, const QString &title, const QString &author, const CoverDesign &design,
                  const Palette &palette);

} // namespace itomaki
