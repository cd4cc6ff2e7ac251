#pragma once

#include "app/session/session.h"

class QWidget;

namespace itomaki {

/// Shows the file in each encoding that it could be in, to be read that way or converted from it. One undo step.
void chooseEncoding(Session &session, QWidget *parent, const QString &file);

} // namespace itomaki
