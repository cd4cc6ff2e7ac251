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

QRectF containingCrop(const QRectF &figure, QSize picture, QSize target)
{
    const QSizeF size = QSizeF(target).scaled(figure.size(), Qt::KeepAspectRatioByExpanding);
    return cropAround(figure.center(), cropZoom({{}, size}, picture, target), picture, target);
}

double minimumCropZoom(QSize picture, QSize target)
{
    // The whole picture at half the slot's size, or pixel for pixel if it is smaller still.
    const QSizeF twice = QSizeF(target).scaled(picture * 2, Qt::KeepAspectRatioByExpanding);
    return cropZoom({{}, twice.expandedTo(target)}, picture, target);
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
    const QSizeF size = fillingSize(picture, target)
        / std::clamp(zoom, minimumCropZoom(picture, target), maximumCropZoom(picture, target));
    const auto within = [](double begin, double spare) {
        return std::clamp(begin, std::min(spare, 0.0), std::max(spare, 0.0));
    };
    return {{within(centre.x() - size.width() / 2, picture.width() - size.width()),
             within(centre.y() - size.height() / 2, picture.height() - size.height())},
            size};
}

} // namespace itomaki
