#include "core/ito/kind.h"

#include "core/ito/syntax.h"

#include <QHash>

namespace itomaki {

Kind kindOfSection(const QString &name)
{
    static const QHash<QString, Kind> kinds{
        {"mystery", Kind::Mystery},
        {"restricted_locations", Kind::Mystery},
        {"card_a", Kind::Mystery},
        {"card_b", Kind::Mystery},
        {"intro", Kind::Mystery},
        {"progress", Kind::Mystery},
        {"ending_a", Kind::Mystery},
        {"ending_b", Kind::Mystery},
        {"ending_c", Kind::Mystery},
        {"big_ending", Kind::Mystery},
        {"event", Kind::Event},
        {"enemy", Kind::Enemy},
        {"character", Kind::Character},
        {"status", Kind::Character},
        {"starting_bonus", Kind::Character},
        {"linked_events", Kind::Character},
    };
    const Kind *kind = findName(kinds, name);
    return kind ? *kind : Kind::Unknown;
}

bool isTellingSection(const QString &name)
{
    return kindOfSection(name) != Kind::Unknown && name.compare(u"status", Qt::CaseInsensitive) != 0;
}

} // namespace itomaki
