#pragma once

#include "core/mod/item.h"

namespace itomaki {

/// Names a part or a field in the sidecar and in text that is handed out: `intro/text_one`, `door.ito:event/flavor`. It
/// stays the same when the item is renamed.
class FieldIds
{
public:
    explicit FieldIds(const Item &item);

    QString idOf(const Address &address) const;
    /// Null if the item has no such file.
    Address addressOf(const QString &id) const;
    /// The id of a whole file other than the item's own: `art/door.png`.
    QString idOfFile(const QString &path) const { return idOf({path}).section(':', 0, -2); }
    QString fileOf(const QString &id) const { return addressOf(id + ':').file; }

private:
    Item m_item;
    QString m_prefix;
};

} // namespace itomaki
