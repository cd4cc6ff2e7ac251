#pragma once

#include "app/paint/canvasview.h"
#include "app/widgets/edittarget.h"
#include "core/images/canvas.h"

namespace itomaki {

class PaintTools;

/// Turns the mouse and the keys into work on a Canvas. It knows nothing of the mod.
class CanvasEditor : public CanvasView
{
    Q_OBJECT

public:
    explicit CanvasEditor(PaintTools &tools, QWidget *parent = nullptr);

    QImage image() const { return m_canvas.image(); }
    bool isCoveredAtEdge() const { return m_canvas.isCoveredAtEdge(); }
    void setImage(const QImage &image);
    /// Ends a stroke without its result, and drops the selection.
    void letGo();

    void flip(Qt::Orientation orientation);
    void turn(bool clockwise);
    void snapStrays();
    /// Lays a piece over the picture as the selection: at `corner`, or else where the author is looking.
    void stamp(const QImage &piece, std::optional<QPoint> corner = {});

signals:
    /// The image has changed in the middle of a stroke.
    void sketched();
    /// A stroke or a command is over, whether or not it has changed the image.
    void finished(const QString &title);
    /// The pointer or the selection, in words.
    void described(const QString &place);
    /// What is on the clipboard is no piece to lay over the picture, but may be a picture of its own.
    void importWanted();

protected:
    void paintOverlay(QPainter &painter) override;
    bool viewportEvent(QEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    void run(const QString &title, const std::function<void()> &command);
    std::optional<Edit> editOfPixels(EditVerb verb);
    void endStroke();
    void copy() const;
    void paste();
    void showCanvas();
    void setPointer(std::optional<QPoint> pixel);
    QRegion tipRegion() const;

    PaintTools &m_tools;
    Canvas m_canvas;
    PaintTool m_strokeTool = PaintTool::Pencil;
    Qt::MouseButton m_button = Qt::NoButton;
    std::optional<QPoint> m_pointer;
    Selection m_shownSelection;
    QList<QLine> m_outline;
};

} // namespace itomaki
