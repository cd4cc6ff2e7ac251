#include "core/story/storymap.h"

#include "core/base/tr.h"
#include "core/project/labels.h"
#include "core/project/references.h"
#include "core/story/narration.h"
#include "core/story/reach.h"
#include "core/story/stategraph.h"

#include <algorithm>
#include <map>

namespace itomaki {
namespace {

QList<LabelLine> optionLines(const StoryEvent &event, const QList<Move> &moves, bool toEnding)
{
    QList<LabelLine> lines;
    for (int index = 0; index < event.options.size(); ++index) {
        const StoryOption &option = event.options[index];
        const bool passes = moves.contains(Move{index, true});
        const bool fails = moves.contains(Move{index, false});
        if (!passes && !fails)
            continue;
        const QString pattern = !option.canFail() || passes == fails ? Tr::tr("%1: %2")
            : passes                                                 ? Tr::tr("%1 passes: %2")
                                                                     : Tr::tr("%1 fails: %2");
        lines.append({pattern.arg(keys::capital(index), option.label), moves});
        lines.last().moves.removeIf([index](Move move) { return move.option != index; });
        if (!option.lock.name.isEmpty())
            lines.append({Tr::tr("needs %1").arg(option.lock.name)});
        for (const bool passed : {true, false}) {
            const std::optional<int> ending = option.outcome(passed).ending;
            if (!ending || toEnding || !(passed ? passes : fails))
                continue;
            const QString sets = passes != fails ? Tr::tr("sets ending %1")
                : passed                         ? Tr::tr("passing sets ending %1")
                                                 : Tr::tr("failing sets ending %1");
            lines.append({sets.arg(keys::capital(*ending))});
        }
    }
    return lines;
}

class MapBuilder
{
public:
    MapBuilder(const Item &item, const Progress &progress)
        : m_snapshot(item.snapshot())
        , m_story(compileStory(item, item.ownedDocuments()))
        , m_graph(exploreStory(m_story, nullptr, progress))
        , m_reach(analyseReach(m_story, m_graph))
    {}

    StoryMap draw()
    {
        addParts();
        addRoutes();
        addLinks();
        for (const QStringList &loop : m_reach.endlessLoops) {
            for (const QString &file : loop)
                m_map.nodes[m_nodeAt.value({file, "event"})].fault = MapNode::Fault::EndlessLoop;
        }
        QList<Arrow> arrows;
        for (auto &[ends, edge] : m_edges) {
            label(edge);
            m_map.edges.append(edge);
            const auto lines = double(edge.label.size());
            arrows.append({edge.from, edge.to,
                           lines > 0 ? QSizeF(mapLabelLine.width(), lines * mapLabelLine.height() + 4) : QSizeF(0, 0)});
        }
        m_map.diagram = layOutDiagram(QList<QSizeF>(m_map.nodes.size(), mapNodeSize), arrows);
        for (MapEdge &edge : m_map.edges)
            edge.closesLoop = m_map.diagram.boxes[edge.to].top() <= m_map.diagram.boxes[edge.from].top();
        return std::move(m_map);
    }

private:
    int addNode(MapNode node, const Address &art, const Position &position = {})
    {
        if (const File *picture = art.isNull() ? nullptr : linkedFile(m_snapshot, art))
            node.picture = *picture;
        m_nodeAt.insert(node.address, int(m_map.nodes.size()));
        m_map.nodes.append(node);
        m_positions.append(position);
        return int(m_map.nodes.size()) - 1;
    }

    void addPart(const Position &position, MapNode::Kind kind, const QString &caption, const QString &title,
                 const QString &artKey)
    {
        const Address address = partAddress(m_story, position);
        addNode({kind, address, caption, title, {}, MapNode::Fault::Unreachable}, address.withKey(artKey), position);
    }

    void addParts()
    {
        using enum MapNode::Kind;
        if (m_story.isMystery) {
            addNode({Intro, introAddress(m_story), Tr::tr("Intro"), fileTitle(m_snapshot, m_story.file)},
                    introAddress(m_story).withKey("art"));
        }
        for (int step = 0; step < m_story.steps.size(); ++step) {
            addPart({Position::At::Step, step}, Step, Tr::tr("Step %1").arg(m_story.steps[step].index + 1),
                    m_story.steps[step].place, "background");
        }
        for (int index = 0; index < m_story.events.size(); ++index)
            addPart({Position::At::Event, 0, index}, Event, Tr::tr("Event"), m_story.events[index].title, "image");
        for (int index = 0; index < m_story.enemies.size(); ++index) {
            const StoryEnemy &enemy = m_story.enemies[index];
            addPart({Position::At::Fight, 0, index}, Enemy, enemy.endsMystery ? Tr::tr("Boss") : Tr::tr("Enemy"),
                    enemy.title, "art01");
        }
        for (int ending = 0; ending < keys::maxEndings; ++ending) {
            if (!m_story.endings.at(ending).written && !m_reach.endings.contains(ending))
                continue;
            addPart({.ending = ending}, Ending, Tr::tr("Ending %1").arg(keys::capital(ending)),
                    oneLine(m_snapshot.value({m_story.file, keys::endingSection(ending), "end_title"})), "end_img");
        }
    }

    int nodeOf(const Position &position) const { return m_nodeAt.value(partAddress(m_story, position), -1); }

    void addEdge(int from, int to, Move move, bool reachable)
    {
        if (from < 0 || to < 0)
            return;
        MapEdge &edge = m_edges.try_emplace({from, to}, MapEdge{from, to}).first->second;
        edge.reachable = edge.reachable || reachable;
        if (!edge.moves.contains(move))
            edge.moves.append(move);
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
        if (link.to == StoryLink::To::Broken)
            addEdge(from, missingNode(link.address), move, false);
        else if (link.to == StoryLink::To::Event)
            addEdge(from, nodeOf({Position::At::Event, 0, link.index}), move, false);
        else if (link.to == StoryLink::To::Enemy)
            addEdge(from, nodeOf({Position::At::Fight, 0, link.index}), move, false);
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
            for (int option = 0; option < m_story.events[index].options.size(); ++option) {
                for (const bool passed : {true, false})
                    addLink(node, m_story.events[index].options[option].outcome(passed).next, {option, passed});
            }
        }
    }

    void label(MapEdge &edge) const
    {
        const Position &from = m_positions[edge.from];
        edge.address = m_map.nodes[edge.from].address;
        if (from.at == Position::At::Event) {
            const bool toEnding = m_map.nodes[edge.to].kind == MapNode::Kind::Ending;
            edge.label = optionLines(m_story.events[from.index], edge.moves, toEnding);
            edge.address.key = keys::outcome(edge.moves.first().option, edge.moves.first().passed).prize;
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
    std::map<std::pair<int, int>, MapEdge> m_edges;
};

} // namespace

StoryMap buildMap(const Item &item, const Progress &progress)
{
    MapBuilder builder(item, progress);
    return isCancelled(progress) ? StoryMap() : builder.draw();
}

QString faultLabel(MapNode::Fault fault)
{
    switch (fault) {
    case MapNode::Fault::None:
        break;
    case MapNode::Fault::Unreachable:
        return Tr::tr("Unreachable");
    case MapNode::Fault::EndlessLoop:
        return Tr::tr("Endless loop");
    case MapNode::Fault::Unwritten:
        return Tr::tr("Not written");
    case MapNode::Fault::BrokenLink:
        return Tr::tr("Broken");
    }
    return {};
}

} // namespace itomaki
