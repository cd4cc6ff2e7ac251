#pragma once

#include "app/widgets/wheelsteps.h"
#include "core/images/palette.h"

#include <QAbstractScrollArea>

namespace itomaki {

/// A picture under a magnifying glass. The wheel zooms to the pointer; the middle button, or the left with Space, pans.
class CanvasView : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit CanvasView(QWidget *parent = nullptr);

    /// A picture of another size is zoomed to fit.
    void showPicture(const QImage &picture, ArtSlot slot);
    const QList<QPoint> &strays() const { return m_strays; }
    void setGamePalette(const Palette &palette);
    /// Laid faintly over the picture; null for none.
    void setOnionSkin(const QImage &picture);
    /// Shows wherever the picture is see-through; null for none.
    void setUnderlay(const QImage &picture);
    /// Like the onion skin, but in the raw colours.
    void setGuides(const QImage &picture);
    void setGridShown(bool shown);

    /// Display pixels to one of the picture's.
    int zoom() const { return m_zoom; }
    /// To the next larger zoom for 1, and the next smaller for -1, around the pointer if that is here.
    void stepZoom(int direction);
    void setZoom(int zoom);
    void fit();

    /// Between the viewport and the picture's pixels.
    QPoint mapToPicture(QPointF position) const;
    QRectF mapFromPicture(const QRect &pixels) const;

signals:
    void zoomChanged();

protected:
    /// Whether the mouse moves the view, rather than being for a subclass.
    bool isPanning() const { return m_spaceHeld || m_panFrom; }
    virtual void paintOverlay(QPainter & /*painter*/) {}

    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    double scale() const { return m_zoom / devicePixelRatio(); }
    QPointF corner() const;
    QPoint scrolled() const;
    void scrollTo(QPoint position);
    void zoomAround(int zoom, QPointF position, QPointF inPicture);
    void stepZoomAt(int direction, QPointF position);
    void zoomAt(int zoom, QPointF position);
    QPointF zoomAnchor() const;
    void setSpaceHeld(bool held);
    QImage flattened(const QRect &pixels) const;
    void paintGrid(QPainter &painter, const QRect &pixels) const;

    QImage m_picture;
    QImage m_onionSkin;
    QImage m_underlay;
    QImage m_guides;
    QList<QPoint> m_strays;
    ArtSlot m_slot = ArtSlot::Icon;
    Palette m_palette = palettes().first();
    int m_zoom = 1;
    WheelSteps m_wheel;
    bool m_fits = true; ///< Until the author zooms.
    bool m_gridShown = true;
    bool m_spaceHeld = false;
    std::optional<QPoint> m_panFrom; ///< The pointer's position plus the scrolling.
};

} // namespace itomaki
