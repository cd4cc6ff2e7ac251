#pragma once

#include <QString>
#include <QStringList>

class QWidget;

/// The questions and messages that exporting, installing and the library have in common.
namespace itomaki {

class Session;

/// Asks before something that cannot be undone. Cancel is the default.
bool confirmLoss(QWidget *parent, const QString &question, const QString &details, const QString &answer);

/// Says that work is done, and offers to show the folder.
void announce(QWidget *parent, const QString &message, const QString &folder);

/// The folder that was last chosen for a `purpose`, else the author's documents.
QString lastFolder(const QString &purpose);
void setLastFolder(const QString &purpose, const QString &folder);
/// Empty if cancelled.
QString chooseFolder(QWidget *parent, const QString &title, const QString &purpose);

/// For a folder of that name in the one that is chosen. Who picks that folder itself gets no second one inside it.
QString chooseFolderFor(QWidget *parent, const QString &title, const QString &purpose, const QString &name);

/// Lets the author point to the game's folder, and remembers it. Empty if cancelled.
QString pointToGame(QWidget *parent);
/// Lets the author point to the folder that holds `custom` and `character`.
QString pointToData(QWidget *parent);

} // namespace itomaki
