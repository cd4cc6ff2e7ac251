#pragma once

#include "app/session/session.h"

class QMenu;

namespace itomaki {

/// Adds the values that a field can take. A prize has its own values below it, so that one choice sets both.
void addChoices(QMenu &menu, Session &session, QWidget *window, const Address &field);

} // namespace itomaki
