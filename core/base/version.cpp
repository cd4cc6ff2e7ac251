#include "core/base/version.h"

#include "version_number.h"

namespace itomaki {

QString version()
{
    return ITOMAKI_VERSION;
}

} // namespace itomaki
