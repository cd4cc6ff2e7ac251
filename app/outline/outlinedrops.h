#pragma once

#include "app/session/session.h"

class QWidget;

namespace itomaki {

/// A row of the outline that is let go over another.
struct OutlineDrop
{
    Address part;
    Address above;  ///< The part that it has stood under.
    Address target; ///< Null for "Not linked", and for the room below the rows.

    /// A step takes another's place. An event or enemy goes to a step, to an event, or to nowhere.
    bool makesSense(const Snapshot &snapshot) const;
    /// An event with several outcomes asks which, in a menu there.
    void carryOut(Session &session, QWidget *window, QPoint globalPosition) const;
};

} // namespace itomaki
