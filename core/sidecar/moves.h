#pragma once

#include "core/mod/address.h"

#include <QHash>
#include <QSet>

namespace itomaki {

/// Where an edit has put fields, sections and files, or their copies. A section or a file stands for all that is in it.
class Moves
{
public:
    Moves() = default;
    /// From the old paths of files to the new.
    explicit Moves(const QHash<QString, QString> &files);

    void add(const Address &from, const Address &to) { m_moves.insert(from, to); }
    void remove(const Address &from) { add(from, {}); }
    /// The field, by its old address, no longer holds quite the text that it did.
    void doubt(const Address &from) { m_doubted.insert(from); }

    bool isEmpty() const { return m_moves.isEmpty() && m_doubted.isEmpty(); }
    /// Empty for what is not listed, and null for what has been removed.
    std::optional<Address> find(const Address &from) const;
    /// What is not listed has stayed where it was.
    Address after(const Address &from) const { return find(from).value_or(from); }
    bool isDoubted(const Address &from) const { return m_doubted.contains(from); }

    /// Another program has made these moves, so no author has meant a note to go with its part.
    bool isFromOutside = false;

private:
    QHash<Address, Address> m_moves;
    QSet<Address> m_doubted;
};

} // namespace itomaki
