#pragma once

#include "core/mod/item.h"

namespace itomaki {

/// The options of the mystery that ask for a card of that name. None for a blank, which asks for nothing.
QList<Address> locksNeeding(const Item &mystery, const QString &name);

/// Keeps the options that need one of a mystery's cards with it while it is renamed. Key by key, the name passes
/// through some that tell nothing: none at all, a card of the game's, or the other card's. So this remembers.
class CardRenames
{
public:
    /// To be called once the card's name in `snapshot` has changed from `oldName`.
    void follow(Snapshot &snapshot, const Address &nameField, const QString &oldName);
    /// Something else has changed, so the options have to be looked for anew.
    void interrupt() { m_typingIn = {}; }

private:
    struct Rename
    {
        QList<Address> locks;
        QStringList names; ///< All that they have held for the card, the one before the rename first.
    };

    QHash<Address, Rename> m_renames;
    Address m_typingIn;
};

} // namespace itomaki
