#pragma once

#include "app/session/workbench.h"
#include "core/shipping/install.h"

namespace itomaki {

/// `savedFile` is the name on disk of a mod that is being edited.
std::optional<Installation> putIntoGame(Workbench &bench, const Item &mod, const QString &savedFile, bool isTranslated);
/// putIntoGame(), and says how to try the mod.
void installInGame(Workbench &bench, const Item &mod, const QString &savedFile = {}, bool isTranslated = false);
/// With a language, it takes out the copy that stands beside the original, if there is one.
void uninstallFromGame(Workbench &bench, const Item &mod, const QString &savedFile = {}, const QString &language = {});

} // namespace itomaki
