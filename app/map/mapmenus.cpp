#include "app/map/mapmenus.h"

#include "app/commands/choicemenus.h"
#include "app/commands/linkcommands.h"
#include "app/commands/piececommands.h"
#include "app/commands/storycommands.h"
#include "app/widgets/controls.h"
#include "app/widgets/plaintext.h"
#include "core/base/tr.h"
#include "core/edits/formedits.h"
#include "core/edits/links.h"
#include "core/mod/parts.h"
#include "core/schema/keys.h"
#include "core/sidecar/notes.h"

#include <QMenu>

namespace itomaki {
namespace {

class MapMenu
{
public:
    MapMenu(QMenu &menu, Session &session, QWidget *window, const StoryMap &map)
        : m_menu(menu)
        , m_session(session)
        , m_window(window)
        , m_map(map)
    {}

    void addForEmpty() const
    {
        if (m_session.isMystery()) {
            add(Tr::tr("Add an &Unlinked Event..."), askForUnlinkedEvent);
            add(Tr::tr("Add a &Step"), [](Session &session, QWidget *window) {
                addStepAt(session, window, usualStepRow(session.snapshot(), session.story().file()));
            });
        }
        addPieceActions(m_menu, m_session, m_window, {});
    }

    void addForEdge(const MapEdge &edge) const
    {
        const QList<MapPort> &ports = m_map.nodes[edge.from].ports;
        if (const auto port = std::ranges::find(ports, edge.moves.first(), &MapPort::move); port != ports.end())
            addTargets(Tr::tr("&Lead To"), {port->socket, edge.link.isNull() ? QList<Address>() : QList{edge.link}});
        if (!edge.link.isNull())
            addUnlink({edge.link});
    }

    void addForCard(const MapSpot &spot) const
    {
        const MapNode &node = m_map.nodes[spot.node];
        for (const MapPort &port : node.ports) {
            if (node.kind == MapNode::Kind::Step) {
                addTargets(Tr::tr("&Lead To"), {port.socket});
                addChoicesOf(Tr::tr("&Place"), node.address);
            } else if (spot.option < 0 || spot.option == port.move.option) {
                const QString title = outcomeTitle(m_session.snapshot(), port.socket);
                MapMenu(*m_menu.addMenu(title), m_session, m_window, m_map).addForOutcome(port);
            }
        }
        if (node.kind == MapNode::Kind::Event && node.options.size() < keys::maxOptions)
            add(Tr::tr("&Add an Option"),
                [file = node.address.file](Session &session, QWidget *) { addOptionTo(session, file); });
        if (const QList<Address> links = linksInto(m_map, spot.node); !links.isEmpty())
            addUnlink(links);
        if (node.kind == MapNode::Kind::Missing)
            return;
        m_menu.addSeparator();
        const Address part = partOf(m_session.snapshot(), node.address);
        addPieceActions(m_menu, m_session, m_window,
                        spot.option < 0 ? part : node.address.withKey(keys::option(spot.option).label));
        add(Tr::tr("Write a &Note on This Part"),
            [part](Session &session, QWidget *) { session.reveal(noteOn(session.snapshot(), part)); });
    }

private:
    void add(const QString &title, const std::function<void(Session &, QWidget *)> &run) const
    {
        m_menu.addAction(title, m_window, std::bind_front(run, std::ref(m_session), m_window));
    }

    void addForOutcome(const MapPort &port) const
    {
        addTargets(Tr::tr("&Lead To"), {port.socket});
        addChoicesOf(Tr::tr("&Result"), port.socket);
        addChoicesOf(Tr::tr("&Test"), port.socket.withKey(keys::option(port.move.option).test));
    }

    void addChoicesOf(const QString &title, const Address &field) const
    {
        QMenu *below = m_menu.addMenu(title);
        fillWhenShown(*below, [below, field, &session = m_session, window = m_window] {
            addChoices(*below, session, window, field);
        });
    }

    void addTargets(const QString &title, const NewLink &link) const
    {
        QMenu *below = m_menu.addMenu(title);
        fillWhenShown(*below, [below, link, nodes = m_map.nodes, &session = m_session, window = m_window] {
            addNewPartActions(*below, session, window, link);
            below->addSeparator();
            fillInScreenfuls(*below, nodes.size(), [=, &session](QMenu &page, qsizetype index) {
                const Address part = partOf(session.snapshot(), nodes[index].address);
                if (nodes[index].kind != MapNode::Kind::Missing && checkLink(session.snapshot(), link.socket, part))
                    page.addAction(withoutMnemonic(partTitle(session.snapshot(), part)), window,
                                   [=, &session] { linkTo(session, window, link, part); });
            });
        });
    }

    void addUnlink(const QList<Address> &links) const
    {
        add(Tr::tr("&Unlink"), [links](Session &session, QWidget *) { removeLinks(session, links); });
    }

    QMenu &m_menu;
    Session &m_session;
    QWidget *m_window;
    const StoryMap &m_map;
};

} // namespace

void addMapActions(QMenu &menu, Session &session, QWidget *window, const StoryMap &map, const MapSpot &spot)
{
    const MapMenu filler(menu, session, window, map);
    if (spot.edge >= 0)
        filler.addForEdge(map.edges[spot.edge]);
    else if (spot.node >= 0)
        filler.addForCard(spot);
    else
        filler.addForEmpty();
}

} // namespace itomaki
