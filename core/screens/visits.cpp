#include "core/screens/visits.h"

#include "core/mod/parts.h"

namespace itomaki {

void Visits::note(const Snapshot &snapshot, const Address &place)
{
    if (m_here >= 0) {
        const Address &here = m_places[m_here];
        const Screen screen = screenFor(snapshot, here);
        if (here.file == place.file && partOf(snapshot, here) == partOf(snapshot, place)
            && screenFor(snapshot, place, screen) == screen) {
            m_places[m_here] = place;
            return;
        }
    }
    m_places.resize(m_here + 1);
    m_places.append(place);
    if (m_places.size() > most)
        m_places.removeFirst();
    m_here = m_places.size() - 1;
}

Address Visits::go(const Snapshot &snapshot, int direction)
{
    const qsizetype index = indexTowards(snapshot, direction);
    if (index >= 0)
        m_here = index;
    return m_places.value(index);
}

qsizetype Visits::indexTowards(const Snapshot &snapshot, int direction) const
{
    for (qsizetype index = m_here + direction; index >= 0 && index < m_places.size(); index += direction) {
        if (const QString &file = m_places[index].file; snapshot.file(file) || file == packFile)
            return index;
    }
    return -1;
}

} // namespace itomaki
