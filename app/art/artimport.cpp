#include "app/art/artimport.h"

namespace itomaki {

void importPicture(Session &, QWidget *, const Address &, const QString &) {}

void refitPicture(Session &, QWidget *, const Address &) {}

void saveBlankArt(Session &, QWidget *, const Address &) {}

} // namespace itomaki
