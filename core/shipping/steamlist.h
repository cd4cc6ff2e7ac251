#pragma once

#include <QStringList>

namespace itomaki {

/// The library folders that a `libraryfolders.vdf` names, in its present form or the one before 2021.
/// A damaged file yields the folders up to the damage.
QStringList parseSteamList(const QByteArray &bytes);

/// The folder in `steamapps/common` that a game's manifest names; empty if it names none.
QString parseInstallFolder(const QByteArray &manifest);

} // namespace itomaki
