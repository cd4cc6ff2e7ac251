#include "app/commands/installing.h"

#include "app/dialogs/prompts.h"
#include "app/widgets/plaintext.h"
#include "app/work/modaltask.h"
#include "core/mod/labels.h"
#include "core/shipping/export.h"
#include "core/shipping/install.h"
#include "core/shipping/steam.h"

#include <QDir>

namespace itomaki {
namespace {

QString askWhereGameIs(Workbench &bench)
{
    const int answer = ask(&bench, Tr::tr("World of Horror was not found through Steam."),
                           Tr::tr("If it is on this computer, point to its folder; you only have to do that once. In "
                                  "Steam, right-click the game and choose Manage, then Browse local files, to see it."),
                           {Tr::tr("Point to the Game...")});
    return answer == 0 ? pointToGame(&bench) : QString();
}

QString askWhereDataIs(Workbench &bench)
{
    const int answer =
        ask(&bench, Tr::tr("The game's data folder was not found."),
            Tr::tr("Events, enemies and characters go there, and the game makes it when it first starts. It is called "
                   "wohgame, and on Windows it lies in %1.")
                .arg(u"%LOCALAPPDATA%"),
            {Tr::tr("Point to the Data Folder...")});
    return answer == 0 ? pointToData(&bench) : QString();
}

/// Empty if the author gives up on a folder that the mod needs.
std::optional<GameFolders> gameFoldersOrAsk(Workbench &bench, const Item &mod)
{
    for (const QString &kindFolder : kindFoldersOf(mod)) {
        if (foldersFor(mod, findGame()).folderFor(kindFolder).isEmpty()
            && (goesIntoGameFolder(mod, kindFolder) ? askWhereGameIs : askWhereDataIs)(bench).isEmpty())
            return std::nullopt;
    }
    return findGame();
}

QString changedFilesNote(const Installation &plan)
{
    return Tr::tr("These were changed in the game's folder after you installed them. File > History will have them, "
                  "under Earlier Versions of Files:")
        + '\n' + shortList(plan.changed);
}

bool mayOverwrite(Workbench &bench, const Installation &plan)
{
    constexpr int mostNamed = 5;
    if (!plan.notLoaded.isEmpty()
        && ask(&bench, Tr::tr("The game has more characters than it can load."), notLoadedWarning(plan),
               {Tr::tr("Install Anyway")})
            != 0)
        return false;
    if (!plan.namesakes.isEmpty()
        && !confirmLoss(
            &bench, Tr::tr("Replace the installed mod “%1”?").arg(plan.namesakes.mid(0, mostNamed).join(u"”, “")),
            Tr::tr(
                "Its file is called %1 too, and nothing shows that it is a version of yours. Uninstalling yours offers "
                "it back. To have both in the game, cancel and rename your file.")
                .arg(plan.namesakeFiles.join(", ").left(excerptLength)),
            Tr::tr("Replace")))
        return false;
    if (plan.namesakes.isEmpty() && !plan.changed.isEmpty()
        && !confirmLoss(&bench, Tr::tr("Replace %n file(s) in the game's folder?", nullptr, int(plan.changed.size())),
                        changedFilesNote(plan), Tr::tr("Replace")))
        return false;
    return plan.strangers.isEmpty()
        || confirmLoss(&bench, Tr::tr("Replace %n file(s) in the game's folder?", nullptr, int(plan.strangers.size())),
                       Tr::tr("No installed mod uses them, but they differ from yours:") + '\n'
                           + shortList(plan.strangers),
                       Tr::tr("Replace"));
}

/// Empty, or paragraphs to go after another.
QString keptFilesNote(const Installation &plan)
{
    QString note;
    if (!plan.shared.isEmpty())
        note += "\n\n" + Tr::tr("Kept, because another mod uses them:") + '\n' + shortList(plan.shared);
    if (!plan.leftAlone.isEmpty())
        note += "\n\n" + Tr::tr("Kept, because they may be the only copies:") + '\n' + shortList(plan.leftAlone);
    return note;
}

QString installedMessage(const Item &mod, const Installation &plan)
{
    const QString title = itemTitle(mod);
    if (plan.inPlace)
        return Tr::tr("“%1” is kept in the game's own folder, so there is nothing to install. The game reads "
                      "whatever you save.")
            .arg(title);
    return (plan.isUpdate ? Tr::tr("“%1” is up to date in the game.") : Tr::tr("“%1” is installed.")).arg(title)
        + "\n\n" + Tr::tr("%n file(s) are in place in %1", nullptr, int(plan.fileCount())).arg(plan.folderList())
        + "\n\n"
        + (plan.deliveries.value(mysteryFolder).fileCount > 0
               ? (Tr::tr("Start a new playthrough to try it.") + ' ' + tooManyMysteriesWarning(plan)).trimmed()
               : Tr::tr("Start the game anew, and then a new playthrough, to try it."))
        + keptFilesNote(plan);
}

} // namespace

std::optional<Installation> putIntoGame(Workbench &bench, const Item &mod, const QString &savedFile, bool isTranslated)
{
    const std::optional<GameFolders> game = gameFoldersOrAsk(bench, mod);
    if (!game)
        return std::nullopt;
    const ModalTask task{&bench, Tr::tr("Installing..."), Tr::tr("The mod was not installed.")};
    const auto plan = task.read([=](const Progress &progress) -> Result<Installation> {
        Result<Installation> planned = planInstall(mod, *game, progress, savedFile);
        return planned && planned->inPlace && isTranslated ? translationInPlaceError() : planned;
    });
    if (plan && mayOverwrite(bench, *plan)
        && task.write([&](const Progress &progress) { return carryOut(mod, *plan, progress); }))
        return *plan;
    return std::nullopt;
}

void installInGame(Workbench &bench, const Item &mod, const QString &savedFile, bool isTranslated)
{
    if (const std::optional<Installation> plan = putIntoGame(bench, mod, savedFile, isTranslated))
        announce(&bench, installedMessage(mod, *plan), plan->folders().value(0));
}

void uninstallFromGame(Workbench &bench, const Item &mod, const QString &savedFile, const QString &language)
{
    const std::optional<GameFolders> game = gameFoldersOrAsk(bench, mod);
    if (!game)
        return;
    const ModalTask task{&bench, Tr::tr("Uninstalling..."), Tr::tr("Nothing was uninstalled.")};
    const auto plan =
        task.read([=](const Progress &progress) { return planUninstallIn(language, mod, *game, progress, savedFile); });
    if (!plan)
        return;
    const QString title = itemTitle(mod);
    QString details =
        Tr::tr("This deletes %n file(s) from %1.", nullptr, int(plan->removals().size())).arg(plan->folderList());
    if (!savedFile.isEmpty())
        details += ' ' + Tr::tr("The copy that you are editing stays.");
    if (!plan->changed.isEmpty())
        details += "\n\n" + changedFilesNote(*plan);
    if (!confirmLoss(&bench, Tr::tr("Take “%1” out of the game?").arg(title), details + keptFilesNote(*plan),
                     Tr::tr("Uninstall"))
        || !task.write([&](const Progress &progress) { return carryOut(mod, *plan, progress); }))
        return;
    bench.session().notify(Tr::tr("“%1” is uninstalled.").arg(title));
    for (const Item &former : plan->formerMods) {
        if (ask(&bench, Tr::tr("Put “%1” back into the game?").arg(itemTitle(former)),
                Tr::tr("It was there before, under the same file name."), {Tr::tr("&Put It Back")})
            == 0)
            installInGame(bench, former);
    }
}

} // namespace itomaki
