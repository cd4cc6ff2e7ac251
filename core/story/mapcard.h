#pragma once

#include "core/mod/file.h"
#include "core/story/rules.h"

#include <QRectF>

namespace itomaki {

/// Where a link can start: at a step, or at an outcome.
struct MapPort
{
    Address socket; ///< As in wiring.h.
    Move move;
    double offset = 0; ///< From the middle of the card's lower edge.
};

struct MapOutcome
{
    QStringList prizes; ///< A card first, since the line may be cut.
    bool winsCard = false;
};

/// One column of an event's card.
struct MapOption
{
    QString label;
    QString test; ///< Empty if it cannot fail.
    QString needs;
    QList<MapOutcome> outcomes; ///< The success, then any failure.
};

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
    QList<MapOption> options;
    QList<MapPort> ports;
};

/// No size depends on a text, so that nothing moves while the author types.
constexpr double mapHeaderHeight = 52;
constexpr double mapLineHeight = 15;
constexpr double narrowestMapColumn = 132;

QSizeF cardSize(const MapNode &node, double column);
/// Gives an event's card its options and ports.
void describeOptions(MapNode &node, const Snapshot &snapshot, const StoryEvent &event);
void placePorts(MapNode &node, double width);
QRectF optionRect(const QRectF &card, int option, int count);
/// A column has the button, then the test or what it needs, then the outcomes.
QRectF optionLineRect(const QRectF &card, int option, int count, int line);
constexpr int outcomeLine(bool passed)
{
    return passed ? 2 : 3;
}
inline QPointF portPoint(const QRectF &card, const MapPort &port)
{
    return {card.center().x() + port.offset, card.bottom()};
}

QString faultLabel(MapNode::Fault fault);

} // namespace itomaki
