#include "app/cli/command.h"
#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/disk/loading.h"
#include "core/ito/codepage.h"
#include "core/mod/changes.h"
#include "core/mod/labels.h"
#include "core/mod/paths.h"
#include "core/mod/sidecarfiles.h"
#include "core/page/comments.h"
#include "core/safety/saving.h"
#include "core/sidecar/fieldids.h"
#include "core/sidecar/translation.h"
#include "core/text/exchange.h"
#include "core/text/languages.h"
#include "core/text/merging.h"
#include "core/text/revision.h"

#include <QDir>

namespace itomaki {
namespace {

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
qsizetype leaveOutDoubtful(const Call &call, const Item &item, const TextTable &table, MergePlan &plan)
{
    // Only among corrections does a remark stand out.
    const bool replacesAll =
        call.options.value("into") == "own" && languageOfTargets(item, table, call.arguments[1]) != QString();
    if (call.options.isSet("force") || call.options.isSet("out") || replacesAll)
        return 0;
    return plan.revisions.removeIf([&](const Revision &revision) {
        if (plan.doubts.contains(revision.field))
            call.err << Tr::tr("Skipped %1. %2").arg(FieldIds(item).idOf(revision.field), plan.doubts[revision.field])
                     << ' ' << Tr::tr("--force takes it anyway.") << '\n';
        return plan.doubts.contains(revision.field);
    });
}

/// A second sidecar, beside that of the pack or mystery which the item is part of, would never be read.
Status saveMerged(const Item &item, const Snapshot &merged)
{
    if (const QString whole = item.isPack() ? QString() : modAround(item.diskPath());
        !whole.isEmpty() && std::ranges::any_of(changesBetween(item.snapshot(), merged), isInSidecar, &Change::path))
        return Error{
            Tr::tr("Nothing was merged: %1 is part of %2, which keeps its translations and notes. Merge into that.")
                .arg(nameOf(item.file()), QDir::toNativeSeparators(whole))};
    return saveChanges(item.snapshot(), merged);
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
    if (const Status saved = notes ? saveMerged(item, merged) : notes.error(); !saved)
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
    const qsizetype leftOut = leaveOutDoubtful(call, *item, *table, plan);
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
    } else if (const Status saved = saveMerged(*item, merged); !saved) {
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

QList<CliCommand> mergeCommands()
{
    return {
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
