#include "core/screens/visits.h"

#include "core/mod/parts.h"

namespace itomaki {

void Visits::note(const Snapshot &snapshot, const Address &address)
{
    if (m_here >= 0) {
        const Address &here = m_visited[m_here];
        const Screen screen = screenFor(snapshot, here);
        if (here.file == address.file && partOf(snapshot, here) == partOf(snapshot, address)
            && screenFor(snapshot, address, screen) == screen) {
            m_visited[m_here] = address;
            return;
        }
    }
    m_visited.resize(m_here + 1);
    m_visited.append(address);
    if (m_visited.size() > most)
        m_visited.removeFirst();
    m_here = m_visited.size() - 1;
}

Address Visits::go(const Snapshot &snapshot, int direction)
{
    const qsizetype index = indexTowards(snapshot, direction);
    if (index >= 0)
        m_here = index;
    return m_visited.value(index);
}

qsizetype Visits::indexTowards(const Snapshot &snapshot, int direction) const
{
    for (qsizetype index = m_here + direction; index >= 0 && index < m_visited.size(); index += direction) {
        if (const QString &file = m_visited[index].file; snapshot.file(file) || file == packFile)
            return index;
    }
    return -1;
}

} // namespace itomaki
