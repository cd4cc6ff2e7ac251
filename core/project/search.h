#pragma once

#include "core/project/item.h"

namespace itomaki {

struct Query
{
    QString text;
    bool matchCase = false;
    bool wholeWords = false;
};

/// The fields of all the mod's files whose words match. Paths and codes are not searched.
QList<Address> findText(const Item &item, const Query &query);

/// Replaces every match in these fields, and returns how many there were.
int replaceText(Snapshot &snapshot, const QList<Address> &fields, const Query &query, const QString &replacement);

} // namespace itomaki
