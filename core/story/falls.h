#pragma once

#include "core/base/progress.h"
#include "core/story/rules.h"

namespace itomaki {

/// Shares of all runs, by what has ended them.
struct FallShares
{
    double stamina = 0;
    double reason = 0;
    double doom = 0;

    double total() const { return stamina + reason + doom; }
};

struct SceneFalls
{
    Address part;
    QString title;
    FallShares shares;
};

struct Falls
{
    FallShares shares;
    /// Every step, event and fight that the player can come to, in the order of the story.
    QList<SceneFalls> scenes;
    /// A ghost, or an enemy that the weapon never hits, does no harm here.
    bool skipsAFight = false;
};

/// How often the player of exploreStory() falls before the ending. It is an estimate from 50,000 runs, which are the
/// same each time. Someone who loses the last of both stamina and reason counts for stamina.
Falls estimateFalls(const Story &story, const Player &player, const Progress &progress = {});

struct TypicalPlayer
{
    QString label;
    QString description;
    Player player;
};

/// A weak, a middling and a strong one.
QList<TypicalPlayer> typicalPlayers();

/// In a sentence or two, from the falls of those three.
QString deadlinessVerdict(const QList<Falls> &falls);
/// "12.0%: stamina 8.0%, reason 4.0%".
QString fallsLabel(const FallShares &shares);

} // namespace itomaki
