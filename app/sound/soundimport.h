#pragma once

#include "app/session/session.h"

class QMenu;
class QMimeData;

/// The ways by which a sound gets into a field. One that the game plays goes straight in, and any other through the
/// dialog.
namespace itomaki {

/// The file, if a drag holds one that may be a sound; otherwise empty.
QString droppedSound(const QMimeData &dropped);

void chooseSound(Session &session, QWidget *parent, const Address &field);
void importSound(Session &session, QWidget *parent, const Address &field, const QString &diskPath);
/// Opens the dialog on the original of the field's sound, as it was left, or else on the sound itself.
void adjustSound(Session &session, QWidget *parent, const Address &field);

/// Plays or stops the sound of a field, or a sound's file.
void listenTo(Session &session, const Address &address);
/// One for each sound that the part has, or is.
void addListenActions(QMenu &menu, Session &session, const Address &part);

} // namespace itomaki
