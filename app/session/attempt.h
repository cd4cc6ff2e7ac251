#pragma once

#include "app/session/session.h"

class QWidget;

/// Edits that may walk the mod or its neighbours, and so are worked out on another thread.
namespace itomaki {

/// Makes one undo step of a change.
void editAside(Session &session, const QString &title, const Address &place, const Project::Edit &change);

/// The same for a change that may fail. If it does, nothing changes and the author is told why.
bool attemptEdit(Session &session, QWidget *parent, const QString &title, const Address &place,
                 const std::function<Status(Snapshot &)> &change);

} // namespace itomaki
