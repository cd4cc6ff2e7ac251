#pragma once

#include "core/images/brush.h"

#include <optional>

namespace itomaki {

enum class PaintTool { Pencil, Eraser, Fill, Line, Rectangle, Ellipse, Picker, Select, Replace };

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
        bool joins = false;  ///< The pencil and the eraser begin with a line from where they last ended.
        bool copies = false; ///< A selection is dragged off as a copy.
    };

    const QImage &image() const { return m_state.image; }
    /// Takes a picture that has changed elsewhere, as by undo. Unless it is the same, the selection goes.
    void setImage(const QImage &image);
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
    const QRect &selection() const { return m_state.selection; }
    void select(const QRect &rect);
    /// These commands take the whole picture if nothing is selected.
    QImage copy() const;
    void clear();
    void moveBy(QPoint offset);
    void flip(Qt::Orientation orientation);
    /// Lays a piece over the picture, as the selection. Its transparent pixels cover nothing, nor does its green on
    /// green paper.
    void paste(const QImage &piece, QPoint corner);
    /// Gives each pixel that the slot does not allow the nearest colour that it does.
    void snapStrays(ArtSlot slot);

private:
    struct State
    {
        QImage image;
        QRect selection;
        QImage piece; ///< The selection once it has been lifted, with `below` the picture without it.
        QImage below;
    };

    QRect area() const { return selection().isNull() ? image().rect() : selection(); }
    void lift(bool asCopy);
    void putDown();
    void anchor();

    State m_state;
    State m_atPress;
    std::optional<Touch> m_touch;
    std::optional<QPoint> m_lastPoint;
    bool m_movesSelection = false;
    QRgb m_paper = ink::white;
};

} // namespace itomaki
