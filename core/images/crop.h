#pragma once

#include <QRectF>

namespace itomaki {

/// The largest rectangle of the target's shape in the middle of the picture.
QRectF fillingCrop(QSize picture, QSize target);

/// The smallest one that holds all of `figure`. It may reach beyond the picture.
QRectF containingCrop(const QRectF &figure, QSize picture, QSize target);

/// How many times smaller than the filling crop a crop may be. Below 1, it leaves room around the picture.
double minimumCropZoom(QSize picture, QSize target);
double maximumCropZoom(QSize picture, QSize target);
double cropZoom(const QRectF &crop, QSize picture, QSize target);

/// The crop around `centre` at that zoom, moved as little as it takes to stay inside the picture, or to hold it.
QRectF cropAround(QPointF centre, double zoom, QSize picture, QSize target);

} // namespace itomaki
