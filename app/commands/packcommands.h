#pragma once

#include "app/session/session.h"

class QMenu;
class QWidget;

/// Adding to a pack and rearranging it. Each is one undo step, and goes to what it has made.
namespace itomaki {

void askForNewMember(Session &session, QWidget *parent, Kind kind);
void askToImportMembers(Session &session, QWidget *parent);
void duplicateMember(Session &session, QWidget *parent, const QString &file);

/// The mysteries that an event or enemy can move into, and the way out of its own. Empty for any other file.
void addMoveActions(QMenu &menu, Session &session, QWidget *parent, const QString &file);

} // namespace itomaki
