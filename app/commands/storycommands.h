#pragma once

#include "app/session/session.h"

class QWidget;

/// Adding to the story and rearranging it. Each is one undo step, and goes to what it has made.
namespace itomaki {

void addStepAt(Session &session, QWidget *parent, int row);
/// `page` names the row that the new page takes.
void addPageAt(Session &session, const Address &page);
void addOptionTo(Session &session, const QString &event);
void addCardAt(Session &session, int card);
void addEndingAt(Session &session, int ending);

void removeOptionFrom(Session &session, const QString &event, int option);
void makeDefaultEnding(Session &session, const Address &ending);
/// Removes a card or an ending.
void removeSectionAt(Session &session, const Address &section);

/// Moves what overflows a page onto the next ones.
void flowPage(Session &session, QWidget *parent, const Address &page);
/// Removes a step or a page.
void removeRow(Session &session, const Address &section, int row);
/// Moves a step, a page or an option.
void moveRow(Session &session, const Address &section, int from, int to);

/// Makes an event or enemy for a link field. With a `prize`, the field is an outcome's prize, and becomes that first.
void askForLinkedFile(Session &session, QWidget *parent, const Address &field, const QString &prize = {});
/// On the wanted step if that has none, and else late in the story.
void askForEvent(Session &session, QWidget *parent, std::optional<int> wanted);
void askForUnlinkedEvent(Session &session, QWidget *parent);
void askForPersonalEvent(Session &session, QWidget *parent, const QString &character);
/// Asks first if the change would undo a part of the plot. False if the author thinks better of it.
bool mayChangePlot(Session &session, const Snapshot &after);
/// Project::edit() after that question.
bool editPlot(Session &session, const QString &title, const Address &address, const Project::Edit &edit);

/// Goes to the main field of a file's first part.
void revealFile(Session &session, const QString &file);
/// Runs an edit that makes files, and goes to the one that it returns.
void addFiles(Session &session, QWidget *parent, const QString &title, const Address &address,
              const std::function<Result<QString>(Snapshot &)> &add);
/// Kind::Unknown gets a pack's title.
QString proposedTitle(Kind kind);
/// Empty if cancelled.
QString askForTitle(QWidget *parent, Kind kind);
void splitEventInTwo(Session &session, QWidget *parent, const QString &event);

} // namespace itomaki
