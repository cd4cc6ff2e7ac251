#pragma once

#include "core/mod/snapshot.h"

namespace itomaki {

/// Numbered keys that the author sees as a list: steps, pages, or an event's options.
/// Moving a row moves its values; the lines, and the comments between them, stay where they are.
class Sequence
{
public:
    explicit Sequence(const Address &section);
    static Sequence steps(const QString &file) { return Sequence({file, "progress"}); }
    static Sequence options(const QString &file) { return Sequence({file, "event"}); }

    int capacity() const { return int(m_rows.size()); }
    /// The first field of a row.
    Address address(int row) const { return m_section.withKey(m_rows[row].first()); }
    std::optional<int> rowOf(const Address &field) const;

    bool isUsed(const Snapshot &snapshot, int row) const;
    /// One more than the last row in use.
    int length(const Snapshot &snapshot) const;

    /// Makes room at `row`, which is left unused. The last row must be free.
    void insert(Snapshot &snapshot, int row) const;
    void remove(Snapshot &snapshot, int row) const;
    void move(Snapshot &snapshot, int from, int to) const;
    void closeGaps(Snapshot &snapshot) const;

private:
    QList<int> identity() const;
    /// Row i takes the values of row sources[i], or none for -1.
    void rearrange(Snapshot &snapshot, const QList<int> &sources) const;

    Address m_section;
    QList<QStringList> m_rows;
};

} // namespace itomaki
