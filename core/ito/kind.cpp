#include "core/ito/kind.h"

#include "core/ito/syntax.h"

#include <QHash>
#include <QString>

namespace itomaki {

Kind kindOfSection(QStringView name)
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
    return kinds.value(nameKey(name.toString()), Kind::Unknown);
}

bool isTellingSection(QStringView name)
{
    return kindOfSection(name) != Kind::Unknown && name.compare(u"status", Qt::CaseInsensitive) != 0;
}

} // namespace itomaki
