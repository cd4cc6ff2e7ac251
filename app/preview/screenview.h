#pragma once

#include "app/work/pictureloader.h"
#include "core/images/palette.h"
#include "core/screens/layout.h"

#include <QWidget>

namespace itomaki {

/// Shows one laid-out screen in its middle, as large as there is room for.
class ScreenView : public QWidget
{
    Q_OBJECT

public:
    explicit ScreenView(QWidget *parent = nullptr);

    void showLayout(const Layout &layout, int tick = 0);
    const Layout &shownLayout() const { return m_layout; }
    const Palette &gamePalette() const { return m_palette; }
    void setGamePalette(const Palette &palette);

    /// Display pixels to one of the game's; 0 fits the screen into the widget.
    void setZoom(int zoom);
    /// Keeps to whole display pixels where there is room for one, since a small screen's dithering turns into plaid.
    void setWholePixels(bool whole);
    double scale() const { return scaleIn(size()); }

    /// The screen at 512x288, in the palette.
    const QImage &image() const;

    /// Between this widget and the screen's pixels.
    QRectF mapFromScreen(const QRect &rect) const;
    QPoint mapFromScreen(QPoint point) const;
    QPoint mapToScreen(QPointF position) const;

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
    double scaleIn(QSize room) const;
    QSize sizeAt(double scale) const;
    QRectF screenRect() const;
    void forgetImages();

    Layout m_layout;
    mutable PictureLoader m_loader{[this] { forgetImages(); }};
    int m_tick = 0;
    Palette m_palette;
    int m_zoom = 0;
    bool m_wholePixels = false;
    // Painted when they are needed, since one keystroke may lay the screen out several times.
    mutable QImage m_image;
    QImage m_scaled;
};

} // namespace itomaki
