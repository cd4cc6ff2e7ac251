#include "app/cli/command.h"
#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/disk/loading.h"
#include "core/draft/markdown.h"
#include "core/images/palette.h"
#include "core/ito/codepage.h"
#include "core/mod/labels.h"
#include "core/mod/naming.h"
#include "core/page/comments.h"
#include "core/page/page.h"
#include "core/safety/saving.h"
#include "core/shipping/steam.h"
#include "core/shipping/update.h"
#include "core/sidecar/comparison.h"
#include "core/sidecar/fieldids.h"
#include "core/sidecar/po.h"
#include "core/sidecar/translation.h"
#include "core/text/counting.h"
#include "core/text/csv.h"
#include "core/text/exchange.h"
#include "core/text/languages.h"
#include "core/text/merging.h"
#include "core/text/revision.h"
#include "core/text/script.h"
#include "core/text/translateditem.h"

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

void listUnspelt(const Call &call, const Snapshot &snapshot, const QList<Address> &fields, const QString &advice)
{
    if (!fields.isEmpty())
        call.err << advice << '\n';
    for (const Address &field : fields)
        call.err << "  " << addressLabel(snapshot, field) << ": " << snapshot.value(field) << '\n';
}

Result<GameText> gameTextForRespelling(const Call &call)
{
    return call.options.optionNames().contains("game") ? gameTextFor(call) : GameText::read(findGame().game);
}

Status respell(const Call &call, Snapshot &snapshot, const QString &itemFile)
{
    const QString language = call.options.value("language");
    if (!findChoice(gameLanguages(), language)) {
        QStringList codes;
        std::ranges::transform(gameLanguages(), std::back_inserter(codes), &Choice::value);
        return Error{Tr::tr("--language takes one of %1.").arg(codes.join(", "))};
    }
    const Result<GameText> game = gameTextForRespelling(call);
    if (!game)
        return game.error();
    const QList<Address> unspelt = respellNames(snapshot, itemFile, *game, language.toLower());
    listUnspelt(call, snapshot, unspelt, unspeltNamesAdvice(*game, language.toLower()));
    return ok();
}

/// What `--into` and `--encoding` say of the file, or else its name.
Result<TextOrigin> originOf(const Call &call, const Item &item)
{
    const QString into = call.options.value("into");
    const QString encoding = call.options.value("encoding");
    TextOrigin origin{codePageNamed(encoding), languageInName(item, call.arguments[1])};
    if (call.options.isSet("encoding") && origin.codePage == 0
        && !QStringConverter::encodingForName(qPrintable(encoding)))
        return Error{
            Tr::tr("--encoding takes a name such as windows-1250, ISO-8859-2, Shift_JIS, GBK, Big5 or EUC-KR.")};
    if (!call.options.isSet("into") || into == "own")
        return origin;
    const QStringList begun = languagesOf(item);
    origin.language = translationFor(QString(into).replace('-', '_'), begun);
    // Three letters would be one of the game's codes, which are for --language.
    if (!begun.contains(origin.language)
        && (origin.language.size() == 3 || QLocale(origin.language).language() == QLocale::C))
        return Error{Tr::tr("--into takes own, or a language's code such as es, pt_BR or zh_CN.")};
    return origin;
}

/// The translation in the sidecar that the targets go into; null for the mod's own text, or that of its export.
Result<std::optional<Translation>> destinationOf(const Call &call, const Item &item, const TextTable &table,
                                                 const TextOrigin &origin)
{
    if (call.options.isSet("out") || call.options.value("into") == "own")
        return {std::nullopt};
    const std::optional<QString> language =
        call.options.isSet("into") ? origin.language : languageOfTargets(item, table, call.arguments[1]);
    if (!language)
        return Error{
            Tr::tr("Nothing was merged: the targets do not read as corrections, and the file names no language. "
                   "Use --into own to replace the mod's own text, or a language's code, as in --into es.")};
    if (language->isEmpty())
        return {std::nullopt};
    const Result<Translation> translation = Translation::read(item, *language);
    if (!translation)
        return translation.error();
    return {*translation};
}

