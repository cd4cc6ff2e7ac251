#include "core/story/storymap.h"

#include "core/base/tr.h"
#include "core/mod/event.h"
#include "core/mod/labels.h"
#include "core/mod/mystery.h"
#include "core/mod/references.h"
#include "core/sidecar/steptitles.h"
#include "core/story/narration.h"
#include "core/story/plot.h"
#include "core/story/reach.h"
#include "core/story/stategraph.h"

#include <algorithm>
#include <map>

namespace itomaki {
namespace {

class MapBuilder
{
public:
    MapBuilder(const Item &item, const Progress &progress)
        : m_snapshot(item.snapshot())
        , m_story(compileStory(item, item.ownedDocuments()))
        , m_graph(exploreStory(m_story, nullptr, progress))
        , m_reach(analyseReach(m_story, m_graph))
    {}

    StoryMap draw(double room)
    {
        addParts();
        addRoutes();
        addLinks();
        addKeyLines();
        for (const QStringList &loop : m_reach.endlessLoops) {
            for (const QString &file : loop)
                m_map.nodes[m_nodeAt.value({file, "event"})].fault = MapNode::Fault::EndlessLoop;
        }
        for (auto &[ends, edge] : m_edges)
            m_map.edges.append(edge);
        // Which edges close a loop, and so need a label, is known only from a first layout. So is the room that is
        // left.
        layOut(QList<double>(m_map.nodes.size(), narrowestMapColumn));
        for (MapEdge &edge : m_map.edges) {
            edge.closesLoop = m_map.diagram.boxes[edge.to].center().y() <= m_map.diagram.boxes[edge.from].center().y();
            label(edge);
        }
        layOut(columnsFilling(room));
        return std::move(m_map);
    }

private:
    /// By node. The cards of each row grow until they leave just a margin for the arrows that pass them.
    QList<double> columnsFilling(double room) const
    {
        constexpr double mostGrowth = 1.75;
        constexpr double cardsShare = 0.8;
        std::map<double, double> rowWidths;
        for (const QRectF &box : m_map.diagram.boxes)
            rowWidths[box.center().y()] += box.width();
        QList<double> columns;
        for (const QRectF &box : m_map.diagram.boxes)
            columns.append(narrowestMapColumn
                           * std::clamp(cardsShare * room / rowWidths[box.center().y()], 1.0, mostGrowth));
        return columns;
    }

    void layOut(const QList<double> &columns)
    {
        QList<QSizeF> sizes;
        for (MapNode &node : m_map.nodes) {
            sizes.append(cardSize(node, columns[sizes.size()]));
            placePorts(node, sizes.last().width());
        }
        QList<Arrow> arrows;
        for (const MapEdge &edge : std::as_const(m_map.edges)) {
            const QList<MapPort> &ports = m_map.nodes[edge.from].ports;
            const auto port = std::ranges::find(ports, edge.moves.first(), &MapPort::move);
            const auto lines = double(edge.label.size());
            arrows.append({edge.from, edge.to,
                           lines > 0 ? QSizeF(mapLabelLine.width(), lines * mapLabelLine.height() + 4) : QSizeF(0, 0),
                           port == ports.end() ? 0 : port->offset, !edge.link.isNull()});
        }
        m_map.diagram = layOutDiagram(sizes, arrows);
    }
    int addNode(MapNode node, const Address &art, const Position &position = {})
    {
        if (const File *picture = art.isNull() ? nullptr : linkedFile(m_snapshot, art))
            node.picture = *picture;
        m_nodeAt.insert(node.address, int(m_map.nodes.size()));
        m_map.nodes.append(node);
        m_positions.append(position);
        return int(m_map.nodes.size()) - 1;
    }

    MapNode &addPart(const Position &position, MapNode::Kind kind, const QString &caption, const QString &title,
                     const QString &artKey)
    {
        const Address address = partAddress(m_story, position);
        addNode({kind, address, caption, title, {}, MapNode::Fault::Unreachable}, address.withKey(artKey), position);
        return m_map.nodes.last();
    }

