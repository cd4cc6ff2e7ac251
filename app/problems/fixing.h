#pragma once

#include "app/session/session.h"

class QWidget;

namespace itomaki {

/// The same fix of the same problem among newer ones; null if it is gone or cannot be told from another.
const Fix *findFixAgain(const Problems &newer, const Problem &problem, const QString &fixTitle);

/// Shows what the safe fixes would change, and applies them as one undo step if the author agrees.
void fixAll(Session &session, QWidget *parent);

} // namespace itomaki
