#pragma once

#include "app/session/workbench.h"
#include "app/widgets/edittarget.h"

class QMenu;

namespace itomaki {

/// Cutting, copying, pasting, duplicating and deleting options, steps, events and the like.

/// The rarer commands for the current field's piece.
void addPieceCommands(Workbench &bench);

/// Makes the Edit menu's verbs act on the piece at `address()` while the keyboard is in the widget, unless `first` has
/// another use for one. Alt+Up and Alt+Down then move it.
void takePieceEdits(QWidget &widget, Session &session, const std::function<Address()> &address,
                    const EditTarget::Offer &first = {});

/// Adds the commands for the piece at `address` to a context menu.
void addPieceActions(QMenu &menu, Session &session, QWidget *window, const Address &address);

} // namespace itomaki
