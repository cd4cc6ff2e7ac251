#include "core/images/crop.h"

#include <algorithm>

namespace itomaki {
namespace {

QSizeF fillingSize(QSize picture, QSize target)
{
    return QSizeF(target).scaled(picture, Qt::KeepAspectRatio).boundedTo(picture);
}

} // namespace

QRectF fillingCrop(QSize picture, QSize target)
{
    return cropAround(QRectF({}, picture).center(), 1, picture, target);
}

double maximumCropZoom(QSize picture, QSize target)
{
    // However large the picture, the zoom reaches its single pixels.
    return std::max(8.0, fillingSize(picture, target).width() / target.width());
}

double cropZoom(const QRectF &crop, QSize picture, QSize target)
{
    return fillingSize(picture, target).width() / crop.width();
}

QRectF cropAround(QPointF centre, double zoom, QSize picture, QSize target)
{
    const QSizeF size = fillingSize(picture, target) / std::clamp(zoom, 1.0, maximumCropZoom(picture, target));
    return {{std::clamp(centre.x() - size.width() / 2, 0.0, picture.width() - size.width()),
             std::clamp(centre.y() - size.height() / 2, 0.0, picture.height() - size.height())},
            size};
}

} // namespace itomaki
