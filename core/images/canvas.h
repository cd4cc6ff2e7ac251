#pragma once

#include "core/images/brush.h"

#include <optional>

namespace itomaki {

enum class PaintTool { Pencil, Eraser, Fill, Line, Rectangle, Ellipse, Picker, Select, Lasso, Wand, Replace };

constexpr bool selects(PaintTool tool)
{
    return tool >= PaintTool::Select && tool <= PaintTool::Wand;
}

/// A picture that is being painted, and what is selected in it. The image is always the whole result: a selection that
/// has been moved is part of it at once, and merely remembers what it covers.
class Canvas
{
public:
    /// A press of the pointer.
    struct Touch
    {
        PaintTool tool = PaintTool::Pencil;
        Brush brush;
        QPoint point;
        /// The pencil and the eraser begin with a line from where they last ended, and a selection grows.
        bool joins = false;
        bool copies = false;    ///< A selection is dragged off as a copy.
        bool subtracts = false; ///< A selection shrinks.
    };

    /// With the key colour along the edges that the slot needs it on. What that covers is remembered, so that it comes
    /// back when it is moved or flipped away from there.
    QImage image() const;
    bool isCoveredAtEdge() const { return image() != m_state.image; }
    /// Takes a picture that has changed elsewhere, as by undo. Unless it is the same, the selection goes.
    void setImage(const QImage &image, ArtSlot slot = ArtSlot::Icon);
    /// What the eraser leaves, and a selection that is moved or cleared.
    void setPaper(QRgb colour) { m_paper = colour; }

    void press(const Touch &touch);
    /// `even` keeps a line to the angles that look clean in pixels, and a shape as high as it is wide.
    void drag(QPoint point, bool even);
    void release();
    /// Takes back all since the press.
    void cancel();
    bool isPressed() const { return m_touch.has_value(); }

    /// All tools keep inside it. Null for none.
    const Selection &selection() const { return m_state.selection; }
    void select(const Selection &selection);
    void invertSelection();
    /// These commands take the whole picture if nothing is selected.
    QImage copy() const;
    void clear();
    void moveBy(QPoint offset);
    void flip(Qt::Orientation orientation);
    void turn(bool clockwise);
    /// Lays a piece over the picture, as the selection. Its transparent pixels cover nothing, nor does its green on
    /// green paper.
    void paste(const QImage &piece, QPoint corner);
    /// Gives each pixel that the slot does not allow the nearest colour that it does.
    void snapStrays();

private:
    struct State
    {
        QImage image;
        Selection selection;
        QImage piece; ///< The selection once it has been lifted, with `below` the picture without it.
        QImage below;
    };

    Selection area() const { return selection().isNull() ? m_state.image.rect() : selection(); }
    void drawOn(QPoint point);
    void combine(const Selection &picked);
    void transform(const QTransform &turn);
    void lift(bool asCopy);
    void putDown();
    void anchor();

    State m_state;
    State m_atPress;
    QImage m_given;
    std::optional<Touch> m_touch;
    std::optional<QPoint> m_lastPoint;
    QPolygon m_trail; ///< The pointer's way since the press.
    bool m_movesSelection = false;
    ArtSlot m_slot = ArtSlot::Icon;
    QRgb m_paper = ink::white;
};

} // namespace itomaki
