#pragma once

#include "core/base/progress.h"
#include "core/mod/item.h"
#include "core/sidecar/translation.h"

namespace itomaki {

struct Query
{
    QString text;
    bool matchCase = false;
    bool wholeWords = false;
};

// With a `translation` that has a language, these work on its texts in place of the mod's files.

/// The fields of all the mod's files whose words match, the notes, and by their lines the comments. Paths and codes
/// are not searched. A cancel leaves some out.
QList<Address> findText(const Item &item, const Query &query, const Progress &progress = {},
                        const Translation &translation = {});
/// The value, note or comment at an address that was found.
QString foundText(const Snapshot &snapshot, const Address &address, const Translation &translation = {});
QList<Span> matchesIn(const QString &text, const Query &query);
/// Replaces every match in these addresses, and returns how many there were. Unless the query minds letter case, a
/// match in capitals is replaced in capitals, and one that begins a sentence with a capital.
Result<int> replaceText(Snapshot &snapshot, const QList<Address> &addresses, const Query &query,
                        const QString &replacement, Translation translation = {});

} // namespace itomaki
