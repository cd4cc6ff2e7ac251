#pragma once

#include "app/session/session.h"

class QMenu;
class QWidget;

namespace itomaki {

/// All that can be done to the picture at an address. For a file rather than a field, that is only painting.
void addPictureActions(QMenu &menu, Session &session, QWidget *parent, const Address &address);

} // namespace itomaki
