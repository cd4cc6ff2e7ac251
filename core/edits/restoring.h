#pragma once

#include "core/base/progress.h"
#include "core/mod/item.h"
#include "core/sidecar/moves.h"

namespace itomaki {

/// A part of an earlier version, and what has become of it.
struct PartThen
{
    Address part;
    Address now; ///< Null if it is gone.
    QList<Address> changedFields;

    bool differs() const { return now.isNull() || !changedFields.isEmpty(); }
    bool operator==(const PartThen &) const = default;
};

/// Holds an earlier version of a mod against the present one, part by part. Parts are those of then().
class Restorer
{
public:
    Restorer(const Item &then, Item now);

    const Item &then() const { return m_then; }
    const Item &now() const { return m_now; }
    /// The mod's own parts, and then those of its other files in story order.
    QList<PartThen> compare(const Progress &progress = {}) const;

    /// Makes that one part of `snapshot`, which is the present one's, what it was, and returns where it is. A part that
    /// is gone comes back, and so does what it led to, if that is gone too.
    Result<Address> restore(Snapshot &snapshot, const Address &part) const;

private:
    /// Whatever has been moved or renamed since; null if it is gone.
    Address partNow(const Address &part) const;
    QList<Address> changedFields(const Address &part) const;
    /// The old value, naming the ending or the card as that is called now.
    QString valueFor(const Address &field) const;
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
