#pragma once

#include "core/base/result.h"
#include "core/mod/snapshot.h"

#include <functional>

namespace itomaki {

/// Something that a writer can add or set where the caret is.
struct Proposal
{
    QString label;
    /// Returns the field to go on writing in.
    std::function<Result<Address>(Snapshot &)> apply;
};

/// Those at a field of the story that match a few typed letters, the likeliest first. A number in them is an amount, as
/// in "rea -2", and the words after "event", "fight" or "card" name a new one.
QList<Proposal> proposalsAt(const Snapshot &snapshot, const Address &field, std::optional<int> step,
                            const QString &typed);

} // namespace itomaki
