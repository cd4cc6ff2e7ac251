#include "app/shipping/shippingfeature.h"

namespace itomaki {

void addShipping(Workbench &) {}

QString unpackForEditing(Workbench &, const QString &)
{
    return {};
}

} // namespace itomaki
