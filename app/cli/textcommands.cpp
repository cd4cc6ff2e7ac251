#include "app/cli/command.h"
#include "core/base/tr.h"
#include "core/images/palette.h"
#include "core/project/labels.h"
#include "core/project/loading.h"
#include "core/project/naming.h"
#include "core/safety/saving.h"
#include "core/shipping/steam.h"
#include "core/text/counting.h"
#include "core/text/csv.h"
#include "core/text/exchange.h"
#include "core/text/po.h"
#include "core/text/proof.h"
#include "core/text/script.h"
#include "core/text/translation.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace itomaki {
namespace {

Result<Exit> runStats(const Call &call)
{
    const Result<Item> item = loadItem(call.arguments.first());
    if (!item)
        return item.error();
    const TextCount count = countText(item->snapshot(), scriptOf(*item));
    const int screens = int(playedScreens(Storyboard(*item)).size());
    const QJsonObject json{{"words", count.words},
                           {"characters", count.characters},
                           {"screens", screens},
                           {"minutes", qRound(count.minutes() * 10) / 10.0}};
    if (call.options.isSet("json"))
        call.out << QString::fromUtf8(QJsonDocument(json).toJson());
    else
        call.out << Tr::tr("%n screen(s)", nullptr, screens) << ", " << count.label() << '\n';
    return Exit::Done;
}

Result<QByteArray> extracted(const Item &item, const QString &suffix)
{
    if (suffix == "po")
        return PoFile::create(itemTitle(item), extractText(item)).bytes();
    if (suffix == "csv")
        return writeCsv(extractText(item));
    if (suffix == "html" || suffix == "htm")
        return proofCopy(item, defaultPalette());
    return Error{Tr::tr("--to takes a name that ends in .po, .csv or .html.")};
}

Result<Exit> runExtract(const Call &call)
{
    const QString target = call.options.value("to");
    const Result<Item> item = loadItem(call.arguments.first());
    const Result<QByteArray> bytes = item ? extracted(*item, safeSuffix(target)) : item.error();
    if (const Status written = bytes ? writeKeepingVersion(target, *bytes, call.warnWithoutVersion()) : bytes.error();
        !written)
        return written.error();
    call.out << QDir::toNativeSeparators(target) << '\n';
    return Exit::Done;
}

Status respell(const Call &call, Snapshot &snapshot, const QString &itemFile)
{
    const QString language = call.options.value("language");
    if (!findChoice(gameLanguages(), language)) {
        QStringList codes;
        std::ranges::transform(gameLanguages(), std::back_inserter(codes), &Choice::value);
        return Error{Tr::tr("--language takes one of %1.").arg(codes.join(", "))};
    }
    const Result<GameText> game = call.options.isSet("game") ? gameTextFor(call) : GameText::read(findGame().game);
    if (!game)
        return game.error();
    const QList<Address> unspelt = respellNames(snapshot, itemFile, *game, language.toLower());
    if (!unspelt.isEmpty())
        call.err << unspeltNamesAdvice(*game, language.toLower()) << '\n';
    for (const Address &field : unspelt)
        call.err << "  " << addressLabel(snapshot, field) << ": " << snapshot.value(field) << '\n';
    return {};
}

Result<Exit> runMerge(const Call &call)
{
    const Result<Item> item = loadItem(call.arguments[0]);
    const Result<TextTable> table = item ? readTextTable(call.arguments[1]) : item.error();
    if (!table)
        return table.error();
    const MergePlan plan = planMerge(*item, *table);
    Snapshot merged = item->snapshot();
    applyRevisions(merged, plan.revisions);
    if (const Status respelt = call.options.isSet("language") ? respell(call, merged, item->file()) : Status();
        !respelt)
        return respelt.error();
    for (const SkippedRow &skip : plan.skipped) {
        call.err << QDir::toNativeSeparators(call.arguments[1]) << ':' << skip.row.line << ": "
                 << Tr::tr("Skipped %1. %2").arg(skip.row.id.simplified(), skip.reason) << '\n';
    }

    for (const Revision &revision : plan.revisions) {
        if (plan.altered.contains(revision.field))
            call.err << addressLabel(merged, revision.field) << ": " << alterationNote() << '\n';
    }

    if (call.options.isSet("out")) {
        if (Result<Exit> exported = exportItem({merged, item->file()}, call.options.value("out"), call);
            !exported || *exported != Exit::Done)
            return exported;
    } else if (const Status saved = saveChanges(item->snapshot(), merged, call.warnWithoutVersion()); !saved) {
        return saved.error();
    } else if (!plan.revisions.isEmpty() && languageOfTargets(*item, *table, call.arguments[1]) != QString()) {
        call.err << Tr::tr("That looks like a translation, and has replaced the mod's own text, which is kept under "
                           "Earlier Versions. --out makes a translated copy instead.")
                 << '\n';
    }
    noteConversions(call, item->snapshot(), merged);
    call.out << Tr::tr("Merged %n text(s).", nullptr, int(plan.revisions.size())) << '\n';
    return plan.skipped.isEmpty() ? Exit::Done : Exit::ModHasErrors;
}

} // namespace

QList<CliCommand> textCommands()
{
    return {
        {.name = "stats",
         .arguments = {"FILE"},
         .summary = Tr::tr("Counts screens, words and reading time."),
         .options = {QCommandLineOption("json", Tr::tr("Print them as JSON."))},
         .run = runStats},
        {.name = "extract",
         .arguments = {"FILE"},
         .summary = Tr::tr("Writes all text that a player reads, for Poedit, for a spreadsheet, or as a proof copy."),
         .options = {QCommandLineOption("to", Tr::tr("The file to write."), "NAME.po|NAME.csv|NAME.html")},
         .requiredOptions = {"to"},
         .run = runExtract},
        {.name = "merge",
         .arguments = {"FILE", "FROM"},
         .summary = Tr::tr("Takes the filled-in targets of a .po or .csv. Exits with 1 if it had to skip a row."),
         .options = {QCommandLineOption("out", Tr::tr("Export the result there, and leave the mod as it is."), "DIR"),
                     QCommandLineOption(
                         "language", Tr::tr("Also respell the game's names as in this language of the game."), "CODE"),
                     QCommandLineOption("game", Tr::tr("The game's own folder; found through Steam when left out."),
                                        "DIR"),
                     QCommandLineOption("force", Tr::tr("Go ahead even if the mod has errors."))},
         .run = runMerge},
    };
}

} // namespace itomaki
