#include "core/story/mapcard.h"

#include "core/base/tr.h"
#include "core/mod/event.h"
#include "core/mod/labels.h"

namespace itomaki {

QSizeF cardSize(const MapNode &node, double column)
{
    // With room for the ports below.
    constexpr double optionHeight = 4 * mapLineHeight + 14;
    // A card without options has only a title to hold.
    const double width = std::max(narrowestMapColumn / 2 + column, double(node.options.size()) * column);
    return {std::round(width / 2) * 2, mapHeaderHeight + (node.options.isEmpty() ? 0 : optionHeight)};
}

void describeOptions(MapNode &node, const Snapshot &snapshot, const StoryEvent &event)
{
    const Event view(snapshot, event.file);
    for (int index = 0; index < event.options.size(); ++index) {
        const StoryOption &option = event.options[index];
        MapOption column{option.label, option.canFail() ? testLabel(view, index) : QString(), option.lock.name};
        for (const bool passed : {true, false}) {
            if (!passed && !option.canFail())
                continue;
            QList<Prize> prizes = view.prizes(index, passed);
            std::ranges::stable_partition(prizes, [](const Prize &prize) { return prize.card().has_value(); });
            column.outcomes.append({prizeLabels(snapshot, prizes), option.outcome(passed).cards != 0});
            node.ports.append({view.address(keys::outcome(index, passed).prize), {index, passed}});
        }
        node.options.append(column);
    }
}

void placePorts(MapNode &node, double width)
{
    constexpr double apart = 16;
    for (MapPort &port : node.ports) {
        if (node.options.isEmpty())
            continue;
        const double middle =
            optionRect({-width / 2, 0, width, 0}, port.move.option, int(node.options.size())).center().x();
        const bool isPair = node.options[port.move.option].outcomes.size() > 1;
        port.offset = std::round(middle + (!isPair ? 0 : port.move.passed ? -apart : apart));
    }
}

QRectF optionRect(const QRectF &card, int option, int count)
{
    const double width = card.width() / count;
    return {card.left() + option * width, card.top() + mapHeaderHeight, width, card.height() - mapHeaderHeight};
}

QRectF optionLineRect(const QRectF &card, int option, int count, int line)
{
    const QRectF column = optionRect(card, option, count);
    return {column.left() + 5, column.top() + 3 + line * mapLineHeight, column.width() - 8, mapLineHeight};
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
