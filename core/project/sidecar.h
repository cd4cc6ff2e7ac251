#pragma once

#include "core/project/item.h"

#include <QJsonObject>

/// What the game has no key for lives in one folder inside the mod's own. Its files are part of the snapshot like any
/// other, but nothing refers to them, so they are never shipped.
namespace itomaki {

constexpr QLatin1String sidecarName(".itomaki");
constexpr QLatin1String sidecarVersionFile("version.txt");
/// Holds what a pack has no `.ito` for: its `title`, and what it is `about`.
constexpr QLatin1String packDetailsFile("pack.json");

bool isInSidecar(const QString &path);

/// Null if the item has none of that name.
const File *sidecarFile(const Item &item, const QString &name);
/// Empty if there is no such file. Fails if it is unreadable, too large or a later release's.
Result<QByteArray> readSidecarFile(const Item &item, const QString &name);
/// Makes the sidecar when it is needed. No bytes remove the file, and with the last one the sidecar.
Status writeSidecarFile(Snapshot &snapshot, const QString &itemFile, const QString &name, const QByteArray &bytes);

/// The same for a file that holds a JSON object. An empty one stands for no file.
Result<QJsonObject> readSidecarJson(const Item &item, const QString &name);
Status writeSidecarJson(Snapshot &snapshot, const QString &itemFile, const QString &name, const QJsonObject &json);

QString packDetail(const Snapshot &pack, const QString &key);
Status setPackDetail(Snapshot &pack, const QString &key, const QString &text);

/// Names a part or a field in the sidecar and in text that is handed out: `intro/text_one`, `door.ito:event/flavor`. It
/// stays the same when the item is renamed.
class FieldIds
{
public:
    explicit FieldIds(const Item &item);

    QString idOf(const Address &address) const;
    /// Null if the item has no such file.
    Address addressOf(const QString &id) const;
    /// The same for a whole file other than the item's own: `art/door.png`.
    QString idOfFile(const QString &path) const { return idOf({path}).section(':', 0, -2); }
    QString fileOf(const QString &id) const { return addressOf(id + ':').file; }

private:
    Item m_item;
    QString m_prefix;
};

} // namespace itomaki
