#include "app/cli/command.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/disk/loading.h"
#include "core/draft/building.h"
#include "core/draft/reading.h"
#include "core/edits/moving.h"
#include "core/edits/templates.h"
#include "core/mod/dump.h"
#include "core/safety/saving.h"
#include "core/schema/schema.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonDocument>

namespace itomaki {
namespace {

void noteConversion(const Call &call, const QString &file, const Document &before, const Document &after)
{
    if (before.encoding() != after.encoding())
        call.err << Tr::tr("%1 was converted to UTF-8, since %2 cannot hold the new text.")
                        .arg(QDir::toNativeSeparators(file), encodingName(before.encoding()))
                 << '\n';
}

Result<Item> newFromDraft(const Call &call)
{
    if (call.options.isSet("template"))
        return Error{Tr::tr("A draft takes the place of a template. Give only one of them.")};
    const QString path = call.options.value("from");
    const Result<Draft> draft = readDraft(path);
    if (!draft)
        return draft.error();
    QString title = call.options.isSet("name") ? call.options.value("name") : titleOfDraft(*draft);
    title = title.isEmpty() ? QFileInfo(path).completeBaseName().toUpper() : title;
    const Result<BuiltDraft> built = newModFromDraft(call.arguments[0], *draft, title);
    if (!built)
        return built.error();
    for (const QString &note : built->leftOver)
        call.err << note << '\n';
    return built->mystery;
}

Result<Exit> runNew(const Call &call)
{
    if (!call.options.isSet("from") && call.options.value("name").isEmpty())
        return Error{Tr::tr("%1 is missing.").arg("--name")};
    const Result<Item> mod = call.options.isSet("from")
        ? newFromDraft(call)
        : newMod(call.arguments[0], call.options.value("name"), call.options.value("template"));
    if (const Status saved = mod ? saveNew(*mod) : mod.error(); !saved)
        return saved.error();
    call.out << QDir::toNativeSeparators(QDir(call.arguments[0]).filePath(mod->isPack() ? mod->stem() : mod->file()))
             << '\n';
    return Exit::Done;
}

Result<Exit> runDump(const Call &call)
{
    const Result<Document> document = loadDocument(call.arguments[0]);
    if (!document)
        return document.error();
    const QJsonObject values = call.options.isSet("as-game") ? dumpAsGame(*document) : dumpAsMeant(*document);
    call.out << QString::fromUtf8(QJsonDocument(values).toJson());
    return Exit::Done;
}

Result<Exit> runSet(const Call &call)
{
    const QString &file = call.arguments[0];
    const QString &section = call.arguments[1];
    const QString &key = call.arguments[2];
    const Result<Document> before = loadDocument(file);
    if (!before)
        return before.error();
    for (const QString &name : {section, key}) {
        if (!before->entry(section, key) && !isValidName(name))
            return Error{Tr::tr("\"%1\" cannot be the name of a section or a key.").arg(name)};
    }

    const Document after = withField(*before, section, key, call.arguments[3]);
    if (after == *before)
        return Exit::Done;
    const QByteArray bytes = after.bytes();
    if (bytes.size() > limits::itoBytes)
        return Error{Tr::tr("The file would grow past the limit of %1 MiB.").arg(limits::itoBytes / limits::mebibyte)};
    if (const Status written = writeKeepingVersion(file, bytes, call.warnWithoutVersion()); !written)
        return written.error();
    noteConversion(call, file, *before, after);
    return Exit::Done;
}

/// The mod at that path, before and after.
Result<std::pair<Snapshot, Snapshot>> planRename(const Call &call, const QString &mod)
{
    const Result<Item> item = loadItem(mod);
    if (!item)
        return item.error();
    const Snapshot &before = item->snapshot();
    const auto inMod = [&](const QString &path) {
        return QDir(before.root()).relativeFilePath(QFileInfo(path).absoluteFilePath());
    };
    Snapshot after = before;
    if (const Result<QString> moved = moveFile(after, inMod(call.arguments[1]), inMod(call.arguments[2]), before);
        !moved)
        return moved.error();
    return std::pair(before, after);
}

Result<Exit> runRename(const Call &call)
{
    const QString file = call.arguments[0];
    auto plan = planRename(call, file);
    // Only what FILE covers may change, but the notes and translations that have to follow are the whole mod's.
    if (const QString whole = plan && QFileInfo(file).isFile() ? modAround(file) : QString(); !whole.isEmpty())
        plan = planRename(call, whole);
    if (!plan)
        return plan.error();
    const auto &[before, after] = *plan;
    if (const Status saved = saveChanges(before, after, call.warnWithoutVersion()); !saved)
        return saved.error();
    noteConversions(call, before, after);
    return Exit::Done;
}

} // namespace

void noteConversions(const Call &call, const Snapshot &before, const Snapshot &after)
{
    for (const Change &change : changesBetween(before, after)) {
        if (change.before && change.after && change.after->isIto())
            noteConversion(call, change.path(), change.before->document(), change.after->document());
    }
}

QList<CliCommand> editCommands()
{
    return {
        {"new",
         {"DIR"},
         Tr::tr("Creates a mod in DIR and prints its path. Overwrites nothing."),
         {{"name", Tr::tr("The mod's title, from which its file name is made."), "TITLE"},
          {"template", Tr::tr("What to start from; the example unless told."),
           "example|short|boss|event|enemy|character|pack", "example"},
          {"from", Tr::tr("Make a mystery of a .md, .txt, .html or .docx, which may bring its own title."), "DRAFT"}},
         {},
         runNew},
        {"dump",
         {"FILE"},
         Tr::tr("Prints one file's values as JSON."),
         {{"as-game", Tr::tr("What the game reads, rather than what the author meant.")}},
         {},
         runDump},
        {"set",
         {"FILE", "SECTION", "KEY", "VALUE"},
         Tr::tr("Changes or adds one value, and no other byte."),
         {},
         {},
         runSet,
         true},
        {"rename",
         {"FILE", "OLD", "NEW"},
         Tr::tr("Moves a file of the mod and rewrites every reference to it."),
         {},
         {},
         runRename},
    };
}

} // namespace itomaki
