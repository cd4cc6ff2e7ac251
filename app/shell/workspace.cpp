#include "app/shell/workspace.h"

#include "app/preview/previewpane.h"
#include "app/preview/screencolumn.h"
#include "app/preview/screenview.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "core/base/setting.h"

#include <QApplication>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>
#include <QVBoxLayout>

namespace itomaki {

namespace {

const Setting<QVariantMap> sharesSetting{"window/shares"};

QWidget *holderOf(QWidget *content)
{
    auto *holder = new QWidget;
    auto *layout = new QVBoxLayout(holder);
    layout->setContentsMargins({});
    layout->addWidget(content);
    return holder;
}

QVariantMap savedShares()
{
    if (sharesSetting.isSet())
        return sharesSetting.get();
    // Release 1.0.0 kept the state of a splitter with three columns. The screen was in the third.
    QSplitter old;
    for (int column = 0; column < 3; ++column)
        old.addWidget(new QWidget);
    old.resize(10'000, 1);
    if (!old.restoreState(Setting<QByteArray>("window/columns").get()))
        return {};
    const QList<int> widths = old.sizes();
    const double whole = std::max(1, widths[0] + widths[1] + widths[2]);
    return {{"outline", widths[0] / whole}, {"sideWithScreen", widths[2] / whole}};
}

} // namespace

Workspace::Workspace(QWidget *outline, PreviewPane &preview, QWidget *parent)
    : QSplitter(parent)
    , m_preview(preview)
    , m_outline(outline)
    , m_left(holderOf(outline))
    , m_screenSwitch(iconButton("screen", tr("Show the game's screen above the form"), "sideScreen"))
    , m_centre(new QSplitter(Qt::Vertical))
    , m_shares(savedShares())
{
    for (const PageArea area : {PageArea::Centre, PageArea::Side, PageArea::Drawer}) {
        m_areas[area] = new QTabWidget;
        m_areas[area]->setDocumentMode(true);
        m_areas[area]->setIconSize({16, 16});
        m_areas[area]->setUsesScrollButtons(false);
        m_areas[area]->setElideMode(Qt::ElideRight);
        m_areas[area]->tabBar()->setFocusPolicy(Qt::NoFocus);
        m_areas[area]->setFocusPolicy(Qt::NoFocus);
    }
    QTabWidget *drawer = m_areas[PageArea::Drawer];
    QToolButton *close = iconButton("close", tr("Close"), "closeDrawer");
    close->setFocusPolicy(Qt::NoFocus);
    connect(close, &QToolButton::clicked, this, &Workspace::closeDrawer);
    drawer->setCornerWidget(close);
    drawer->addAction(tr("Close"), Qt::Key_Escape, this, &Workspace::closeDrawer)
        ->setShortcutContext(Qt::WidgetWithChildrenShortcut);

    m_centre->addWidget(m_areas[PageArea::Centre]);
    m_centre->addWidget(drawer);
    m_centre->setChildrenCollapsible(false);
    drawer->hide();
    m_screenSwitch->setCheckable(true);
    m_screenSwitch->setFocusPolicy(Qt::NoFocus);
    m_areas[PageArea::Side]->setCornerWidget(m_screenSwitch);
    connect(m_screenSwitch, &QToolButton::clicked, this, [this](bool shown) {
        m_screenWanted.insert(centrePage(), shown);
        m_screenAside = false;
        applyShares();
    });
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget *, QWidget *focused) {
        if (m_screenAside && m_areas[PageArea::Centre]->isAncestorOf(focused))
            setScreenAside(false);
    });

    m_side = new ScreenColumn(preview, holderOf(m_areas[PageArea::Side]), 0.55);
    m_side->takeScreen();
    addWidget(m_left);
    addWidget(m_centre);
    addWidget(m_side);
    setCollapsible(1, false);
    // A page that wants more room must not take it from the screen once it is hidden again.
    m_areas[PageArea::Centre]->setMinimumSize(screenSize / 2);
    drawer->setMinimumWidth(1);

