#include "app/cli/command.h"
#include "core/disk/loading.h"
#include "core/mod/labels.h"
#include "core/screens/storyboard.h"
#include "core/shipping/export.h"
#include "core/shipping/install.h"
#include "core/shipping/steam.h"
#include "core/shipping/unpacking.h"
#include "core/sidecar/translation.h"
#include "core/text/languages.h"

#include <QDir>

namespace itomaki {
namespace {

Result<Item> loadForShipping(const Call &call)
{
    Result<Item> mod = inChosenLanguage(call, loadItem(call.arguments.first()));
    if (const Result<QList<GameFile>> files = mod ? shippedFiles(*mod) : mod.error(); !files)
        return files.error();
    return mod;
}

/// Fails if a folder that the mod needs is neither named nor found.
Result<GameFolders> gameFoldersFor(const Call &call, const Item &mod)
{
    const Result<QString> game =
        call.options.isSet("game") ? gameFolderAt(call.options.value("game")) : gameFolderSetting.get();
    const Result<QString> data =
        call.options.isSet("data") ? dataFolderAt(call.options.value("data")) : dataFolderSetting.get();
    if (!game || !data)
        return (game ? data : game).error();
    const GameFolders gameFolders = foldersFor(mod, findGame(thisComputer(), *game, *data));
    for (const QString &kindFolder : kindFoldersOf(mod)) {
        if (gameFolders.folderFor(kindFolder).isEmpty())
            return Error{goesIntoGameFolder(mod, kindFolder)
                             ? Tr::tr("World of Horror was not found through Steam. Name its folder with --game DIR.")
                             : Tr::tr("The game's data folder was not found. Start the game once, or name the folder "
                                      "with --data DIR.")};
    }
    return gameFolders;
}

/// `sentence` has %1 for the file.
void printEachFile(const Call &call, const QString &sentence, const QStringList &paths)
{
    for (const QString &path : paths)
        call.out << sentence.arg(QDir::toNativeSeparators(path)) << '\n';
}

void printKeptFiles(const Call &call, const Installation &plan)
{
    printEachFile(call, Tr::tr("Kept %1, which another mod uses."), plan.shared);
    printEachFile(call, Tr::tr("Kept %1, which may be the only copy."), plan.leftAlone);
    if (plan.needsConsent())
        call.out << Tr::tr("What was there before is under File > History > Earlier Versions of Files in the editor.")
                 << '\n';
}

Result<Exit> runExport(const Call &call)
{
    const Result<Item> mod = loadForShipping(call);
    if (!mod)
        return mod.error();
    return exportItem(*mod, call.options.value("to"), call);
}

Error consentMissing(const Installation &plan, const QString &option)
{
    if (!plan.namesakes.isEmpty())
        return {Tr::tr("Another mod, “%1”, is installed under the same file name. Rename yours, or overwrite that one "
                       "with --replace.")
                    .arg(plan.namesakes.join(u"”, “"))};
    if (!plan.changed.isEmpty())
        return {Tr::tr("These files were changed in the game's folder after they were installed: %1. %2 goes ahead, "
                       "and keeps them as earlier versions.")
                    .arg(QDir::toNativeSeparators(plan.changed.join(", ")), option)};
    return {Tr::tr("Different files are in the way in the game's folder: %1. --replace overwrites them.")
                .arg(QDir::toNativeSeparators(plan.strangers.join(", ")))};
}

Result<Exit> runInstall(const Call &call)
{
    const Result<Item> mod = loadForShipping(call);
    const Result<GameFolders> game = mod ? gameFoldersFor(call, *mod) : mod.error();
    if (!game)
        return game.error();
    if (isBlockedByErrors(*mod, call))
        return Exit::ModHasErrors;
    const Result<Installation> plan = planInstall(*mod, *game);
    if (plan && plan->inPlace && call.options.isSet("language"))
        return translationInPlaceError();
    if (plan && plan->needsConsent() && !call.options.isSet("replace"))
        return consentMissing(*plan, "--replace");
    if (const Status done = plan ? carryOut(*mod, *plan) : plan.error(); !done)
        return done.error();

    if (kindFoldersOf(*mod).contains(mysteryFolder) && !looksLikeGameFolder(game->game))
        call.err << gameIsNotIn(game->game) << '\n';
    if (!plan->notLoaded.isEmpty())
        call.err << notLoadedWarning(*plan) << '\n';
    if (const QString warning = tooManyMysteriesWarning(*plan); !warning.isEmpty())
        call.err << warning << '\n';
    printEachFile(call, Tr::tr("Removed %1, which is no longer used."), plan->removals());
    printKeptFiles(call, *plan);
    const QString outcome = plan->inPlace ? Tr::tr("Nothing to copy: the mod is kept in %1")
                                          : Tr::tr("Installed %n file(s) in %1", nullptr, int(plan->fileCount()));
    call.out << outcome.arg(plan->folderList()) << '\n';
    return Exit::Done;
}

Result<Exit> runUninstall(const Call &call)
{
    const Result<Item> mod = loadItem(call.arguments.first());
    const Result<GameFolders> game = mod ? gameFoldersFor(call, *mod) : mod.error();
    const Result<Installation> plan = game
        ? planUninstallIn(translationFor(call.options.value("language"), languagesOf(*mod)), *mod, *game)
        : game.error();
    if (plan && plan->needsConsent() && !call.options.isSet("force"))
        return consentMissing(*plan, "--force");
    if (const Status done = plan ? carryOut(*mod, *plan) : plan.error(); !done)
        return done.error();
    printKeptFiles(call, *plan);
    call.out << Tr::tr("Removed %n file(s) from %1", nullptr, int(plan->removals().size())).arg(plan->folderList())
             << '\n';
    for (const Item &former : plan->formerMods)
        call.out << Tr::tr("It had replaced “%1”. To get that back, install %2")
                        .arg(itemTitle(former), QDir::toNativeSeparators(former.diskPath()))
                 << '\n';
    return Exit::Done;
}

Result<Exit> runUnpack(const Call &call)
{
    const Result<QStringList> mods = unpackZip(call.arguments.first(), call.options.value("to"));
    if (!mods)
        return mods.error();
    printEachFile(call, "%1", *mods);
    return Exit::Done;
}

} // namespace

void noteStandIns(const Item &mod, const Call &call)
{
    if (const int count = int(standInsOf(mod.snapshot(), Storyboard(mod)).size()))
        call.err << Tr::tr("%n text(s) or picture(s) are still stand-ins. The command check lists them.", nullptr,
                           count)
                 << '\n';
}

bool isBlockedByErrors(const Item &mod, const Call &call)
{
    noteStandIns(mod, call);
    int errors = 0;
    for (const Problem &problem : shippedProblems(mod)) {
        const bool isError = problem.severity == Severity::Error;
        if (isError && call.options.isSet("force"))
            continue;
        errors += isError;
        call.err << QDir::toNativeSeparators(mod.snapshot().diskPath(problem.address.file));
        if (problem.line > 0)
            call.err << ':' << problem.line;
        call.err << (isError ? ": error: " : ": warning: ") << problem.message << " [" << problem.code << "]\n";
    }
    if (errors > 0)
        call.err << Tr::tr("Nothing was written: the mod has %n error(s). --force goes ahead anyway.", nullptr, errors)
                 << '\n';
    return errors > 0;
}

Result<Exit> exportItem(const Item &mod, const QString &target, const Call &call)
{
    if (isBlockedByErrors(mod, call))
        return Exit::ModHasErrors;
    const auto exported = [&call](qsizetype count, const QString &kindFolder) {
        call.out << Tr::tr("Exported %n file(s) to %1", nullptr, int(count)).arg(QDir::toNativeSeparators(kindFolder))
                 << '\n';
        return Exit::Done;
    };
    if (target.endsWith(".zip", Qt::CaseInsensitive)) {
        const Result<qsizetype> count = exportZip(mod, target);
        if (!count)
            return count.error();
        return exported(*count, target);
    }
    const Result<Delivery> plan = planExport(mod, target);
    if (const Status done = plan ? deliver(*plan) : plan.error(); !done)
        return done.error();
    printEachFile(call, Tr::tr("Replaced %1"), plan->replaced);
    return exported(plan->fileCount, plan->folder);
}

QList<CliCommand> shippingCommands()
{
    const QCommandLineOption to(
        "to", Tr::tr("The folder to put mystery, custom and character in, or the zip to write."), "DIR|NAME.zip");
    const QCommandLineOption force("force", Tr::tr("Go ahead even if the mod has errors."));
    const QCommandLineOption game("game", Tr::tr("The game's own folder; found through Steam when left out."), "DIR");
    const QCommandLineOption replace("replace",
                                     Tr::tr("Overwrite another mod of the same file name, files that belong to no mod, "
                                            "and files that were changed after they were installed."));
    const QCommandLineOption data(
        "data", Tr::tr("The folder that holds custom and character; found by itself when left out."), "DIR");
    return {
        {.name = "export",
         .arguments = {"FILE"},
         .summary = Tr::tr("Writes the mod and exactly the files that it refers to, to a folder or a zip."),
         .options = QList{to, force} + editionOptions(),
         .requiredOptions = {"to"},
         .run = runExport},
        {.name = "unpack",
         .arguments = {"ZIP"},
         .summary = Tr::tr("Unpacks a zip into a new folder, and prints the mods that it holds."),
         .options = {QCommandLineOption("to", Tr::tr("Where to make that folder."), "DIR")},
         .requiredOptions = {"to"},
         .run = runUnpack},
        {.name = "install",
         .arguments = {"FILE"},
         .summary = Tr::tr("Puts the mod into the game, or updates it there."),
         .options = QList{game, data, force, replace} + editionOptions(),
         .run = runInstall},
        {.name = "uninstall",
         .arguments = {"FILE"},
         .summary = Tr::tr("Takes the mod out of the game."),
         .options = {game, data,
                     QCommandLineOption("force",
                                        Tr::tr("Also remove files that were changed after they were installed.")),
                     languageOption()},
         .run = runUninstall},
    };
}

} // namespace itomaki
