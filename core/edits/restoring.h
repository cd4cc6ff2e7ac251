#pragma once

#include "core/mod/item.h"
#include "core/sidecar/moves.h"

namespace itomaki {

/// Holds an earlier version of a mod against the present one, part by part. Parts are those of then().
class Restorer
{
public:
    Restorer(const Item &then, Item now);

    const Item &then() const { return m_then; }
    const Item &now() const { return m_now; }
    /// Where the part is now, whatever has been moved or renamed since; null if it is gone.
    Address partNow(const Address &part) const;
    /// Its fields that are something else now; none if it is gone.
    QList<Address> changedFields(const Address &part) const;

    /// Makes that one part of `snapshot`, which is the present one's, what it was, and returns where it is. A part that
    /// is gone comes back, and so does what it led to, if that is gone too.
    Result<Address> restore(Snapshot &snapshot, const Address &part) const;

private:
    QList<Address> fieldsOf(const Address &part) const;
    Address counterpart(const Snapshot &snapshot, const Address &field, const Address &part,
                        const Address &target) const;
    bool isSame(const Snapshot &snapshot, const Address &field, const Address &target) const;
    Result<Address> makeRoom(Snapshot &snapshot, const Address &part) const;
    Status restoreField(Snapshot &snapshot, const Address &field, const Address &target,
                        QHash<QString, QString> &broughtBack) const;
    Result<Address> restorePart(Snapshot &snapshot, const Address &part, QHash<QString, QString> &broughtBack) const;

    /// Only on those that have no other by now.
    void putBackOnSteps(Snapshot &snapshot, const QString &event, const QString &path) const;

    Item m_then;
    Item m_now;
    Moves m_moves;
};

} // namespace itomaki
