#include "app/map/mappage.h"

#include "app/dialogs/filedialogs.h"
#include "app/map/mapeditor.h"
#include "app/preview/gamepalette.h"
#include "app/widgets/controls.h"
#include "app/widgets/plaintext.h"
#include "app/work/modaltask.h"
#include "core/base/files.h"
#include "core/mod/paths.h"

#include <QBoxLayout>
#include <QDir>
#include <QToolButton>

#include <algorithm>

namespace itomaki {

MapPage::MapPage(Session &session, Trails &trails, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_trails(trails)
    , m_view(new MapEditor(session, trails))
    , m_background([this](const MapDrawing &drawing) { present(drawing); })
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(createBar());
    layout->addWidget(m_view, 1);
    setFocusProxy(m_view);
    connect(m_view, &MapEditor::dragHint, this, [this](const QString &hint) { m_session.notify(hint); });
    connect(m_view, &MapView::resized, this, [this] {
        if (m_room != width())
            refresh(typingPause);
    });

    connect(m_view, &MapView::chosen, &session, &Session::setCurrent);
    connect(m_view, &MapView::editWanted, &session, &Session::reveal);
    connect(&session, &Session::currentChanged, this, [this](const Address &field) {
        if (isVisible())
            m_view->select(field);
    });
    connect(&session.project(), &Project::changed, this, [this] { refresh(typingPause); });
    connect(&session, &Session::storyChanged, this, [this] { refresh(0); });
    paletteSetting.onChange(this, [this] { refresh(0); });
    connect(&session.project(), &Project::opened, this, [this] {
        m_background.cancel();
        present({});
        refresh(0);
    });
    connect(&trails, &Trails::changed, this, [this] {
        summarise();
        m_view->bringIntoView(m_trails.tracks().here);
    });
    summarise();
}

void MapPage::showEvent(QShowEvent * /*event*/)
{
    if (m_stale)
        refresh(0);
    m_view->select(m_session.current());
}

QLayout *MapPage::createBar()
{
    auto *bar = new QHBoxLayout;
    bar->setContentsMargins(4, 2, 4, 2);
    bar->setSpacing(2);
    const auto add = [&](const QString &iconName, const QString &text, const QString &name, auto run) {
        QToolButton *button = iconButton(iconName, text, name);
        connect(button, &QToolButton::clicked, this, run);
        bar->addWidget(button);
        return button;
    };
    add("zoom-in", tr("Zoom in (+, or Ctrl and the wheel)"), "mapZoomIn", [this] { m_view->zoomBy(1.25); });
    add("zoom-out", tr("Zoom out (-)"), "mapZoomOut", [this] { m_view->zoomBy(0.8); });
    add("fit", tr("Fit the width (0)"), "mapFit", [this] { m_view->fitWidth(); });
    add("map", tr("Show the whole map (9)"), "mapWhole", [this] { m_view->showWhole(); });
    add("camera", tr("Save the map as a picture"), "mapSave", [this] { savePicture(); });
    m_summary = plainLabel();
    m_summary->setObjectName("mapSummary");
    bar->addSpacing(8);
    bar->addWidget(m_summary, 1);
    m_nextFault = add("warning", tr("Go to the next fault"), "mapNextFault", [this] { selectNextFault(); });
    m_forget = add("restart", tr("Forget what earlier runs have played"), "mapForget", [this] { m_trails.forget(); });
    return bar;
}

void MapPage::refresh(int pause)
{
    m_stale = !isVisible() || !m_session.project().isOpen();
    m_room = width();
    if (!m_stale && !m_session.hasStory()) {
        m_background.cancel();
        present({});
    } else if (!m_stale)
        m_background.request([item = m_session.story(), palette = gamePalette(), room = m_room](
                                 const Progress &progress) { return prepareMap(item, palette, room, progress); },
                             pause);
}

void MapPage::present(const MapDrawing &drawing)
{
    m_view->setDrawing(drawing);
    m_view->select(m_session.current());
    summarise();
}

void MapPage::summarise()
{
    using enum MapNode::Fault;
    const StoryMap &map = m_view->map();
    const auto count = [&map](MapNode::Fault fault) {
        return int(std::ranges::count(map.nodes, fault, &MapNode::fault));
    };
    QStringList facts;
    if (const int n = count(BrokenLink))
        facts.append(tr("%n broken link(s)", nullptr, n));
    if (const int n = count(Unreachable))
        facts.append(tr("%n part(s) unreachable", nullptr, n));
    if (const int n = count(Unwritten))
        facts.append(tr("%n ending(s) not written", nullptr, n));
    if (const int n = count(EndlessLoop))
        facts.append(tr("%n event(s) in an endless loop", nullptr, n));
    m_nextFault->setVisible(!facts.isEmpty());

    const Footprints &played = m_trails.tracks().allRuns;
    m_forget->setVisible(!played.isEmpty());
    if (!played.isEmpty()) {
        const auto isUnplayed = [&](const MapNode &node) { return node.fault == None && !played.has(node.address); };
        facts.append(tr("%n part(s) not played yet", nullptr, int(std::ranges::count_if(map.nodes, isUnplayed))));
    }
    m_summary->setForegroundRole(facts.isEmpty() ? QPalette::PlaceholderText : QPalette::WindowText);
    const QString hint = m_session.hasStory() ? tr("Drag from a step or an outcome to link it. Right-click anything.")
                                              : tr("Go to a mystery or an event to see its map.");
    m_summary->setText(facts.isEmpty() ? hint : facts.join(u" · "));
}

void MapPage::selectNextFault()
{
    const QList<MapNode> &nodes = m_view->map().nodes;
    const int from = m_view->selected();
    for (qsizetype offset = 1; offset <= nodes.size(); ++offset) {
        if (const MapNode &node = nodes[(from + offset) % nodes.size()]; node.fault != MapNode::Fault::None) {
            m_view->select(node.address);
            m_session.setCurrent(node.address);
            return;
        }
    }
}

void MapPage::savePicture()
{
    if (m_view->map().nodes.isEmpty())
        return;
    const QString name = m_session.story().stem() + "-map.png";
    const QString path =
        askForTarget(this, tr("Save the Map"), QDir::home().filePath(name), tr("PNG pictures (*.png)"));
    if (path.isEmpty())
        return;
    const auto save = [path, drawing = m_view->drawing(), tracks = m_trails.tracks(), colours = m_view->palette(),
                       letters = m_view->font()](const Progress &progress) {
        const QByteArray png = encodePng(pictureOfMap(drawing, tracks, colours, letters));
        return isCancelled(progress) ? cancelled() : writeFile(path, png);
    };
    if (ModalTask{this, tr("Drawing the map..."), tr("The map was not saved.")}.write(save))
        m_session.notify(tr("Saved the map as %1.").arg(QDir::toNativeSeparators(path)));
}

} // namespace itomaki
