#pragma once

#include "core/images/palette.h"
#include "core/screens/layout.h"

#include <QWidget>

namespace itomaki {

/// Shows one laid-out screen with each of its pixels on a whole number of the display's.
class ScreenView : public QWidget
{
    Q_OBJECT

public:
    explicit ScreenView(QWidget *parent = nullptr);

    void showLayout(const Layout &layout, int tick = 0);
    const Palette &gamePalette() const { return m_palette; }
    void setGamePalette(const Palette &palette);
    /// Display pixels to one of the game's; 0 takes as many as the width allows.
    void setZoom(int zoom);
    int zoom() const;

    /// The screen at 512x288, in the palette.
    const QImage &image() const { return m_image; }
    const Layout &shownLayout() const { return m_layout; }
    /// Where a point of the screen is in this widget.
    QPoint mapFromScreen(QPoint point) const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

signals:
    /// At a point of the 512x288 screen.
    void clicked(QPoint point);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    int zoomForWidth(int width) const;
    QSize sizeAt(int zoom) const;
    QRectF screenRect() const;
    QPoint mapToScreen(QPointF position) const;
    void repaintImage();

    Layout m_layout;
    int m_tick = 0;
    Palette m_palette;
    int m_zoom = 0;
    QImage m_image;
};

} // namespace itomaki
