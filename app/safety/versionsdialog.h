#pragma once

#include "app/session/session.h"

class QWidget;

namespace itomaki {

/// Lets the author compare the saved versions of the mod's files with the editor's, and restore one.
void showVersions(Session &session, QWidget *parent);

} // namespace itomaki