Status applyPlan(const Call &call, Snapshot &snapshot, const QString &itemFile, const MergePlan &plan,
                 const std::optional<Translation> &translation, const QString &translator)
{
    const bool respells = call.options.isSet("language");
    if (translation && respells)
        return Error{Tr::tr("Nothing was merged: --language would respell the names in the mod's own text. Add --out "
                            "or --into own, or leave it out.")};
    if (Status noted = keepAsNotes(snapshot, itemFile, plan.remarks); !noted)
        return noted;
    if (translation)
        return mergeInto(*translation, snapshot, itemFile, plan.revisions, translator);
    applyRevisions(snapshot, plan.revisions);
    return respells ? respell(call, snapshot, itemFile) : ok();
}

/// Takes out the revisions that nobody has asked for, and says so. Returns how many.
qsizetype leaveOutDoubtful(const Call &call, const Item &item, MergePlan &plan)
{
    if (call.options.isSet("force") || call.options.isSet("out") || call.options.value("into") == "own")
        return 0;
    return plan.revisions.removeIf([&](const Revision &revision) {
        if (plan.doubts.contains(revision.field))
            call.err << Tr::tr("Skipped %1. %2").arg(FieldIds(item).idOf(revision.field), plan.doubts[revision.field])
                     << ' ' << Tr::tr("--force takes it anyway.") << '\n';
        return plan.doubts.contains(revision.field);
    });
}

Result<Exit> mergeComments(const Call &call, const Item &item, const QString &text)
{
    const Result<ReadersComments> comments = readComments(text);
    if (call.options.isSet("out"))
        return Error{Tr::tr("Comments become notes of the mod itself, so --out does not go with them.")};
    if (comments && !comments->areAbout(item) && !call.options.isSet("force"))
        return Error{Tr::tr("They were written on “%1”.").arg(comments->title.left(excerptLength)) + ' '
                     + Tr::tr("Nothing was taken in.")};
    Snapshot merged = item.snapshot();
    const Result<QList<Address>> notes = comments ? addComments(merged, item.file(), *comments) : comments.error();
    if (const Status saved = notes ? saveChanges(item.snapshot(), merged) : notes.error(); !saved)
        return saved.error();
    call.out << Tr::tr("Took in %n new comment(s) as notes.", nullptr, int(notes->size())) << '\n';
    return Exit::Done;
}

Result<Exit> runMerge(const Call &call)
{
    const Result<Item> item = loadItem(call.arguments[0]);
    if (const Result<QByteArray> bytes = readFile(call.arguments[1], limits::textFileBytes); item && bytes) {
        if (const QString text = decodeText(*bytes); holdsComments(text) || isCommentsFile(call.arguments[1]))
            return mergeComments(call, *item, text);
    }
    const Result<TextOrigin> origin = item ? originOf(call, *item) : item.error();
    const Result<TextTable> table = origin ? readTextTable(call.arguments[1], *origin) : origin.error();
    const auto destination = table ? destinationOf(call, *item, *table, *origin) : table.error();
    if (!destination)
        return destination.error();
    const std::optional<Translation> &translation = *destination;
    MergePlan plan = planMerge(*item, *table, translation ? &*translation : nullptr);
    const qsizetype leftOut = leaveOutDoubtful(call, *item, plan);
    Snapshot merged = item->snapshot();
    if (const Status applied = applyPlan(call, merged, item->file(), plan, translation, table->translator); !applied)
        return applied.error();
    for (const SkippedRow &skip : plan.skipped) {
        call.err << QDir::toNativeSeparators(call.arguments[1]) << ':' << skip.row.line << ": "
                 << Tr::tr("Skipped %1. %2").arg(skip.row.id.simplified(), skip.reason) << '\n';
    }

    for (const Remark &remark : std::as_const(plan.remarks))
        call.err << addressLabel(merged, remark.field) << ": " << Tr::tr("Remark: %1").arg(remark.text.simplified())
                 << '\n';
    for (const Revision &revision : std::as_const(plan.revisions)) {
        if (revision.isDraft)
            call.err << addressLabel(merged, revision.field) << ": " << draftNote() << '\n';
        if (plan.altered.contains(revision.field))
            call.err << addressLabel(merged, revision.field) << ": " << alterationNote() << '\n';
    }

    if (call.options.isSet("out")) {
        if (Result<Exit> exported = exportItem({merged, item->file()}, call.options.value("out"), call);
            !exported || *exported != Exit::Done)
            return exported;
    } else if (const Status saved = saveChanges(item->snapshot(), merged); !saved) {
        return saved.error();
    }
    noteConversions(call, item->snapshot(), merged);
    const int count = int(plan.revisions.size());
    call.out << (translation ? Tr::tr("Merged %n text(s) into the translation into %1.", nullptr, count)
                                   .arg(languageName(translation->language()))
                             : Tr::tr("Merged %n text(s).", nullptr, count))
             << '\n';
    return plan.skipped.isEmpty() && leftOut == 0 ? Exit::Done : Exit::ModHasErrors;
}

} // namespace

