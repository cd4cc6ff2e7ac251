#include "core/checks/check.h"

namespace itomaki {

Problems checkMod(const Snapshot &)
{
    return {};
}

Problems applySafeFixes(Snapshot &)
{
    return {};
}

} // namespace itomaki
