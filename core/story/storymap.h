#pragma once

#include "core/base/progress.h"
#include "core/story/diagram.h"
#include "core/story/mapcard.h"
#include "core/story/rules.h"

namespace itomaki {

struct LabelLine
{
    QString text;
    QList<Move> moves; ///< Those that it names.
};

/// The moves that lead from one node to another. From an event, each has an edge of its own.
struct MapEdge
{
    int from = 0;
    int to = 0;
    QList<Move> moves;
    QList<LabelLine> label;
    Address address;
    Address link;            ///< The field that makes it; null where the story goes that way by itself.
    bool setsEnding = false; ///< It only decides which ending will come.
    bool reachable = false;
    bool closesLoop = false;
};

/// Joins an outcome that grants one of the mystery's cards to an option that needs it.
struct KeyLine
{
    int from = 0;
    Move move;
    int to = 0;
    int option = 0;
};

struct StoryMap
{
    QList<MapNode> nodes;
    QList<MapEdge> edges;
    QList<KeyLine> keyLines;
    Diagram diagram; ///< A box for each node, and a line and a label for each edge.
};

constexpr QSizeF mapLabelLine(132, mapLineHeight);

/// Includes the events and enemies in the mystery's folder that nothing leads to. The cards grow to use the `room`.
StoryMap buildMap(const Item &item, const Progress &progress = {}, double room = 0);

/// The fields that lead to a node.
QList<Address> linksInto(const StoryMap &map, int node);

} // namespace itomaki
