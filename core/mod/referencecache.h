#pragma once

#include <QMutex>

#include <memory>
#include <mutex>

namespace itomaki {

class ReferenceIndex;

/// Where the unchanged copies of a snapshot keep the index that referencesOf() makes for them.
struct ReferenceCache
{
    std::once_flag once;
    QMutex mutex;
    /// Until `once` has passed, this is the index of an earlier snapshot, or null.
    std::shared_ptr<const ReferenceIndex> index;

    std::shared_ptr<const ReferenceIndex> latest()
    {
        const QMutexLocker locker(&mutex);
        return index;
    }
};

} // namespace itomaki
