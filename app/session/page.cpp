#include "app/session/page.h"

#include <QKeyEvent>
#include <QVBoxLayout>

namespace itomaki {

Page::Page(PageSpec spec) : m_spec(std::move(spec))
{
    setObjectName("page/" + m_spec.name);
}

QWidget *Page::content()
{
    if (!m_content) {
        m_content = m_spec.create();
        auto *layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(m_content);
        setFocusProxy(m_content);
        m_content->show();
    }
    return m_content;
}

void Page::setWantedWidth(int width)
{
    if (std::exchange(m_wantedWidth, width) != width)
        emit roomWanted();
}

void Page::setVisible(bool visible)
{
    if (visible)
        emit aboutToShow();
    QWidget::setVisible(visible);
}

void Page::showEvent(QShowEvent * /*event*/)
{
    content();
}

bool Page::event(QEvent *event)
{
    if (event->type() != QEvent::ShortcutOverride || !m_scrolls)
        return QWidget::event(event);
    const int key = static_cast<QKeyEvent *>(event)->key();
    event->setAccepted(key == Qt::Key_PageUp || key == Qt::Key_PageDown);
    return event->isAccepted();
}

} // namespace itomaki
