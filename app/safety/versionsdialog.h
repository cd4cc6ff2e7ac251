#pragma once

#include "app/session/session.h"

class QWidget;

namespace itomaki {

QString momentLabel(const QDateTime &time);

/// Lets the author compare the kept versions of files with what there is now, and restore or copy them:
/// those of the open mod, and those of any other folder, such as the game's.
void showVersions(Session &session, QWidget *parent);

/// Says why a file cannot be opened, and offers its earlier versions if it has any. True if one was put back.
bool refuseOrRestore(QWidget *parent, const QString &diskPath, const Error &cause);

} // namespace itomaki
