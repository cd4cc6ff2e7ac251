#pragma once

#include "app/session/session.h"

class QWidget;

namespace itomaki {

/// Opens a file of the mod, saved or not, in the program that the system has for it. What is saved there comes back.
void openExternally(Session &session, QWidget *parent, const File &file);

} // namespace itomaki
