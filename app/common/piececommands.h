#pragma once

#include "app/session/workbench.h"

class QMenu;

/// Cutting, copying, pasting and duplicating options, steps, events and enemies.
namespace itomaki {

/// Those of the Edit menu, which act on the current field's piece.
void addPieceCommands(Workbench &bench);
/// Their keys belong to the text wherever there is some, so they work only in the widgets that get these actions.
QList<QAction *> clipboardActions(const Workbench &bench);
/// The same for a context menu, on the piece at `place`.
void addPieceActions(QMenu &menu, Session &session, QWidget *window, const Address &place);

} // namespace itomaki
