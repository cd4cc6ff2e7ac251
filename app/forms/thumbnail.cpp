#include "app/forms/thumbnail.h"

#include "app/preview/gamepalette.h"
#include "app/widgets/icons.h"
#include "core/images/keying.h"

#include <QPainter>

namespace itomaki {

Thumbnail::Thumbnail(QWidget *parent) : QWidget(parent)
{
    paletteSetting.onChange(this, [this] {
        m_scaled = {};
        update();
    });
}

void Thumbnail::setFile(const File *file, std::optional<ArtSlot> slot)
{
    m_file = file ? std::optional(*file) : std::nullopt;
    m_slot = slot;
    showFile();
}

void Thumbnail::showFile()
{
    QImage picture = m_loader.picture(m_file ? &*m_file : nullptr);
    if (m_slot && !picture.isNull())
        picture = keyedAsInGame(picture, *m_slot);
    if (picture.cacheKey() == m_picture.cacheKey())
        return;
    m_picture = picture;
    m_scaled = {};
    update();
}

void Thumbnail::setHighlighted(bool highlighted)
{
    m_highlighted = highlighted;
    update();
}

void Thumbnail::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().alternateBase());
    if (m_picture.isNull()) {
        icon("picture").paint(&painter, {rect().center() - QPoint(12, 12), QSize(24, 24)}, Qt::AlignCenter,
                              QIcon::Disabled);
    } else {
        // Enlarged by whole pixels only, and reduced smoothly, since dithering turns to stripes otherwise.
        QSize fitted = m_picture.size().scaled((size() - QSize(4, 4)) * devicePixelRatio(), Qt::KeepAspectRatio);
        const int factor = fitted.width() / m_picture.width();
        fitted = factor > 0 ? m_picture.size() * factor : fitted.expandedTo({1, 1});
        if (m_scaled.size() != fitted) {
            m_scaled = inPalette(m_picture, gamePalette())
                           .scaled(fitted, Qt::IgnoreAspectRatio,
                                   factor > 0 ? Qt::FastTransformation : Qt::SmoothTransformation);
            m_scaled.setDevicePixelRatio(devicePixelRatio());
        }
        const QSize spare = size() - m_scaled.deviceIndependentSize().toSize();
        painter.drawImage(spare.width() / 2, spare.height() / 2, m_scaled);
    }
    painter.setPen(QPen(m_highlighted ? palette().highlight() : palette().mid(), m_highlighted ? 4 : 1,
                        m_picture.isNull() ? Qt::DashLine : Qt::SolidLine));
    painter.drawRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5));
}

} // namespace itomaki
