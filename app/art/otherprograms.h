#pragma once

#include "app/session/session.h"

class QWidget;

/// Files of the mod, saved or not, in other programs. What is saved there comes back.
namespace itomaki {

/// In the program that the system has for it.
void openExternally(Session &session, QWidget *parent, const File &file);

/// The name of the program that the author paints in; empty if none is chosen.
QString paintProgramName();
/// Asks for one, and remembers it. False if cancelled.
bool choosePaintProgram(QWidget *parent);
/// Opens the picture at an address in it. An empty field gets a blank first, and a shared picture a copy if the author
/// wants.
void paintElsewhere(Session &session, QWidget *parent, const Address &address);

} // namespace itomaki