    void addParts()
    {
        using enum MapNode::Kind;
        if (m_story.isMystery) {
            QStringList held;
            for (const StoryCard &card : m_story.cards) {
                if (card.atStart && !card.name.isEmpty())
                    held.append(card.name);
            }
            const QString caption = held.isEmpty() ? Tr::tr("Intro") : Tr::tr("Intro, with %1").arg(held.join(", "));
            addNode({Intro, introAddress(m_story), caption, fileTitle(m_snapshot, m_story.file)},
                    introAddress(m_story).withKey("art"));
        }
        for (int step = 0; step < m_story.steps.size(); ++step) {
            const StoryStep &own = m_story.steps[step];
            MapNode &node = addPart({Position::At::Step, step}, Step, Tr::tr("Step %1").arg(own.index + 1), own.place,
                                    "background");
            node.ports.append({node.address.withKey(keys::step(own.index).event)});
            if (const QString title = stepTitle({m_snapshot, m_story.file}, node.address); !title.isEmpty())
                node.caption = Tr::tr("%1: %2").arg(node.caption, std::exchange(node.title, title));
        }
        for (int index = 0; index < m_story.events.size(); ++index) {
            const StoryEvent &event = m_story.events[index];
            const QString caption = event.endsMystery ? Tr::tr("Last event") : Tr::tr("Event");
            describeOptions(addPart({Position::At::Event, 0, index}, Event, caption, event.title, "image"), m_snapshot,
                            event);
        }
        for (int index = 0; index < m_story.enemies.size(); ++index) {
            const StoryEnemy &enemy = m_story.enemies[index];
            addPart({Position::At::Fight, 0, index}, Enemy, enemy.endsMystery ? Tr::tr("Boss") : Tr::tr("Enemy"),
                    enemy.title, "art01");
        }
        for (int ending = 0; ending < keys::maxEndings; ++ending) {
            if (!m_story.endings.at(ending).written && !m_reach.endings.contains(ending))
                continue;
            const QString name = Tr::tr("Ending %1").arg(keys::capital(ending));
            addPart({.ending = ending}, Ending,
                    ending == 0 && Mystery(m_snapshot, m_story.file).endings().size() > 1
                        ? Tr::tr("%1 (default)").arg(name)
                        : name,
                    oneLine(m_snapshot.value({m_story.file, keys::endingSection(ending), "end_title"})), "end_img");
        }
    }

    int nodeOf(const Position &position) const { return m_nodeAt.value(partAddress(m_story, position), -1); }

    /// Null unless both nodes are there.
    MapEdge *addEdge(int from, int to, Move move, bool reachable)
    {
        if (from < 0 || to < 0)
            return nullptr;
        const int port = m_map.nodes[from].kind == MapNode::Kind::Event ? 2 * move.option + !move.passed : 0;
        MapEdge &edge = m_edges.try_emplace({from, port, to}, MapEdge{from, to}).first->second;
        edge.reachable = edge.reachable || reachable;
        if (!edge.moves.contains(move))
            edge.moves.append(move);
        return &edge;
    }

    int missingNode(const Address &field)
    {
        if (m_nodeAt.contains(field))
            return m_nodeAt.value(field);
        const QString name = nameOf(m_snapshot.value(field).trimmed().replace('\\', '/'));
        return addNode({MapNode::Kind::Missing, field, Tr::tr("Link"), name.isEmpty() ? Tr::tr("No file chosen") : name,
                        std::nullopt, MapNode::Fault::BrokenLink},
                       {});
    }

    // Which step or ending follows an outcome is written nowhere. It depends on the route, and so is taken from there.
    void addRoutes()
    {
        std::vector<int> nodes;
        for (const StateGraph::State &state : m_graph.states) {
            nodes.push_back(nodeOf(state.position));
            const bool unwritten =
                state.position.at == Position::At::End && !m_story.endings.at(state.position.ending).written;
            if (nodes.back() >= 0)
                m_map.nodes[nodes.back()].fault = unwritten ? MapNode::Fault::Unwritten : MapNode::Fault::None;
        }
        if (m_story.isMystery)
            addEdge(0, nodes.front(), {}, true);
        for (size_t index = 0; index < nodes.size(); ++index) {
            const StateGraph::State &state = m_graph.states[index];
            for (const Transition &transition : state.transitions) {
                const StoryLink *link = linkOf(m_story, state.position, transition.move);
                const int missing = link && link->to == StoryLink::To::Broken ? missingNode(link->address) : -1;
                addEdge(nodes[index], missing >= 0 ? missing : nodes[transition.to], transition.move, true);
                addEdge(missing, nodes[transition.to], {}, false);
            }
        }
    }

