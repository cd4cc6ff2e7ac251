#pragma once

#include "app/session/workbench.h"

namespace itomaki {

/// Adds export, install and uninstall.
void addShipping(Workbench &bench);

/// Unpacks a zip where the author says, and returns the `.ito` to open; empty if cancelled or refused.
QString unpackForEditing(Workbench &bench, const QString &zipPath);

} // namespace itomaki