QCommandLineOption languageOption()
{
    return {"language", Tr::tr("Use this translation of the mod, such as es."), "CODE"};
}

QList<QCommandLineOption> editionOptions()
{
    return {languageOption(),
            {"translator", Tr::tr("Whom the translation credits; by its file when left out."), "NAME"},
            {"beside", Tr::tr("Give the translation file names of its own, so that the original can stay.")}};
}

QString chosenLanguageOf(const Call &call, const Item &item)
{
    return call.options.isSet("language") ? translationFor(call.options.value("language"), languagesOf(item))
                                          : QString();
}

Result<Item> inChosenLanguage(const Call &call, const Result<Item> &item, bool mayStandBeside)
{
    const QStringList given = call.options.optionNames();
    if (item && !given.contains("language") && (given.contains("translator") || given.contains("beside")))
        return Error{Tr::tr("--translator and --beside need --language.")};
    if (!item || !given.contains("language"))
        return item;
    const QStringList languages = languagesOf(*item);
    const QString language = chosenLanguageOf(call, *item);
    if (languages.isEmpty())
        return Error{Tr::tr("The mod has no translation.")};
    if (!languages.contains(language))
        return Error{Tr::tr("--language takes one of %1.").arg(languages.join(", "))};
    Result<Translation> translation = Translation::read(*item, language);
    const Result<GameText> game = translation ? gameTextForRespelling(call) : translation.error();
    if (!game)
        return game.error();
    if (call.options.optionNames().contains("translator"))
        translation->setTranslator(call.options.value("translator"));
    const TranslatedItem translated = translateItem(*item, *translation, *game);
    if (const int count = int(translated.unfinished.size()))
        call.err << Tr::tr("%n text(s) are not translated, or have changed since:", nullptr, count) << '\n';
    for (const Address &field : translated.unfinished)
        call.err << "  " << addressLabel(item->snapshot(), field) << '\n';
    listUnspelt(call, item->snapshot(), translated.unspelt, translated.unspeltAdvice);
    return mayStandBeside && given.contains("beside") ? besideOriginal(translated.item, language) : translated.item;
}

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
        {.name = "merge",
         .arguments = {"FILE", "FROM"},
         .summary = Tr::tr("Takes the filled-in targets of a .po or .csv, or a reader's comments. Exits with 1 if it "
                           "had to skip a row."),
         .options = {QCommandLineOption("into",
                                        Tr::tr("The mod's own text, or a translation; by the file when left out."),
                                        "own|CODE"),
                     QCommandLineOption("encoding", Tr::tr("The code page of a file that is not Unicode."), "NAME"),
                     QCommandLineOption("out", Tr::tr("Export the result there, and leave the mod as it is."), "DIR"),
                     QCommandLineOption(
                         "language", Tr::tr("Also respell the game's names as in this language of the game."), "CODE"),
                     QCommandLineOption("game", Tr::tr("The game's own folder; found through Steam when left out."),
                                        "DIR"),
                     QCommandLineOption("force",
                                        Tr::tr("Take rows that are in doubt, and export even if the mod has errors."))},
         .run = runMerge},
    };
}

} // namespace itomaki
