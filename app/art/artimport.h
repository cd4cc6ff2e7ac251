#pragma once

#include "app/session/workbench.h"

namespace itomaki {

/// Puts a picture from disk into a field, by way of the import dialog unless it is valid art already.
void importPicture(Session &session, QWidget *parent, const Address &field, const QString &diskPath);

/// Opens the import dialog on the picture that the field has now.
void refitPicture(Session &session, QWidget *parent, const Address &field);

/// Asks where to save a blank picture of the size that the field needs.
void saveBlankArt(Session &session, QWidget *parent, const Address &field);

} // namespace itomaki
