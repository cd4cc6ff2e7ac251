#pragma once

#include <QStringList>
#include <QTextStream>

namespace itomaki {

/// Runs `itomaki-cli` on its arguments, without the program's name, and returns the exit status.
int runCli(const QStringList &arguments, QTextStream &out, QTextStream &err);

} // namespace itomaki
