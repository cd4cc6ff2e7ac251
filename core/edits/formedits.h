#pragma once

#include "core/edits/cardrenames.h"

/// What the forms do beyond setting a value. `file` is a mystery's.
namespace itomaki {

/// Sets a value and keeps what depends on it in step: a new kind of prize gets a value of its kind, a test gets a
/// failure to write, and a card's new name reaches the options that it unlocks. Emptying a key that `saved` lacks
/// removes it, so that typing and deleting again leaves no trace.
void enterValue(Snapshot &snapshot, const Snapshot &saved, const Address &field, const QString &value,
                CardRenames &renames);

/// Adds the card or the ending that a prize's value names, if the mystery lacks it.
void addWhatIsNamed(Snapshot &snapshot, const Address &value);

/// Adds a step at `row`, at an open place, and returns its address. There must be room for one.
Address insertStep(Snapshot &snapshot, const QString &file, int row);
/// Where a new step goes by default: last, but before the final location.
int usualStepRow(const Snapshot &snapshot, const QString &file);
/// Behind that step, unless it is the final location, which nothing can follow.
int stepRowAfter(const Snapshot &snapshot, const QString &file, int step);

/// Adds a page of the intro or of an ending at `row`, and returns its address. There must be room for one.
Address insertPage(Snapshot &snapshot, const Address &section, int row);

/// Adding and removing keep `options` right. Adding returns the address of the new option's button.
Address addOption(Snapshot &snapshot, const QString &event);
void removeOption(Snapshot &snapshot, const QString &event, int option);

/// Gives an unused card a name and a text to be written over. Unless an event grants it, it has to be held from the
/// start.
void addCard(Snapshot &snapshot, const QString &file, int card, bool heldFromStart = false);

/// Whether the section is a card or a later ending that is in use.
bool canRemoveSection(const Snapshot &snapshot, const Address &section);
/// Removes a card, or the like, with all that hangs on it.
void removeSection(Snapshot &snapshot, const Address &section);

/// Gives an unused ending the art of ending A, and a title, a page and a summary to be written over.
void addEnding(Snapshot &snapshot, const QString &file, int ending);
void removeEnding(Snapshot &snapshot, const QString &file, int ending);
/// Each outcome goes on setting the ending that it did. Only which of them is the default can change.
void swapEndings(Snapshot &snapshot, const QString &file, int one, int other);

} // namespace itomaki
