#pragma once

#include "app/session/workbench.h"

class QMenu;

/// Cutting, copying, pasting and duplicating options, steps, events and enemies.
namespace itomaki {

/// Adds the Edit menu's commands for the current field's piece, and returns Cut, Copy and Paste. Their keys belong to
/// the text wherever there is some, so they work only in the widgets that get these actions.
QList<QAction *> addPieceCommands(Workbench &bench);
/// Adds the commands for the piece at `address` to a context menu.
void addPieceActions(QMenu &menu, Session &session, QWidget *window, const Address &address);

} // namespace itomaki
