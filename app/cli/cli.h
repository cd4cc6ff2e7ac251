#pragma once

#include <QStringList>
#include <QTextStream>

namespace itomaki {

/// Whether the command reads or writes a draft. Qt's reader of Markdown and HTML needs a QGuiApplication, which
/// takes longer to start than most commands take to run.
bool needsGuiApplication(const QStringList &arguments);

/// Runs `itomaki-cli` on its arguments, without the program's name, and returns the exit status.
int runCli(const QStringList &arguments, QTextStream &out, QTextStream &err);

} // namespace itomaki
