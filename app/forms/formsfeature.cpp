#include "app/forms/formsfeature.h"

namespace itomaki {

void addForms(Workbench &) {}

void showPartMenu(Workbench &, const Address &, QPoint) {}

} // namespace itomaki
