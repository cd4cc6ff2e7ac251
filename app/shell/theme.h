#pragma once

#include <QString>

namespace itomaki {

/// `dark`, `light`, or empty for the system's own look. It is dark until the author chooses.
QString chosenTheme();
void setChosenTheme(const QString &theme);
void applyChosenTheme();

} // namespace itomaki
