#pragma once

#include "app/session/session.h"
#include "core/edits/pictures.h"

class QWidget;

namespace itomaki {

/// Asks whether to make a copy if others show the picture too. Empty if the author cancels.
std::optional<Painted> askWhereToPaint(Session &session, QWidget *parent, const Address &address);

} // namespace itomaki
