#pragma once

#include "app/session/session.h"

class QMenu;

namespace itomaki {

/// Makes one undo step of choosePrize(), and says why if that refuses. Returns the address of the prize's value.
Result<Address> setPrize(Session &session, QWidget *window, const Address &slot, const QString &code,
                         const QString &value = {});

/// Adds the values that a field can take. A prize has its own values below it, so that one choice sets both.
void addChoices(QMenu &menu, Session &session, QWidget *window, const Address &field);

} // namespace itomaki
