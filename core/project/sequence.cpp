#include "core/project/sequence.h"

#include "core/project/event.h"

#include <algorithm>
#include <numeric>

namespace itomaki {

Sequence::Sequence(Address section, QList<QStringList> rows) : m_section(std::move(section)), m_rows(std::move(rows)) {}

Sequence Sequence::steps(const QString &file)
{
    QList<QStringList> rows;
    for (int index = 0; index < keys::maxSteps; ++index) {
        const keys::Step step = keys::step(index);
        rows.append({step.place, step.text, step.event});
    }
    return {{file, "progress"}, rows};
}

Sequence Sequence::pages(const Address &section)
{
    QList<QStringList> rows;
    for (int page = 0; page < keys::maxPages; ++page)
        rows.append({section.section == "intro" ? keys::introPage(page) : keys::endingPage(page)});
    return {section.withKey({}), rows};
}

Sequence Sequence::options(const QString &file)
{
    return {{file, "event"}, {optionKeys(0), optionKeys(1), optionKeys(2)}};
}

std::optional<int> Sequence::rowOf(const Address &field) const
{
    for (int row = 0; row < capacity(); ++row) {
        if (field.file == m_section.file && field.section == m_section.section && m_rows[row].contains(field.key))
            return row;
    }
    return std::nullopt;
}

bool Sequence::isUsed(const Snapshot &snapshot, int row) const
{
    const Document document = snapshot.document(m_section.file);
    return std::ranges::any_of(m_rows[row], [&](const QString &key) { return document.has(m_section.section, key); });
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
}

} // namespace itomaki
