#pragma once

#include "core/base/result.h"
#include "core/base/setting.h"

#include <QStringList>

namespace itomaki {

enum class System { Windows, Linux, MacOs };

/// What the search needs to know of a computer, so that tests can make one up.
struct Computer
{
    System system = System::Linux;
    QString home;
    QStringList steamFolders; ///< Those that the registry or the environment names.
    QString localAppData;     ///< On Windows.
};

struct GameFolders
{
    QString game;          ///< The folder that holds `mystery`; empty if the game was not found.
    QStringList workshops; ///< Each holds one folder for every Workshop subscription.
    QString data;          ///< The folder that holds `custom` and `character`; empty if it was not found.

    /// One of those three, spelt as it is on disk. Empty if the folder that holds it is not known.
    QString folderFor(const QString &kindFolder) const;
};

Computer thisComputer();

/// Looks through all of Steam's libraries. A `chosen` folder that exists is taken for the game's.
GameFolders findGame(const Computer &computer, const QString &chosen = {}, const QString &chosenData = {});
/// On this computer, and with the author's choice.
GameFolders findGame();

/// The game's folder, from a pointer to it or to its `mystery` folder.
Result<QString> gameFolderAt(const QString &folder);
/// The data folder, given that or its `custom` or `character`.
Result<QString> dataFolderAt(const QString &folder);
/// Whether the game itself is there. A `mystery` folder is no proof: its examples and its leftovers have one too.
bool looksLikeGameFolder(const QString &folder);

bool looksLikeDataFolder(const QString &folder);
/// What to tell an author who points to a folder without the game.
QString gameIsNotIn(const QString &folder);

/// The folders that the author has pointed to; empty to have them looked for.
inline const Setting<QString> gameFolderSetting{"game/folder"};
inline const Setting<QString> dataFolderSetting{"game/data"};

} // namespace itomaki
