#pragma once

#include "core/screens/screen.h"

namespace itomaki {

/// Where the author has been, for Back and Forward. Moving about on one screen of one part is a single visit.
class Visits
{
public:
    static constexpr int most = 100;

    void note(const Snapshot &snapshot, const Address &address);

    /// Back for -1 and forward for 1. Places in files that are gone are passed over.
    bool canGo(const Snapshot &snapshot, int direction) const { return indexTowards(snapshot, direction) >= 0; }
    /// Null if there is nowhere to go.
    Address go(const Snapshot &snapshot, int direction);

private:
    qsizetype indexTowards(const Snapshot &snapshot, int direction) const;

    QList<Address> m_visited;
    qsizetype m_here = -1;
};

} // namespace itomaki
