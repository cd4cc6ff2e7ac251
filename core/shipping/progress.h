#pragma once

#include "core/base/result.h"
#include "core/base/tr.h"

#include <functional>

namespace itomaki {

/// Hears, on the working thread, how far long work has got. It returns false to cancel the work.
using Progress = std::function<bool(qint64 done, qint64 total)>;

/// Fails once the work is cancelled.
inline Status reportProgress(const Progress &progress, qint64 done, qint64 total)
{
    if (progress && !progress(done, total))
        return Error{Tr::tr("Cancelled. Nothing was changed.")};
    return {};
}

} // namespace itomaki
