#pragma once

#include "core/project/item.h"

#include <QLockFile>

namespace itomaki {

/// Shows other windows, in any process, that this one has a mod open. It keeps nobody out.
class Presence
{
public:
    Presence() = default;
    ~Presence();
    Q_DISABLE_COPY_MOVE(Presence)

    /// Leaves the mod before, if it was another. A mod without a root is nowhere.
    void moveTo(const Item &saved);
    bool isOpenElsewhere() const;

private:
    QString m_folder;
    QString m_name;
    std::unique_ptr<QLockFile> m_lock;
};

} // namespace itomaki
