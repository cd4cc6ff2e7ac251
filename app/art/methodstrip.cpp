#include "app/art/methodstrip.h"

#include "app/art/marks.h"
#include "app/preview/gamepalette.h"
#include "core/images/keying.h"

#include <QPainter>
#include <QScrollBar>

namespace itomaki {

MethodStrip::MethodStrip(ArtSlot slot, FitMethod first, QImage below, QWidget *parent)
    : QListWidget(parent)
    , m_slot(slot)
    , m_below(std::move(below))
    , m_palette(gamePalette())
{
    using enum FitMethod;
    const QMap<FitMethod, QString> labels{{InkLines, tr("Ink lines, as in manga")},
                                          {Atkinson, tr("Crisp dots (Atkinson)")},
                                          {Ordered, tr("A regular pattern")},
                                          {Diffusion, tr("Fine dots (error diffusion)")},
                                          {Threshold, tr("Flat areas")},
                                          {Snap, tr("Pixel for pixel")}};
    m_methods = {InkLines, Atkinson, Threshold, Ordered, Diffusion, Snap};
    m_methods.move(m_methods.indexOf(first), 0);
    for (const FitMethod one : std::as_const(m_methods))
        addItem(labels[one]);

    setObjectName("method");
    setAccessibleName(tr("Method"));
    setViewMode(IconMode);
    setMovement(Static);
    setWrapping(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setMinimumHeight(std::min(artSpec(slot).size.height(), 190) + 3 * fontMetrics().height());
}

FitMethod MethodStrip::method() const
{
    return m_methods.value(currentRow(), m_methods.first());
}

void MethodStrip::setMethod(FitMethod method)
{
    setCurrentRow(int(m_methods.indexOf(method)));
}

void MethodStrip::setGamePalette(const Palette &palette)
{
    m_palette = palette;
    for (int row = 0; row < count(); ++row)
        drawTile(row);
}

void MethodStrip::showResult(FitMethod method, const QImage &art)
{
    m_results.insert(method, art);
    drawTile(int(m_methods.indexOf(method)));
}

void MethodStrip::refreshOthers(const QImage &picture, const FitSettings &settings)
{
    m_others.stream(
        [picture, settings, slot = m_slot, methods = m_methods](QPromise<std::pair<FitMethod, QImage>> &promise) {
            FitSettings other = settings;
            for (const FitMethod one : methods) {
                other.method = one;
                if (one != settings.method && !promise.isCanceled())
                    promise.addResult(std::pair(one, fitPicture(picture, slot, other).image));
            }
        },
        typingPause);
}

QSize MethodStrip::sizeHint() const
{
    return {900, 2 * artSpec(ArtSlot::Event).size.height() + 3 * fontMetrics().height()};
}

void MethodStrip::resizeEvent(QResizeEvent *event)
{
    QListWidget::resizeEvent(event);
    // Dithering is only true at whole display pixels, and it takes two to compare.
    const QSize art = artSpec(m_slot).size;
    const QSize margins(8, fontMetrics().height() + 8);
    const QSize room = (viewport()->size() - margins) * devicePixelRatio();
    m_zoom = std::clamp(std::min(room.height() / art.height(), room.width() / 2 / art.width()), 1, 6);
    setIconSize((art * m_zoom / devicePixelRatio()).boundedTo(viewport()->size() - margins));
    setGridSize(iconSize().expandedTo({fontMetrics().averageCharWidth() * 28, 0}) + margins);
    setGamePalette(m_palette);
}

void MethodStrip::drawTile(int row)
{
    QImage tile(artSpec(m_slot).size, QImage::Format_RGB32);
    QPainter painter(&tile);
    painter.fillRect(tile.rect(), chequers());
    for (const QImage &layer : {m_below, m_results.value(m_methods[row])})
        painter.drawImage(0, 0, inPalette(withoutKeyColour(layer, m_slot), m_palette));
    painter.end();
    QPixmap pixmap = QPixmap::fromImage(tile.scaled(tile.size() * m_zoom));
    pixmap.setDevicePixelRatio(devicePixelRatio());
    item(row)->setIcon(untintedIcon(pixmap));
}

} // namespace itomaki
