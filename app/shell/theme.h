#pragma once

#include "core/base/setting.h"
#include <QString>

namespace itomaki {

/// `dark`, `light`, or empty for the system's own look. It is dark until the author chooses.
inline const Setting<QString> themeSetting{"theme", "dark"};

void applyChosenTheme();

} // namespace itomaki
