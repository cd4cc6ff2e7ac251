#pragma once

#include "core/story/routes.h"

namespace itomaki {

struct StateGraph;

/// A way in which a story works otherwise than its author can have meant.
struct PlotFault
{
    enum class Kind {
        EndingByDefault,  ///< An outcome sets ending A, and yet a route gets it with nothing set.
        EndingOverridden, ///< Every route sets another ending after this one.
        LockBeforeKey,    ///< No route holds the card by the time that an option needs it.
    };

    Kind kind = Kind::EndingByDefault;
    /// The outcome's extra prize, or the option's lock. For a default ending, of the outcome that seems to lack one; if
    /// there is none such, ending A's title.
    Address address;
    QString message;
    Route route; ///< That shows it.
    int card = 0;
    /// As numbered in the file: where the lock is first met, and where its card is first won.
    std::optional<int> lockStep;
    std::optional<int> keyStep;
};

/// `graph` is that of anyone.
QList<PlotFault> findPlotFaults(const Story &story, const StateGraph &graph);

/// What a change does to a mystery's plot that was in order before, in sentences.
QStringList harmToPlot(const Item &before, const Item &after);

/// The prizes that grant one of a mystery's cards, and the locks that ask for it.
struct CardUses
{
    QList<Address> won;
    QList<Address> needed;
};

CardUses usesOfCard(const Story &story, int card);

} // namespace itomaki
