#pragma once

#include "core/mod/item.h"
#include "core/mod/sidecarname.h"

#include <QJsonObject>

/// What the game has no key for lives in one folder inside the mod's own. Its files are part of the snapshot like any
/// other, but nothing refers to them, so they are never shipped.
namespace itomaki {

constexpr QLatin1String sidecarVersionFile("version.txt");
/// Holds what a pack has no `.ito` for: its `title`, and what it is `about`.
constexpr QLatin1String packDetailsFile("pack.json");

/// The words that the spelling check accepts, one to a line.
constexpr QLatin1String wordsFileName("words.txt");

/// The texts of stand-ins that the author has kept on purpose, one to a line.
constexpr QLatin1String keptFileName("kept.txt");
/// Holds the pictures that art was fitted from, which may be as large as any picture.
constexpr QLatin1String originalsFolder("originals/");
/// The list of releases and snapshots, and their files.
constexpr QLatin1String historyFileName("history.json");
constexpr QLatin1String historyFolder("history/");

bool isInHistory(const QString &path);
/// What the undo step of a rename does not know: the history, and files that another program has added since. Returns
/// the paths that have changed.
QStringList moveRestOfSidecar(Snapshot &snapshot, const QString &from, const QString &to);

/// Null if the item has none of that name.
const File *sidecarFile(const Item &item, const QString &name);
/// Empty if there is no such file. Fails if it is unreadable, too large or a later release's.
Result<QByteArray> readSidecarFile(const Item &item, const QString &name);
/// Makes the sidecar when it is needed. No bytes remove the file, and with the last one the sidecar.
Status writeSidecarFile(Snapshot &snapshot, const QString &itemFile, const QString &name, const QByteArray &bytes);

/// Reads or writes a file of the sidecar that holds a JSON object. An empty one stands for no file.
Result<QJsonObject> readSidecarJson(const Item &item, const QString &name);
Status writeSidecarJson(Snapshot &snapshot, const QString &itemFile, const QString &name, const QJsonObject &json);

QString packDetail(const Snapshot &pack, const QString &key);
Status setPackDetail(Snapshot &pack, const QString &key, const QString &text);

} // namespace itomaki
