#include "core/shipping/steam.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/disk/loading.h"
#include "core/mod/diskpaths.h"
#include "core/schema/schema.h"
#include "core/shipping/steamlist.h"

#include <QDir>
#include <QSettings>

namespace itomaki {
namespace {

constexpr QLatin1String gamesInLibrary("steamapps/common/");
constexpr QLatin1String manifestInLibrary("steamapps/appmanifest_913740.acf");
constexpr QLatin1String workshopInLibrary("steamapps/workshop/content/913740");
constexpr QLatin1String macDataFolder("com.panstasz.wohgame");
constexpr QLatin1String protonPrefixInLibrary("steamapps/compatdata/913740/pfx");

/// Empty if there is nothing. Older libraries spell it `SteamApps`.
QString inLibrary(const QString &library, const QString &path)
{
    const QString found = findOnDisk(library, path);
    return found.isEmpty() ? found : library + '/' + found;
}

QStringList steamFoldersOf(const Computer &computer)
{
    QStringList inHome;
    if (computer.system == System::MacOs) {
        inHome = QStringList{"Library/Application Support/Steam"};
    } else if (computer.system == System::Linux) {
        // The Steam Deck is the first of these, and lists its memory card as a library.
        inHome = QStringList{".local/share/Steam",
                             ".steam/steam",
                             ".steam/root",
                             ".steam/debian-installation",
                             ".var/app/com.valvesoftware.Steam/.local/share/Steam",
                             ".var/app/com.valvesoftware.Steam/data/Steam",
                             "snap/steam/common/.local/share/Steam"};
    }
    QStringList folders = computer.steamFolders;
    for (const QString &folder : std::as_const(inHome))
        folders.append(computer.home + '/' + folder);
    return folders;
}

/// The folders that exist, each once however many links lead to it.
QStringList distinctFolders(const QStringList &folders)
{
    QStringList real;
    for (const QString &folder : folders) {
        if (const QFileInfo info(folder); info.isAbsolute() && info.isDir())
            real.append(info.canonicalFilePath());
    }
    real.removeDuplicates();
#ifdef Q_OS_WIN
    // The registry has Steam's folder in lower case, and Steam's own list does not.
    QSet<QString> seen;
    real.removeIf([&seen](const QString &folder) {
        const qsizetype before = seen.size();
        seen.insert(folder.toLower());
        return seen.size() == before;
    });
#endif
    return real;
}

QStringList librariesOf(const Computer &computer)
{
    QStringList libraries;
    for (const QString &steam : distinctFolders(steamFoldersOf(computer))) {
        for (const QString &list :
             {inLibrary(steam, "steamapps/libraryfolders.vdf"), inLibrary(steam, "config/libraryfolders.vdf")}) {
            if (const Result<QByteArray> bytes = readFile(list, limits::mebibyte))
                libraries += parseSteamList(*bytes);
        }
        libraries.append(steam);
    }
    return distinctFolders(libraries);
}

QString gameAmong(const QStringList &libraries)
{
    // Moving the game leaves its old folder behind if mods are in it, but the manifest moves along.
    QString unlisted;
    for (const QString &library : libraries) {
        const Result<QByteArray> manifest = readFile(inLibrary(library, manifestInLibrary), limits::mebibyte);
        const QString named = manifest ? parseInstallFolder(*manifest) : QString();
        QString game = inLibrary(library, gamesInLibrary + (named.isEmpty() ? QString("WOH") : named));
        if (manifest && QFileInfo(game).isDir())
            return game;
        if (unlisted.isEmpty() && !game.isEmpty() && looksLikeGameFolder(game))
            unlisted = game;
    }
    return unlisted;
}

/// The game makes the folder when it first runs, and so may we. Proton's own folders are left to Proton.
QString dataFolderOf(const Computer &computer, const QString &game, QStringList libraries)
{
    if (computer.system == System::Windows) {
        const QString data = computer.localAppData + "/wohgame";
        return !computer.localAppData.isEmpty() && (!game.isEmpty() || QFileInfo(data).isDir()) ? data : QString();
    }
    // Moving the game may leave an old prefix behind. The Steam Deck keeps it at home for a game on a memory card.
    std::ranges::stable_partition(libraries,
                                  [&game](const QString &library) { return game.startsWith(library + '/'); });
    for (const QString &library : std::as_const(libraries)) {
        if (const QString prefix = inLibrary(library, protonPrefixInLibrary); !prefix.isEmpty())
            return prefix + "/drive_c/users/steamuser/AppData/Local/wohgame";
    }
    return {};
}

} // namespace

QString GameFolders::folderFor(const QString &kindFolder) const
{
    const QString &holder = kindFolder == mysteryFolder ? game : data;
    if (holder.isEmpty())
        return {};
    const QDir top(QDir(holder).absolutePath());
    const QString existing = findOnDisk(top.path(), kindFolder);
    return top.filePath(existing.isEmpty() ? kindFolder : existing);
}

Computer thisComputer()
{
    Computer computer{.home = QDir::homePath()};
#if defined(Q_OS_WIN)
    computer.system = System::Windows;
    computer.localAppData = QDir::fromNativeSeparators(qEnvironmentVariable("LOCALAPPDATA"));
    const QSettings user(R"(HKEY_CURRENT_USER\Software\Valve\Steam)", QSettings::NativeFormat);
    const QSettings machine(R"(HKEY_LOCAL_MACHINE\Software\Valve\Steam)", QSettings::Registry32Format);
    for (const QString &folder : {user.value("SteamPath").toString(), machine.value("InstallPath").toString()})
        computer.steamFolders.append(QDir::fromNativeSeparators(folder));
    if (const QString programs = qEnvironmentVariable("ProgramFiles(x86)"); !programs.isEmpty())
        computer.steamFolders.append(QDir::fromNativeSeparators(programs) + "/Steam");
#elif defined(Q_OS_MACOS)
    computer.system = System::MacOs;
#else
    if (const QString data = qEnvironmentVariable("XDG_DATA_HOME"); !data.isEmpty())
        computer.steamFolders.append(data + "/Steam");
#endif
    return computer;
}

GameFolders findGame(const Computer &computer, const QString &chosen, const QString &chosenData)
{
    QStringList libraries = librariesOf(computer);
    GameFolders gameFolders{gameAmong(libraries)};
    if (computer.system == System::MacOs) {
        const QString support = computer.home + "/Library/Application Support/" + macDataFolder;
        if (!gameFolders.game.isEmpty() || QFileInfo(support).isDir())
            gameFolders.data = gameFolders.game = support;
    }
    if (QFileInfo(chosen).isDir()) {
        gameFolders.game = chosen;
        if (const qsizetype games = chosen.lastIndexOf(gamesInLibrary, -1, Qt::CaseInsensitive); games > 0)
            libraries.append(chosen.first(games - 1));
    }
    if (QFileInfo(chosenData).isDir())
        gameFolders.data = chosenData;
    else if (computer.system != System::MacOs)
        gameFolders.data = dataFolderOf(computer, gameFolders.game, libraries);
    for (QString &library : libraries)
        library = inLibrary(library, workshopInLibrary);
    gameFolders.workshops = distinctFolders(libraries);
    return gameFolders;
}

GameFolders findGame()
{
    return findGame(thisComputer(), gameFolderSetting.get(), dataFolderSetting.get());
}

Result<QString> gameFolderAt(const QString &folder)
{
    if (!QFileInfo(folder).isDir())
        return Error{Tr::tr("There is no folder %1.").arg(QDir::toNativeSeparators(folder))};
    const QFileInfo info(QDir::cleanPath(QDir(folder).absolutePath()));
    const bool oneTooDeep = info.fileName().toLower() == QLatin1String("mystery") && !looksLikeGameFolder(folder)
        && findOnDisk(folder, "mystery").isEmpty();
    return oneTooDeep ? info.path() : info.filePath();
}

Result<QString> dataFolderAt(const QString &folder)
{
    if (!QFileInfo(folder).isDir())
        return Error{Tr::tr("There is no folder %1.").arg(QDir::toNativeSeparators(folder))};
    const QFileInfo info(QDir::cleanPath(QDir(folder).absolutePath()));
    return isKindFolder(info.fileName()) && !isPackFolder(folder) ? info.path() : info.filePath();
}

bool looksLikeGameFolder(const QString &folder)
{
    return QDir(folder).dirName() == macDataFolder
        || !QDir(folder).entryList({"worldofhorror.exe", "data.win", "*.app"}, QDir::AllEntries).isEmpty();
}

bool looksLikeDataFolder(const QString &folder)
{
    return QDir(folder).dirName().endsWith(QLatin1String("wohgame"), Qt::CaseInsensitive);
}

QString gameIsNotIn(const QString &folder)
{
    return Tr::tr("There is no worldofhorror.exe in %1, so the game would not load a mystery from there. Its folder is "
                  "usually called WOH.")
        .arg(QDir::toNativeSeparators(folder));
}

} // namespace itomaki