    connect(m_areas[PageArea::Centre], &QTabWidget::currentChanged, this, [this] {
        emit centrePageChanged(centrePage());
        // The tabs would give it to the storyboard.
        if (isScreenInCentre() && m_areas[PageArea::Centre]->isAncestorOf(QApplication::focusWidget()))
            m_preview.setFocus();
    });
    connect(this, &QSplitter::splitterMoved, this, &Workspace::noteShares);
    connect(m_centre, &QSplitter::splitterMoved, this,
            [this](int top) { m_shares["drawer"] = 1 - double(top) / height(); });
}

Workspace::~Workspace()
{
    // The focus leaves only once the members have gone.
    qApp->disconnect(this);
}

Page *Workspace::addPage(PageSpec spec)
{
    QTabWidget *tabs = m_areas[spec.area];
    const bool holdsScreen = spec.area == PageArea::Centre && tabs->count() == 0;
    if (holdsScreen) {
        spec.create = [this, below = spec.create] {
            m_stage = new ScreenColumn(m_preview, below(), 1);
            m_stage->setFocusProxy(&m_preview);
            m_stage->setBelowOptional(!m_areas[PageArea::Drawer]->isHidden());
            m_stage->takeScreen();
            return m_stage;
        };
    }
    auto *page = new Page(spec);
    page->setScrolls(!holdsScreen && spec.area != PageArea::Side);
    connect(page, &Page::openWanted, this, [this, page] { open(page); });
    connect(page, &Page::offeredChanged, this, [this, page](bool offered) { setOffered(page, offered); });
    connect(page, &Page::roomWanted, this,
            [this, area = spec.area] { setScreenAside(m_screenAside || area == PageArea::Side); });
    // Beforehand, or the page would be laid out at the last one's width and then again at its own.
    if (spec.area == PageArea::Centre)
        connect(page, &Page::aboutToShow, this, &Workspace::placeScreen);
    tabs->addTab(page, icon(spec.icon), spec.title);
    return page;
}

void Workspace::open(Page *page)
{
    QTabWidget *tabs = m_areas[page->spec().area];
    tabs->setCurrentWidget(page);
    if (tabs == m_areas[PageArea::Drawer] && tabs->isHidden()) {
        tabs->show();
        if (m_stage)
            m_stage->setBelowOptional(true);
        applyShares();
    } else if (tabs == m_areas[PageArea::Side] && isVisible() && sizes().constLast() == 0) {
        m_shares.remove(sideShareName());
        applyShares();
    }
}

void Workspace::setOffered(Page *page, bool offered)
{
    QTabWidget *tabs = m_areas[page->spec().area];
    if (!offered && tabs->currentWidget() == page)
        tabs->setCurrentIndex(0);
    tabs->setTabVisible(tabs->indexOf(page), offered);
}

void Workspace::closeDrawer()
{
    if (m_areas[PageArea::Drawer]->isAncestorOf(QApplication::focusWidget()))
        m_areas[PageArea::Centre]->currentWidget()->setFocus();
    m_areas[PageArea::Drawer]->hide();
    if (m_stage)
        m_stage->setBelowOptional(false);
}

void Workspace::setPlaying(bool playing)
{
    m_playing = playing;
    if (isVisible())
        placeScreen();
}

void Workspace::focusPane(int direction)
{
    QList<QWidget *> panes{m_outline, &m_preview};
    if (isScreenInCentre() && m_stage)
        panes.append(m_stage->below());
    else
        panes.insert(1, m_areas[PageArea::Centre]->currentWidget());
    panes << m_areas[PageArea::Side]->currentWidget() << m_areas[PageArea::Drawer]->currentWidget();
    panes.removeIf([this](const QWidget *pane) {
        return !pane->isVisible() || !rect().contains(pane->mapTo(this, pane->rect().center()));
    });

    const QWidget *focused = QApplication::focusWidget();
    const auto here = std::ranges::find_if(
        panes, [focused](const QWidget *pane) { return pane == focused || pane->isAncestorOf(focused); });
    const qsizetype index = here == panes.end() ? 0 : (here - panes.begin() + direction + panes.size()) % panes.size();
    panes[index]->setFocus(Qt::ShortcutFocusReason);
}

