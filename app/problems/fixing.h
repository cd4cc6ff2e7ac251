#pragma once

#include "app/session/session.h"

class QWidget;

namespace itomaki {

/// Shows what the safe fixes would change, and applies them as one undo step if the author agrees.
void fixAll(Session &session, QWidget *parent);

} // namespace itomaki
