#pragma once

#include <QString>

namespace itomaki {

QString version();

} // namespace itomaki
