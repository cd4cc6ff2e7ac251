#pragma once

#include "core/base/progress.h"
#include "core/story/diagram.h"
#include "core/story/rules.h"

namespace itomaki {

struct MapNode
{
    enum class Kind { Intro, Step, Event, Enemy, Ending, Missing };
    enum class Fault { None, Unreachable, EndlessLoop, Unwritten, BrokenLink };

    Kind kind = Kind::Intro;
    Address address; ///< As partAddress() gives it; for what is missing, the field that points to it.
    QString caption; ///< "Step 2", "Event"
    QString title;
    std::optional<File> picture;
    Fault fault = Fault::None;
};

struct LabelLine
{
    QString text;
    QList<Move> moves; ///< Those that it names; none for a remark on the line above.
};

/// All the moves that lead from one node to another.
struct MapEdge
{
    int from = 0;
    int to = 0;
    QList<Move> moves;
    QList<LabelLine> label;
    Address address;
    bool reachable = false;
    bool closesLoop = false;
};

struct StoryMap
{
    QList<MapNode> nodes;
    QList<MapEdge> edges;
    Diagram diagram; ///< A box for each node, and a line and a label for each edge.
};

/// No size depends on a text, so that nothing moves while the author types.
constexpr QSizeF mapNodeSize(196, 52);
constexpr QSizeF mapLabelLine(168, 15);

/// Includes the events and enemies in the mystery's folder that nothing leads to.
StoryMap buildMap(const Item &item, const Progress &progress = {});

QString faultLabel(MapNode::Fault fault);

} // namespace itomaki
