#pragma once

#include "core/project/snapshot.h"

#include <QLockFile>

namespace itomaki {

/// Shows other windows, in any process, that this one has a mod open. It keeps nobody out.
class Presence
{
public:
    Presence() = default;
    ~Presence();
    Q_DISABLE_COPY_MOVE(Presence)

    /// Leaves the mod before, if it was another. A snapshot without a root is nowhere.
    void moveTo(const Snapshot &saved);
    bool hasCompany() const;

private:
    QString m_folder;
    QString m_name;
    std::unique_ptr<QLockFile> m_lock;
};

} // namespace itomaki
