#pragma once

#include "core/schema/artslot.h"

#include <QImage>

/// Our own art, which is free for any mod.
namespace itomaki {

struct GalleryPicture
{
    enum class Kind {
        Scene,   ///< As large as the screen, with its subject in the middle.
        Person,  ///< Stands on a picture's lower edge.
        Monster, ///< The same.
        Thing,
        Icon,
    };

    Kind kind = Kind::Scene;
    QString name; ///< A scene's begins with its place.
    QString title;

    QString place() const { return kind == Kind::Scene ? name.section('-', 0, 0) : QString(); }
    bool isFigure() const { return kind != Kind::Scene && kind != Kind::Icon; }
    QImage image() const;
};

const QList<GalleryPicture> &gallery();
/// Those that can be the ground of a slot's picture, and those that can stand in front of that.
QList<const GalleryPicture *> groundsFor(ArtSlot slot);
QList<const GalleryPicture *> figuresFor(ArtSlot slot);

struct Collage
{
    const GalleryPicture *ground = nullptr;
    const GalleryPicture *figure = nullptr;
    /// From -100 for the left end to 100 for the right: which part of the scene shows, and where the figure stands.
    int pan = 0;
    int position = 0;

    /// Valid art. An enemy's figure sinks a little in its second frame.
    QImage picture(ArtSlot slot, int frame = 0) const;
    QString fileName() const;
};

/// The name of the picture that a Collage's file is called after, from that file's stem. Empty for any other.
QString galleryNameIn(const QString &stem);

} // namespace itomaki
