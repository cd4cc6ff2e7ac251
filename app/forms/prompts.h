#pragma once

#include "app/session/session.h"

class QWidget;

namespace itomaki {

/// Makes one undo step of a change that may fail. If it does, nothing changes and the author is told why.
bool attemptEdit(Session &session, QWidget *parent, const QString &title, const Address &place,
                 const std::function<Status(Snapshot &)> &change);

/// Shows a field of something new with its stand-in text selected, so that typing replaces it.
void revealToOverwrite(Session &session, QWidget *window, const Address &field);

/// Asks for one line of text; empty if cancelled.
QString askText(QWidget *parent, const QString &title, const QString &question, const QString &proposal);

/// Asks for a file to bring into the mod, starting where the last one came from; empty if cancelled.
QString askForSource(QWidget *parent, const QString &title, const QString &filter);

/// Opens a file of the mod, saved or not, in the program that the system has for it. What is saved there comes back.
void openExternally(Session &session, QWidget *parent, const File &file);

} // namespace itomaki
