#pragma once

#include "core/mod/mystery.h"

/// Adding events and enemies, so that the author never types a path or a code.
namespace itomaki {

/// Creates the event or enemy that a link field takes, links it there, and returns its path.
QString createLinked(Snapshot &snapshot, const Address &field, const QString &title);

/// Creates an event or enemy that nothing links to. It takes its folder and its location from `near`.
QString createPart(Snapshot &snapshot, const Address &near, Kind kind, const QString &title);
/// Creates an event in a character's first free place, and returns its path.
Result<QString> addPersonalEvent(Snapshot &snapshot, const QString &character, const QString &title);
/// Copies an event or enemy from elsewhere into the mod, with all that it refers to, and links it.
Result<QString> importLinked(Snapshot &snapshot, const Address &field, const QString &diskPath);

/// Ends the mystery with a step whose event starts a fight that cannot be fled. Returns the enemy's path.
Result<QString> addBossFight(Snapshot &snapshot, const QString &file, const QString &name);

/// Adds an event with one option for each ending, and endings until there are that many. Returns its path. It goes to
/// the wanted step if that has no event, and else late in the story.
Result<QString> addEndingChoice(Snapshot &snapshot, const QString &file, const QString &title, int endingCount = 2,
                                std::optional<int> wantedStep = {});
/// Adds a plain event in the same way.
Result<QString> addEventOnStep(Snapshot &snapshot, const QString &file, const QString &title,
                               std::optional<int> wantedStep);
/// Adds an event late in the story, and another on a step before it. Returns their paths in the story's order.
Result<QStringList> addTwoEvents(Snapshot &snapshot, const QString &file, const QStringList &titles,
                                 std::optional<int> firstStep);
Status requireFreeStep(const Snapshot &snapshot, const QString &file);
/// The step that would get one event, as it would then be.
Result<Step> stepForNewEvent(Snapshot snapshot, const QString &file, std::optional<int> wantedStep);

} // namespace itomaki
