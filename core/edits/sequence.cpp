#include "core/edits/sequence.h"

#include "core/schema/usage.h"
#include "core/sidecar/following.h"

#include <algorithm>
#include <numeric>

namespace itomaki {

Sequence::Sequence(const Address &section) : m_section(section.withKey({})), m_rows(seriesKeys(section.section)) {}

std::optional<int> Sequence::rowOf(const Address &field) const
{
    const SeriesPosition position = field.position();
    return field.withKey({}) == m_section && position.series != Series::None ? std::optional(position.row)
                                                                             : std::nullopt;
}

bool Sequence::isUsed(const Snapshot &snapshot, int row) const
{
    return isRowWritten(snapshot.document(m_section.file), m_section.section, row);
}

int Sequence::length(const Snapshot &snapshot) const
{
    int count = capacity();
    while (count > 0 && !isUsed(snapshot, count - 1))
        --count;
    return count;
}

void Sequence::insert(Snapshot &snapshot, int row) const
{
    Q_ASSERT(length(snapshot) < capacity());
    QList<int> sources = identity();
    sources.insert(row, -1);
    rearrange(snapshot, sources);
}

void Sequence::remove(Snapshot &snapshot, int row) const
{
    QList<int> sources = identity();
    sources.remove(row);
    rearrange(snapshot, sources);
}

void Sequence::move(Snapshot &snapshot, int from, int to) const
{
    QList<int> sources = identity();
    sources.move(from, to);
    rearrange(snapshot, sources);
}

void Sequence::closeGaps(Snapshot &snapshot) const
{
    QList<int> sources = identity();
    sources.removeIf([&](int row) { return !isUsed(snapshot, row); });
    rearrange(snapshot, sources);
}

QList<int> Sequence::identity() const
{
    QList<int> rows(capacity());
    std::iota(rows.begin(), rows.end(), 0);
    return rows;
}

void Sequence::rearrange(Snapshot &snapshot, const QList<int> &sources) const
{
    const Snapshot before = snapshot;
    for (int row = 0; row < capacity(); ++row) {
        const int source = sources.value(row, -1);
        const bool filled = source >= 0 && isUsed(before, source);
        if (source == row || (!filled && !isUsed(before, row)))
            continue;
        for (int column = 0; column < m_rows[row].size(); ++column) {
            const Address field = m_section.withKey(m_rows[row][column]);
            if (filled)
                snapshot.setValue(field, before.value(m_section.withKey(m_rows[source][column])));
            else
                snapshot.removeKey(field);
        }
    }

    Moves moves;
    for (int row = 0; row < capacity(); ++row) {
        const QStringList now = m_rows.value(sources.indexOf(row));
        for (int column = 0; column < m_rows[row].size() && now != m_rows[row]; ++column)
            moves.add(m_section.withKey(m_rows[row][column]),
                      now.isEmpty() ? Address() : m_section.withKey(now[column]));
    }
    followMoves(snapshot, before, moves);
}

} // namespace itomaki
