#pragma once

#include "app/session/session.h"
#include <QDropEvent>

class QMimeData;
class QWidget;

/// The ways by which a picture gets into a field. Valid art goes straight in, and all else through the Fit dialog.
namespace itomaki {

/// Whether a drag or the clipboard holds a picture, or a file that may be one. Mods, drafts and sounds are left to the
/// window.
bool holdsPicture(const QMimeData *data);

/// Opens the gallery for a field that is empty or has a stand-in, and otherwise asks for a file.
void choosePicture(Session &session, QWidget *parent, const Address &field);
void choosePictureFile(Session &session, QWidget *parent, const Address &field);
bool hasGallery(ArtSlot slot);
void chooseFromGallery(Session &session, QWidget *parent, const Address &field);
void importPicture(Session &session, QWidget *parent, const Address &field, const QString &diskPath);
/// Once the drop is over, so that the dialog does not hold up the program that it came from.
void importDroppedPicture(Session &session, QWidget *parent, const Address &field, QDropEvent &drop);
void pastePicture(Session &session, QWidget *parent, const Address &field);

/// Opens the dialog on the original of the field's picture, as it was left, or else on the picture itself.
void refitPicture(Session &session, QWidget *parent, const Address &field);

/// Makes one undo step of a change of the field's picture, and tells of a file that has gone with it.
void changePicture(Session &session, const Address &field, const std::function<void(Snapshot &)> &change);

} // namespace itomaki