void Workspace::resetLayout()
{
    m_shares.clear();
    m_screenWanted.clear();
    applyShares();
}

void Workspace::saveLayout() const
{
    sharesSetting.set(m_shares);
}

void Workspace::resizeEvent(QResizeEvent *event)
{
    QSplitter::resizeEvent(event);
    applyShares();
}

Page *Workspace::centrePage() const
{
    return static_cast<Page *>(m_areas[PageArea::Centre]->currentWidget());
}

bool Workspace::isScreenInCentre() const
{
    return m_areas[PageArea::Centre]->currentIndex() <= 0;
}

bool Workspace::isScreenAlone() const
{
    return !isScreenInCentre() && !m_playing && centrePage()->spec().companion == Companion::OnlyScreen;
}

bool Workspace::isSideScreenShown() const
{
    if (isScreenInCentre())
        return false;
    if (m_playing || isScreenAlone())
        return true;
    constexpr int linesOfAnOption = 36;
    const bool isLow = m_side->roomBelow() < linesOfAnOption * fontMetrics().height();
    return !(isLow && m_screenAside)
        && m_screenWanted.value(centrePage(), !isLow || centrePage()->spec().companion == Companion::Screen);
}

QString Workspace::sideShareName() const
{
    if (isScreenAlone())
        return "screenAlone";
    // Only stepping aside for a while changes no width.
    return isSideScreenShown() || (m_screenAside && centrePage()->spec().companion == Companion::Screen)
        ? QString("sideWithScreen")
        : QString("side");
}

int Workspace::usualSideWidth() const
{
    const int form = std::min(fontMetrics().averageCharWidth() * 76, width() * 29 / 100);
    const qreal ratio = devicePixelRatio();
    const int screen = std::min(qCeil(screenSize.width() * std::floor(ratio) / ratio), width() * 2 / 5);
    if (isScreenAlone())
        return std::clamp(width() - centrePage()->wantedWidth(), screen / 2, screen);
    return sideShareName() == "side" ? form : std::max(form, screen);
}

void Workspace::setScreenAside(bool aside)
{
    m_screenAside = aside && !isScreenInCentre();
    applyShares();
}

void Workspace::placeScreen()
{
    m_screenAside = false;
    m_preview.view().setWholePixels(!isScreenInCentre());
    if (QWidget *holder = isScreenAlone() ? m_side->below() : m_left; m_outline->parentWidget() != holder)
        holder->layout()->addWidget(m_outline);
    m_left->setHidden(isScreenAlone());
    m_areas[PageArea::Side]->setHidden(isScreenAlone());
    applyShares();
    if (!isScreenInCentre())
        m_side->takeScreen();
    else if (m_stage)
        m_stage->takeScreen();
}

void Workspace::applyShares()
{
    m_side->setScreenShown(isSideScreenShown());
    m_screenSwitch->setChecked(isSideScreenShown());
    m_screenSwitch->setHidden(isScreenInCentre() || m_playing);
    const auto sizeOf = [this](const QString &name, int whole, int usual) {
        return m_shares.contains(name) ? qRound(whole * std::clamp(m_shares[name].toDouble(), 0.0, 0.6)) : usual;
    };
    const int usualOutline = std::min(fontMetrics().averageCharWidth() * 44, width() * 17 / 100);
    const int outline = isScreenAlone() ? 0 : sizeOf("outline", width(), usualOutline);
    const int side = sizeOf(sideShareName(), width(), usualSideWidth());
    setSizes({outline, width() - outline - side - 2 * handleWidth(), side});
    const int drawer = sizeOf("drawer", height(), std::min(fontMetrics().height() * 16, height() * 3 / 10));
    m_centre->setSizes({height() - drawer, drawer});
}

void Workspace::noteShares()
{
    if (!isScreenAlone())
        m_shares["outline"] = double(sizes().constFirst()) / width();
    m_shares[sideShareName()] = double(sizes().constLast()) / width();
}

} // namespace itomaki