    void addLink(int from, const StoryLink &link, Move move)
    {
        if (link.to == StoryLink::To::Nothing)
            return;
        const Position::At at = link.to == StoryLink::To::Event ? Position::At::Event : Position::At::Fight;
        const int to = link.to == StoryLink::To::Broken ? missingNode(link.address) : nodeOf({at, 0, link.index});
        if (MapEdge *edge = addEdge(from, to, move, false))
            edge->link = link.address;
    }

    void addEndingLink(int from, const QString &event, Move move)
    {
        for (const Prize &prize : Event(m_snapshot, event).prizes(move.option, move.passed)) {
            const std::optional<int> ending = prize.works() == Works::No ? std::nullopt : prize.ending();
            if (MapEdge *edge = ending ? addEdge(from, nodeOf({.ending = *ending}), move, false) : nullptr) {
                edge->link = prize.valueAddress;
                edge->setsEnding = !edge->reachable;
            }
        }
    }

    // The links that are written, whether or not a route takes them.
    void addLinks()
    {
        for (int step = 0; step < m_story.steps.size(); ++step) {
            const int node = nodeOf({Position::At::Step, step});
            addLink(node, m_story.steps[step].forced, {});
            if (step > 0 && m_map.nodes[node].fault == MapNode::Fault::Unreachable)
                addEdge(node - 1, node, {}, false);
        }
        for (int index = 0; index < m_story.events.size(); ++index) {
            const int node = nodeOf({Position::At::Event, 0, index});
            const StoryEvent &event = m_story.events[index];
            for (const MapPort &port : QList(m_map.nodes[node].ports)) {
                addLink(node, event.options[port.move.option].outcome(port.move.passed).next, port.move);
                addEndingLink(node, event.file, port.move);
            }
        }
    }

    void addKeyLines()
    {
        // More would only hide the map.
        constexpr int mostEach = 6;
        for (int card = 0; card < keys::maxCards; ++card) {
            const CardUses uses = usesOfCard(m_story, card);
            for (const Address &won : uses.won.mid(0, mostEach)) {
                for (const Address &lock : uses.needed.mid(0, mostEach))
                    m_map.keyLines.append({m_nodeAt.value(won.withKey({})),
                                           {won.position().row, won.position().success == true},
                                           m_nodeAt.value(lock.withKey({})),
                                           lock.position().row});
            }
        }
    }

    void label(MapEdge &edge) const
    {
        const Position &from = m_positions[edge.from];
        edge.address = m_map.nodes[edge.from].address;
        if (from.at == Position::At::Event) {
            // An arrow that goes back does not start at its port.
            const Move move = edge.moves.first();
            const QString pattern = !m_story.events[from.index].options[move.option].canFail() ? Tr::tr("Option %1")
                : move.passed                                                                  ? Tr::tr("%1 passes")
                                                                                               : Tr::tr("%1 fails");
            if (edge.closesLoop)
                edge.label.append({pattern.arg(keys::capital(move.option)), {move}});
            edge.address.key = keys::outcome(move.option, move.passed).prize;
        } else if (from.at == Position::At::Fight) {
            for (const Move move : std::as_const(edge.moves))
                edge.label.append({move.passed ? Tr::tr("Beaten") : Tr::tr("Fled"), {move}});
        } else if (from.at == Position::At::Step && edge.reachable
                   && m_story.steps[from.step].forced.to == StoryLink::To::Nothing) {
            edge.label.append({Tr::tr("Random encounter"), edge.moves});
            edge.address.key = keys::step(m_story.steps[from.step].index).event;
        }
    }

    const Snapshot &m_snapshot;
    const Story m_story;
    const StateGraph m_graph;
    const Reach m_reach;
    StoryMap m_map;
    QList<Position> m_positions; ///< By node.
    QHash<Address, int> m_nodeAt;
    std::map<std::tuple<int, int, int>, MapEdge> m_edges; ///< By start, port and end.
};

} // namespace

StoryMap buildMap(const Item &item, const Progress &progress, double room)
{
    MapBuilder builder(item, progress);
    return isCancelled(progress) ? StoryMap() : builder.draw(room);
}

QList<Address> linksInto(const StoryMap &map, int node)
{
    QList<Address> links;
    for (const MapEdge &edge : map.edges) {
        if (edge.to == node && !edge.link.isNull())
            links.append(edge.link);
    }
    return links;
}

} // namespace itomaki
