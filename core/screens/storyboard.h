#pragma once

#include "core/edits/sequence.h"
#include "core/mod/storyorder.h"
#include "core/screens/screen.h"

namespace itomaki {

/// An item's screens in story order. It is kept from one edit to the next, since typing seldom changes the order and
/// must not walk the mod.
class Storyboard
{
public:
    Storyboard() = default;
    explicit Storyboard(const Item &item);

    /// Takes in a change to those files, and tells whether branches or screens are different now.
    bool update(const Item &item, const QStringList &files);

    const QList<Branch> &branches() const { return m_branches; }
    const QList<Screen> &screens() const { return m_screens; }
    /// The item's own, then those of the branches.
    QStringList files() const;

    /// The next screen for 1, and the one before for -1; none past the ends.
    Screen beside(const Screen &screen, int direction) const;

private:
    void listScreens();

    Item m_item;
    QList<Branch> m_branches;
    QList<Screen> m_screens;
    QHash<QString, QList<Screen>> m_screensOf; ///< By pathKey(), so that an update looks only into what has changed.
};

/// Whether the field has a box to type in, or its picture, on some variant of its screen.
bool isEditedOnScreen(const Snapshot &snapshot, const Address &field);

/// The next text box for 1 and the one before for -1, on this screen or else the nearest that has one. Null past the
/// ends.
Address textBoxBeside(const Snapshot &snapshot, const Storyboard &board, const Screen &screen, const Address &field,
                      int direction);

/// The part that a player meets after an outcome's screen; null if the mod has none.
Address partAfter(const Snapshot &snapshot, const Storyboard &board, const Screen &outcome);
/// Where the story goes after an outcome, as a sentence. Empty if it cannot happen, or its result says so itself.
QString sequelOf(const Snapshot &snapshot, const Storyboard &board, const QString &event, int option, bool success);

/// All stand-ins that a player would meet, in story order; or only those of so many first files.
QList<Address> standInsOf(const Snapshot &snapshot, const Storyboard &board, qsizetype mostFiles = -1);
/// The first of those fields or of the item's notes that comes after `field`, or else the very first. Null if there is
/// none.
Address nextToDo(const Item &item, const Storyboard &board, QList<Address> toDos, const Address &field);

/// A page or a step, which can trade places with others of its sequence.
struct MovableRow
{
    Address section;
    int row = 0;
};
std::optional<MovableRow> movableRowOf(const Screen &screen);

} // namespace itomaki
