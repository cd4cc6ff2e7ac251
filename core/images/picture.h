#pragma once

#include "core/base/result.h"
#include "core/schema/artslot.h"

#include <QImage>

namespace itomaki {

enum class PictureFormat { Unknown, Png, Jpeg, Bmp, Gif, Webp };

/// What a file's content says about it, whatever its name.
struct PictureInfo
{
    PictureFormat format = PictureFormat::Unknown;
    QSize size;            ///< From the header; invalid if that is damaged.
    bool tooLarge = false; ///< Past the limit, and so not decoded.
    bool decoded = false;
    bool hasBadChecksum = false; ///< stb_image does not mind, but other readers of PNG do.
    qint64 transparent = 0;      ///< Pixels that are fully so.
    qint64 green = 0;
    qint64 keyColoured = 0;              ///< The green ones that are exactly the key colour.
    KeyedEdges keyed = KeyedEdges::None; ///< The edges that have nothing else.
    qint64 translucent = 0;              ///< Pixels that are partly transparent, which also count as foreign.
    qint64 foreign = 0; ///< Pixels that are neither fully transparent, nor green, nor one of the four colours.

    /// Far larger than any art, so that decoding it is a wait, and takes much memory.
    bool isLarge() const { return qint64(size.width()) * size.height() > 1'200'000; }
    qint64 offPalette(ArtSlot slot) const;
    /// The off-palette pixels that are wrong by being transparent.
    qint64 wronglyTransparent(ArtSlot slot) const;
    bool isKeyedFor(ArtSlot slot) const { return keyed >= artSpec(slot).keyedEdges; }
    bool isValidFor(ArtSlot slot) const;
};

QString formatName(PictureFormat format);

/// Only the format and the size, which takes no decoding.
PictureInfo pictureHeader(const QByteArray &bytes);
PictureInfo inspectPicture(const QByteArray &bytes);

/// What inspectPicture() would say of the PNG of this QImage::Format_ARGB32 picture.
PictureInfo inspectPixels(const QImage &picture);

/// The picture as QImage::Format_ARGB32.
Result<QImage> decodePicture(const QByteArray &bytes);

/// Of an animated GIF; null for any other picture.
QImage secondFrame(const QByteArray &bytes);
/// With an alpha channel only if a pixel needs one.
QByteArray encodePng(const QImage &image);

/// How many pictures this process has decoded, to show that unchanged ones are not decoded again.
qint64 decodedPictureCount();

} // namespace itomaki
