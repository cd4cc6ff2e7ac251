#include "app/cli/command.h"
#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/disk/loading.h"
#include "core/draft/markdown.h"
#include "core/mod/labels.h"
#include "core/mod/naming.h"
#include "core/page/page.h"
#include "core/safety/saving.h"
#include "core/shipping/update.h"
#include "core/sidecar/comparison.h"
#include "core/sidecar/po.h"
#include "core/text/counting.h"
#include "core/text/csv.h"
#include "core/text/exchange.h"
#include "core/text/script.h"

#include <QDir>
#include <QJsonArray>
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

void printDifferences(const Call &call, const QList<Difference> &differences)
{
    // Scripts rely on these words, so they are not translated.
    const QStringList words{"added", "removed", "moved", "changed"};
    QJsonArray changes;
    for (const Difference &difference : differences) {
        const QString &what = words[int(difference.what)];
        QJsonObject change{{"what", what}, {"id", difference.id}};
        if (!difference.formerId.isEmpty())
            change.insert("from", difference.formerId);
        changes.append(change);
        if (!call.options.isSet("json"))
            call.out << what << ' ' << (difference.formerId.isEmpty() ? QString() : difference.formerId + " -> ")
                     << difference.id << '\n';
    }
    if (call.options.isSet("json"))
        call.out << QString::fromUtf8(QJsonDocument(QJsonObject{{"changes", changes}}).toJson());
}

Result<Exit> runDiff(const Call &call)
{
    const Result<Item> before = loadItem(call.arguments[0]);
    const Result<Item> after = before ? loadItem(call.arguments[1]) : before;
    if (!after)
        return after.error();
    printDifferences(call, differencesBetween(*before, *after));
    return Exit::Done;
}

Result<Exit> runUpdate(const Call &call)
{
    const Result<Item> item = loadItem(call.arguments[0]);
    const Result<Update> update = item ? planUpdate(*item, item->snapshot(), call.arguments[1]) : item.error();
    if (const Status saved = update ? saveChanges(item->snapshot(), update->updated.snapshot()) : update.error();
        !saved)
        return saved.error();
    printDifferences(call, update->differences);
    return Exit::Done;
}

Result<QByteArray> extracted(const Item &item, const QString &suffix)
{
    if (suffix == "po")
        return PoFile::create(itemTitle(item), extractText(item)).bytes();
    if (suffix == "csv")
        return writeCsv(extractText(item));
    if (suffix == "html" || suffix == "htm")
        return pageOfMod(item, {.plays = false});
    if (suffix != "md")
        return Error{Tr::tr("--to takes a name that ends in .po, .csv, .html or .md.")};
    const Result<QString> draft = draftOfMystery(item);
    return draft ? Result<QByteArray>(draft->toUtf8()) : draft.error();
}

Result<Exit> runExtract(const Call &call)
{
    const QString target = call.options.value("to");
    const Result<Item> item = loadItem(call.arguments.first());
    const QString suffix = safeSuffix(target);
    const Result<QByteArray> bytes = item ? extracted(*item, suffix) : item.error();
    if (!bytes)
        return bytes.error();
    if ((suffix == "po" || suffix == "csv") && !call.options.isSet("force")) {
        if (const Status harmless = checkHandoutLosesNothing(target, {}); !harmless)
            return Error{harmless.message() + ' ' + Tr::tr("--force replaces it anyway.")};
    }
    // It may be the writer's own draft.
    if (const Result<QByteArray> old = readFile(target, limits::draftBytes);
        suffix == "md" && !call.options.isSet("force") && QFileInfo::exists(target) && (!old || *old != *bytes))
        return Error{Tr::tr("%1 already exists.").arg(QDir::toNativeSeparators(target)) + ' '
                     + Tr::tr("--force replaces it anyway.")};
    if (const Status written = writeKeepingVersion(target, *bytes); !written)
        return written.error();
    call.out << QDir::toNativeSeparators(target) << '\n';
    return Exit::Done;
}

} // namespace

QList<CliCommand> textCommands()
{
    return {
        {.name = "diff",
         .arguments = {"OLD", "NEW"},
         .summary = Tr::tr("Lists what has been added, removed, moved and changed between two versions of a mod."),
         .options = {QCommandLineOption("json", Tr::tr("Print them as JSON."))},
         .run = runDiff},
        {.name = "update",
         .arguments = {"FILE", "NEW"},
         .summary =
             Tr::tr("Takes in the author's new version, keeps translations and notes, and lists what has changed."),
         .options = {QCommandLineOption("json", Tr::tr("Print them as JSON."))},
         .run = runUpdate},
        {.name = "stats",
         .arguments = {"FILE"},
         .summary = Tr::tr("Counts screens, words and reading time."),
         .options = {QCommandLineOption("json", Tr::tr("Print them as JSON."))},
         .run = runStats},
        {.name = "extract",
         .arguments = {"FILE"},
         .summary = Tr::tr(
             "Writes all text that a player reads, for Poedit, for a spreadsheet, as a proof copy or as a draft."),
         .options = {QCommandLineOption("to", Tr::tr("The file to write."), "NAME.po|NAME.csv|NAME.html|NAME.md"),
                     QCommandLineOption("force",
                                        Tr::tr("Replace a file that has filled-in targets, or another draft."))},
         .requiredOptions = {"to"},
         .run = runExtract},
    };
}

} // namespace itomaki
