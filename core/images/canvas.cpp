#include "core/images/canvas.h"

#include "core/images/fit.h"
#include <QTransform>

namespace itomaki {
namespace {

QRect spanning(QPoint one, QPoint other)
{
    return {QPoint(std::min(one.x(), other.x()), std::min(one.y(), other.y())),
            QPoint(std::max(one.x(), other.x()), std::max(one.y(), other.y()))};
}

/// The nearest way that is diagonal or, for a line, also level, upright or two to one.
QPoint evenWay(QPoint way, bool isLine)
{
    const int longer = std::max(std::abs(way.x()), std::abs(way.y()));
    const auto even = [&](int length) {
        const int halves = isLine && longer > 0 ? qRound(2.0 * std::abs(length) / longer) : 2;
        return (length < 0 ? -1 : 1) * (longer * halves / 2);
    };
    return {even(way.x()), even(way.y())};
}

} // namespace

void Canvas::setImage(const QImage &image)
{
    const QImage converted = image.convertToFormat(QImage::Format_ARGB32);
    if (converted == (m_touch ? m_atPress : m_state).image)
        return;
    m_state = {converted};
    m_touch.reset();
    m_lastPoint.reset();
}

void Canvas::press(const Touch &touch)
{
    m_atPress = m_state;
    m_touch = touch;
    m_movesSelection = touch.tool == PaintTool::Select && selection().contains(touch.point);
    if (touch.tool == PaintTool::Eraser)
        m_touch->brush.colour = m_paper;
    if (!touch.joins || !m_lastPoint)
        m_lastPoint = touch.point;
    if (!m_movesSelection)
        anchor();

    if (touch.tool == PaintTool::Fill)
        Drawing(m_state.image, area(), touch.brush).fill(touch.point);
    else if (touch.tool == PaintTool::Replace)
        Drawing(m_state.image, area(), touch.brush).replace(touch.point);
    else
        drag(touch.point, false);
}

void Canvas::drag(QPoint point, bool even)
{
    using enum PaintTool;
    if (!m_touch)
        return;
    const Touch touch = *m_touch;
    const QPoint way = point - touch.point;
    const QPoint end = touch.point + (even ? evenWay(way, touch.tool == Line || m_movesSelection) : way);
    if (touch.tool == Line || touch.tool == Rectangle || touch.tool == Ellipse)
        m_state.image = m_atPress.image;

    switch (touch.tool) {
    case Pencil:
    case Eraser:
        Drawing(m_state.image, area(), touch.brush).line(m_lastPoint.value_or(point), point);
        m_lastPoint = point;
        break;
    case Line:
        Drawing(m_state.image, area(), touch.brush).line(touch.point, end);
        break;
    case Rectangle:
        Drawing(m_state.image, area(), touch.brush).rectangle(spanning(touch.point, end));
        break;
    case Ellipse:
        Drawing(m_state.image, area(), touch.brush).ellipse(spanning(touch.point, end));
        break;
    case Select:
        if (!m_movesSelection) {
            select(way.isNull() ? QRect() : spanning(touch.point, end));
        } else if (m_state = m_atPress; !way.isNull()) {
            lift(touch.copies);
            moveBy(end - touch.point);
        }
        break;
    default:
        break;
    }
}

void Canvas::release()
{
    m_touch.reset();
    m_atPress = {};
}

void Canvas::cancel()
{
    if (m_touch)
        m_state = m_atPress;
    release();
}

void Canvas::select(const QRect &rect)
{
    anchor();
    m_state.selection = rect & image().rect();
}

QImage Canvas::copy() const
{
    return m_state.piece.isNull() ? image().copy(area()) : m_state.piece;
}

void Canvas::clear()
{
    if (m_state.piece.isNull())
        Drawing(m_state.image, area(), {.colour = m_paper, .fillsShapes = true}).rectangle(area());
    else
        m_state = {m_state.below};
}

void Canvas::moveBy(QPoint offset)
{
    lift(false);
    m_state.selection.translate(offset);
    putDown();
}

void Canvas::flip(Qt::Orientation orientation)
{
    const bool across = orientation == Qt::Horizontal;
    if (selection().isNull()) {
        m_state.image = image().transformed(QTransform::fromScale(across ? -1 : 1, across ? 1 : -1));
        return;
    }
    lift(false);
    m_state.piece = m_state.piece.transformed(QTransform::fromScale(across ? -1 : 1, across ? 1 : -1));
    putDown();
}

void Canvas::paste(const QImage &piece, QPoint corner)
{
    m_state = {image(), {corner, piece.size()}, piece, image()};
    putDown();
}

void Canvas::snapStrays(ArtSlot slot)
{
    anchor();
    for (const QPoint stray : strayPixels(image(), slot))
        m_state.image.setPixel(stray, nearestAllowed(image().pixel(stray), artSpec(slot), m_paper));
}

void Canvas::lift(bool asCopy)
{
    if (m_state.piece.isNull()) {
        m_state.selection = area();
        m_state.piece = copy();
        m_state.below = image();
        Drawing(m_state.below, area(), {.colour = m_paper, .fillsShapes = true}).rectangle(area());
    }
    if (asCopy)
        m_state.below = image();
}

void Canvas::putDown()
{
    // Not by QPainter, which would alter partly transparent pixels.
    m_state.image = m_state.below;
    const QRect part = selection() & image().rect();
    for (int y = part.top(); y <= part.bottom(); ++y) {
        const auto *from = reinterpret_cast<const QRgb *>(m_state.piece.constScanLine(y - selection().top()));
        auto *to = reinterpret_cast<QRgb *>(m_state.image.scanLine(y));
        for (int x = part.left(); x <= part.right(); ++x) {
            if (const QRgb colour = from[x - selection().left()];
                qAlpha(colour) > 0 && (colour != ink::window || m_paper != ink::window))
                to[x] = colour;
        }
    }
}

void Canvas::anchor()
{
    m_state = {image(), selection() & image().rect()};
}

} // namespace itomaki
