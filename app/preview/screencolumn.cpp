#include "app/preview/screencolumn.h"

#include "app/preview/previewpane.h"

#include <QEvent>

namespace itomaki {

ScreenColumn::ScreenColumn(PreviewPane &screen, QWidget *below, double mostShare, QWidget *parent)
    : QWidget(parent)
    , m_screen(screen)
    , m_below(below)
    , m_mostShare(mostShare)
{
    below->setParent(this);
}

void ScreenColumn::takeScreen()
{
    QWidget *former = m_screen.parentWidget();
    if (former == this)
        return;
    // Another parent would take the keyboard away.
    QWidget *focused = m_screen.isAncestorOf(window()->focusWidget()) ? window()->focusWidget() : nullptr;
    m_screen.setParent(this);
    arrange();
    if (focused)
        focused->setFocus();
    if (auto *column = qobject_cast<ScreenColumn *>(former))
        column->arrange();
}

void ScreenColumn::setScreenShown(bool shown)
{
    m_screenShown = shown;
    arrange();
}

int ScreenColumn::roomBelow() const
{
    return height() - std::min(m_screen.heightAt(screenSize.width()), int(height() * m_mostShare));
}

void ScreenColumn::setBelowOptional(bool optional)
{
    m_belowOptional = optional;
    arrange();
}

QSize ScreenColumn::minimumSizeHint() const
{
    return m_below->minimumSizeHint();
}

bool ScreenColumn::event(QEvent *event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        arrange();
    return QWidget::event(event);
}

void ScreenColumn::arrange()
{
    int top = 0;
    if (m_screen.parentWidget() == this)
        m_screen.setVisible(m_screenShown);
    if (m_screen.parentWidget() == this && m_screenShown) {
        const int wanted = std::min(m_screen.heightAt(width()), int(height() * m_mostShare));
        const int room = height() - m_below->minimumSizeHint().height();
        m_below->setHidden(m_belowOptional && room < wanted);
        top = m_below->isHidden() ? height() : std::clamp(room, 0, wanted);
        m_screen.setGeometry(0, 0, width(), top);
    }
    m_below->setGeometry(0, top, width(), height() - top);
}

} // namespace itomaki
