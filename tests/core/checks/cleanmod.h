#pragma once

#include "core/checks/check.h"

namespace itomaki::testing {

/// A mystery without any problem, in memory: m.ito, with door.ito, bath.ito, last.ito and boss.ito in m/.
Snapshot cleanMod();

/// Replaces the first `from` in a file, which has to hold it.
void plant(Snapshot &mod, const QString &file, const QByteArray &from, const QByteArray &to);

/// Each as `E code file:line section/key`, without the parts that it lacks.
QStringList described(const Problems &problems);

} // namespace itomaki::testing
