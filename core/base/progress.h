#pragma once

#include "core/base/result.h"
#include "core/base/tr.h"

#include <functional>

namespace itomaki {

/// Hears, on the working thread, how far long work has got. It returns false to cancel the work.
using Progress = std::function<bool(qint64 done, qint64 total)>;

/// For work that cannot tell how far it has got, and whose result is thrown away if it is cancelled.
inline bool isCancelled(const Progress &progress)
{
    return progress && !progress(0, 0);
}

/// For one of `count` equal parts of the work.
inline Progress phaseOf(const Progress &progress, int index, int count)
{
    return [=](qint64 done, qint64 total) { return !progress || progress(index * total + done, count * total); };
}

inline Error cancelled()
{
    return {Tr::tr("Cancelled. Nothing was changed."), true};
}

/// Fails once the work is cancelled.
inline Status reportProgress(const Progress &progress, qint64 done, qint64 total)
{
    if (progress && !progress(done, total))
        return cancelled();
    return ok();
}

} // namespace itomaki
