#pragma once

#include "core/mod/item.h"

#include <QLockFile>

namespace itomaki {

/// Shows other windows, in any process, that this one has a mod open. It keeps nobody out.
class OpenLock
{
public:
    OpenLock() = default;
    ~OpenLock();
    Q_DISABLE_COPY_MOVE(OpenLock)

    /// Leaves the mod before, if it was another. A mod without a root is nowhere.
    void moveTo(const Item &saved);
    bool isOpenElsewhere() const;

private:
    QString m_folder;
    QString m_name;
    std::unique_ptr<QLockFile> m_lock;
};

} // namespace itomaki
