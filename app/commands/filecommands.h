#pragma once

#include "app/session/session.h"

class QWidget;

namespace itomaki {

void askToRename(Session &session, QWidget *parent, const QString &file);
/// Warns first of what points to the file.
void askToDelete(Session &session, QWidget *parent, const QString &file);

} // namespace itomaki
