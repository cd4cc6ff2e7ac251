#pragma once

#include "core/project/item.h"

/// What the game has no key for lives in one folder inside the mod's own. Its files are part of the snapshot like any
/// other, but nothing refers to them, so they are never shipped.
namespace itomaki {

constexpr QLatin1String sidecarName(".itomaki");

bool isInSidecar(const QString &path);

/// Null if the item has none of that name.
const File *sidecarFile(const Item &item, const QString &name);
/// Empty if there is no such file. Fails if it is unreadable, too large or a later release's.
Result<QByteArray> readSidecarFile(const Item &item, const QString &name);
/// Makes the sidecar when it is needed. No bytes remove the file, and with the last one the sidecar.
Status writeSidecarFile(Snapshot &snapshot, const QString &itemFile, const QString &name, const QByteArray &bytes);

/// Names a part or a field in the sidecar and in text that is handed out: `intro/text_one`, `door.ito:event/flavor`. It
/// stays the same when the item is renamed.
class FieldIds
{
public:
    explicit FieldIds(const Item &item);

    QString idOf(const Address &address) const;
    /// Null if the item has no such file.
    Address addressOf(const QString &id) const;

private:
    Item m_item;
    QString m_prefix;
};

} // namespace itomaki
