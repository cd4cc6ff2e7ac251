#pragma once

#include "app/session/workbench.h"

class QMenu;
class QMimeData;

namespace itomaki {

/// The path of a dragged file that may be a picture. Mods are left to the window, which opens them.
QString droppedPicture(const QMimeData &data);
/// Imports it once the drop is over, so that the dialog does not hold up the program that it came from.
void importDroppedPicture(Session &session, QWidget *parent, const Address &field, const QMimeData &data);
/// Asks for a picture, and imports it.
void choosePicture(Session &session, QWidget *parent, const Address &field);
/// Adds all else that can be done to a field's picture.
void addPictureActions(QMenu &menu, Session &session, QWidget *parent, const Address &field);

/// Puts a picture from disk into a field, by way of the import dialog unless it is valid art already.
void importPicture(Session &session, QWidget *parent, const Address &field, const QString &diskPath);

/// Opens the import dialog on the picture that the field has now.
void refitPicture(Session &session, QWidget *parent, const Address &field);

} // namespace itomaki
