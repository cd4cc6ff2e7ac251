#include "core/images/canvas.h"

#include "core/images/fit.h"
#include "core/images/keying.h"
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

QImage Canvas::image() const
{
    // A picture that nobody has touched is shown as the mod has it.
    return !artSpec(m_slot).isKeyed() || m_state.image == m_given ? m_state.image
                                                                  : withKeyedEdges(m_state.image, m_slot);
}

void Canvas::setImage(const QImage &image, ArtSlot slot)
{
    m_given = image.convertToFormat(QImage::Format_ARGB32);
    const QImage &own = (m_touch ? m_atPress : m_state).image;
    if (std::exchange(m_slot, slot) == slot && !own.isNull()
        && (m_given == own || m_given == withKeyedEdges(own, slot)))
        return;
    m_state = {m_given};
    m_touch.reset();
    m_lastPoint.reset();
}

void Canvas::press(const Touch &touch)
{
    m_movesSelection = selects(touch.tool) && selection().contains(touch.point.x(), touch.point.y()) && !touch.joins
        && !touch.subtracts;
    m_atPress = m_state;
    m_touch = touch;
    if (touch.tool == PaintTool::Eraser)
        m_touch->brush.colour = m_paper;
    m_trail = {touch.joins && !selects(touch.tool) ? m_lastPoint.value_or(touch.point) : touch.point};
    if (!m_movesSelection)
        anchor();

    if (touch.tool == PaintTool::Fill) {
        const Selection patch = patchAt(m_state.image, touch.point, area());
        Drawing(m_state.image, area(), touch.brush).fill(patch);
    } else if (touch.tool == PaintTool::Replace) {
        Drawing(m_state.image, area(), touch.brush).replace(touch.point);
    } else if (touch.tool == PaintTool::Wand && !m_movesSelection) {
        combine(patchAt(m_state.image, touch.point, m_state.image.rect()));
    } else {
        drag(touch.point, false);
    }
}

void Canvas::drag(QPoint point, bool even)
{
    using enum PaintTool;
    if (!m_touch)
        return;
    const Touch touch = *m_touch;
    const QPoint way = point - touch.point;
    const QPoint end = touch.point + (even ? evenWay(way, touch.tool == Line || m_movesSelection) : way);
    if (m_movesSelection) {
        if (m_state = m_atPress; !way.isNull()) {
            lift(touch.copies);
            moveBy(end - touch.point);
        }
        return;
    }
    if (touch.tool == Line || touch.tool == Rectangle || touch.tool == Ellipse)
        m_state.image = m_atPress.image;
    switch (touch.tool) {
    case Pencil:
    case Eraser:
        drawOn(point);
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
        combine(way.isNull() ? QRect() : spanning(touch.point, touch.joins ? point : end));
        break;
    case Lasso:
        if (point != m_trail.last())
            m_trail.append(point);
        combine(m_trail.size() > 1 ? Selection::around(m_trail, m_state.image.rect()) : Selection());
        break;
    default:
        break;
    }
}

void Canvas::drawOn(QPoint point)
{
    const Brush &brush = m_touch->brush;
    m_lastPoint = point;
    if (!brush.isPixelPerfect || brush.size > 1) {
        Drawing(m_state.image, area(), brush).line(std::exchange(m_trail.last(), point), point);
        return;
    }
    for (const QPoint next : pixelsOfLine(m_trail.last(), point).sliced(1)) {
        if (const QPoint across = next - m_trail.value(m_trail.size() - 2, next);
            std::abs(across.x()) == 1 && std::abs(across.y()) == 1)
            m_trail.removeLast();
        m_trail.append(next);
    }
    m_state.image = m_atPress.image;
    Drawing drawing(m_state.image, area(), brush);
    for (const QPoint pixel : std::as_const(m_trail))
        drawing.line(pixel, pixel);
}

void Canvas::combine(const Selection &picked)
{
    const Selection &old = m_atPress.selection;
    if (!m_touch->joins && !m_touch->subtracts)
        select(picked);
    else
        select(Selection::where(old.rect() | picked.rect(), [&](int x, int y) {
            return picked.contains(x, y) ? !m_touch->subtracts : old.contains(x, y);
        }));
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

void Canvas::select(const Selection &selection)
{
    m_state.selection = selection;
    anchor();
}

void Canvas::invertSelection()
{
    select(Selection::where(m_state.image.rect(), [this](int x, int y) { return !selection().contains(x, y); }));
}

QImage Canvas::copy() const
{
    if (!m_state.piece.isNull())
        return m_state.piece;
    const Selection kept = area();
    QImage piece = m_state.image.copy(kept.rect());
    const QPoint corner = kept.rect().topLeft();
    const auto isLeftOut = [&](int x, int y) { return !kept.contains(corner.x() + x, corner.y() + y); };
    Drawing(piece, piece.rect(), {.colour = ink::clear}).fill(Selection::where(piece.rect(), isLeftOut));
    return piece;
}

void Canvas::clear()
{
    if (m_state.piece.isNull())
        Drawing(m_state.image, area(), {.colour = m_paper}).fill(area());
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
    const QTransform mirror =
        orientation == Qt::Horizontal ? QTransform::fromScale(-1, 1) : QTransform::fromScale(1, -1);
    if (selection().isNull())
        m_state.image = m_state.image.transformed(mirror);
    else
        transform(mirror);
}

void Canvas::turn(bool clockwise)
{
    transform(QTransform().rotate(clockwise ? 90 : -90));
}

void Canvas::transform(const QTransform &turn)
{
    lift(false);
    m_state.piece = m_state.piece.transformed(turn);
    m_state.selection.transform(turn);
    putDown();
}

void Canvas::paste(const QImage &piece, QPoint corner)
{
    m_state = {m_state.image, QRect(corner, piece.size()), piece, m_state.image};
    putDown();
}

void Canvas::snapStrays()
{
    anchor();
    for (const QPoint stray : strayPixels(m_state.image, m_slot))
        m_state.image.setPixel(stray, nearestAllowed(m_state.image.pixel(stray), artSpec(m_slot), m_paper));
}

void Canvas::lift(bool asCopy)
{
    if (m_state.piece.isNull()) {
        m_state.selection = area();
        m_state.piece = copy();
        m_state.below = m_state.image;
        Drawing(m_state.below, area(), {.colour = m_paper}).fill(area());
    }
    if (asCopy)
        m_state.below = m_state.image;
}

void Canvas::putDown()
{
    // Not by QPainter, which would alter partly transparent pixels.
    m_state.image = m_state.below;
    const QRect whole = selection().rect();
    const QRect part = whole & m_state.image.rect();
    for (int y = part.top(); y <= part.bottom(); ++y) {
        const auto *from = reinterpret_cast<const QRgb *>(m_state.piece.constScanLine(y - whole.top()));
        auto *to = reinterpret_cast<QRgb *>(m_state.image.scanLine(y));
        for (int x = part.left(); x <= part.right(); ++x) {
            if (const QRgb colour = from[x - whole.left()];
                qAlpha(colour) > 0 && (colour != ink::window || m_paper != ink::window))
                to[x] = colour;
        }
    }
}

void Canvas::anchor()
{
    const Selection old = selection();
    const QRect whole = m_state.image.rect();
    const auto wasSelected = [&old](int x, int y) { return old.contains(x, y); };
    m_state = {m_state.image, whole.contains(old.rect()) ? old : Selection::where(old.rect() & whole, wasSelected)};
}

} // namespace itomaki
