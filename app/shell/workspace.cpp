#include "app/shell/workspace.h"

#include "app/widgets/icons.h"

#include <QSettings>
#include <QTabWidget>
#include <QVBoxLayout>

namespace itomaki {

/// Holds a tab's place until its widget is needed.
class Workspace::Page : public QWidget
{
public:
    Page(QTabWidget *tabs, std::function<QWidget *()> create) : m_tabs(tabs), m_create(std::move(create)) {}

    QTabWidget *tabs() const { return m_tabs; }

    QWidget *content()
    {
        if (!m_content) {
            m_content = m_create();
            auto *layout = new QVBoxLayout(this);
            layout->setContentsMargins({});
            layout->addWidget(m_content);
            setFocusProxy(m_content);
            m_content->show();
        }
        return m_content;
    }

protected:
    void showEvent(QShowEvent * /*event*/) override { content(); }

private:
    QTabWidget *m_tabs;
    std::function<QWidget *()> m_create;
    QWidget *m_content = nullptr;
};

Workspace::Workspace(QWidget *outline, QWidget *preview, QWidget *parent)
    : QSplitter(parent)
    , m_centre(new QSplitter(Qt::Vertical))
{
    for (const PageArea area : {PageArea::Centre, PageArea::BelowCentre, PageArea::BelowPreview}) {
        m_areas[area] = new QTabWidget;
        m_areas[area]->setDocumentMode(true);
    }
    m_centre->addWidget(m_areas[PageArea::Centre]);
    m_centre->addWidget(m_areas[PageArea::BelowCentre]);
    m_centre->setStretchFactor(0, 1);
    m_centre->setCollapsible(0, false);

    auto *side = new QWidget;
    auto *sideLayout = new QVBoxLayout(side);
    sideLayout->setContentsMargins(2, 2, 4, 0);
    sideLayout->addWidget(preview);
    sideLayout->addWidget(m_areas[PageArea::BelowPreview], 1);

    addWidget(outline);
    addWidget(m_centre);
    addWidget(side);
    setStretchFactor(1, 1);
    setCollapsible(1, false);
}

void Workspace::addPage(PageArea area, const QString &name, const QString &title, const QString &iconName,
                        std::function<QWidget *()> create)
{
    m_pages[name] = new Page(m_areas[area], std::move(create));
    m_areas[area]->addTab(m_pages[name], icon(iconName), title);
}

QWidget *Workspace::showPage(const QString &name)
{
    Page *page = m_pages.value(name);
    if (!page)
        return nullptr;
    const bool collapsed = (page->tabs() == m_areas[PageArea::BelowCentre] && m_centre->sizes().constLast() == 0)
        || (page->tabs() == m_areas[PageArea::BelowPreview] && sizes().constLast() == 0);
    if (m_laidOut && collapsed)
        resetLayout();
    page->tabs()->setCurrentWidget(page);
    return page->content();
}

void Workspace::setPageTitle(const QString &name, const QString &title)
{
    if (Page *page = m_pages.value(name); page && page->tabs()->tabText(page->tabs()->indexOf(page)) != title)
        page->tabs()->setTabText(page->tabs()->indexOf(page), title);
}

QString Workspace::centrePage() const
{
    return m_pages.key(static_cast<Page *>(m_areas[PageArea::Centre]->currentWidget()));
}

void Workspace::resetLayout()
{
    const int outline = std::min(fontMetrics().averageCharWidth() * 34, width() / 6);
    // At 150% the screen alone is narrower than the controls below it.
    const int side = std::min(std::max(widget(2)->sizeHint().width(), 2 * outline + outline / 2), width() * 9 / 20);
    const int problems = std::min(fontMetrics().height() * 12, height() / 4);
    setSizes({outline, width() - outline - side - 2 * handleWidth(), side});
    m_centre->setSizes({height() - problems, problems});
}

void Workspace::saveLayout() const
{
    if (!m_laidOut)
        return;
    QSettings settings;
    settings.setValue("window/columns", saveState());
    settings.setValue("window/centre", m_centre->saveState());
}

void Workspace::showEvent(QShowEvent * /*event*/)
{
    if (std::exchange(m_laidOut, true))
        return;
    const QSettings settings;
    if (!restoreState(settings.value("window/columns").toByteArray())
        || !m_centre->restoreState(settings.value("window/centre").toByteArray()))
        resetLayout();
}

} // namespace itomaki
