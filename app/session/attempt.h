#pragma once

#include "app/session/session.h"

class QWidget;

namespace itomaki {

/// Makes one undo step of a change that may fail. If it does, nothing changes and the author is told why. The
/// change runs on another thread, since it may walk the mod or its neighbours.
bool attemptEdit(Session &session, QWidget *parent, const QString &title, const Address &place,
                 const std::function<Status(Snapshot &)> &change);

} // namespace itomaki
