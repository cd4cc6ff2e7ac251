#include "core/edits/templates.h"

#include "core/base/tr.h"
#include "core/edits/moving.h"
#include "core/mod/gamelayout.h"
#include "core/mod/naming.h"
#include "core/mod/sidecarfiles.h"
#include "core/mod/standins.h"

#include <QDirIterator>

namespace itomaki {

namespace {

Status checkTitleAndNames(const QString &folder, const QString &title, const QStringList &names)
{
    if (isBlank(title))
        return Error{Tr::tr("A mod needs a title.")};
    for (const QString &name : names) {
        if (!isFreePath(Snapshot({QDir(folder).absolutePath()}), name))
            return Error{Tr::tr("%1 already exists. Choose another title or folder.")
                             .arg(QDir::toNativeSeparators(QDir(folder).filePath(name)))};
    }
    return ok();
}

Result<Item> newPack(const QString &folder, const QString &title)
{
    const Result<Item> empty = emptyPack(folder, title);
    if (!empty)
        return empty.error();
    Snapshot pack = empty->snapshot();
    for (const Kind kind : {Kind::Event, Kind::Enemy, Kind::Character}) {
        // All mods share the game's folders, so the names have to be the pack's own.
        const QString &name = kindSpec(kind).section;
        const Item item = fromTemplate(name, {}, empty->stem() + '_' + name);
        for (const GameFile &placed : gameFilesOf(item, item.usedFiles()))
            pack.put(placed.file.movedTo(placed.path));
    }
    return Item(pack, packFile);
}

} // namespace

const QList<Template> &templates()
{
    static const QList<Template> all{
        {"short", Tr::tr("Short mystery"), Tr::tr("An intro, three steps and one ending, ready to be written over.")},
        {"boss", Tr::tr("Mystery with a boss"), Tr::tr("The same, with a fight at the last step.")},
        {"example", Tr::tr("Copy of the example"),
         Tr::tr("A finished story with events, cards, a boss and three endings.")},
        {"event", Tr::tr("Random event"),
         Tr::tr("One scene with two choices, which the player can meet in any mystery."), Kind::Event},
        {"enemy", Tr::tr("Enemy"), Tr::tr("A fight that the player can run into in any mystery."), Kind::Enemy},
        {"character", Tr::tr("Character"), Tr::tr("Someone to play as, with stats, perks, two outfits and sprites."),
         Kind::Character},
        {"pack", Tr::tr("Pack"),
         Tr::tr("Any number of all these as one mod. It starts with an event, an enemy and a character."),
         Kind::Unknown},
    };
    return all;
}

Item loadTemplate(const QString &name)
{
    const auto found = std::ranges::find(templates(), name, &Template::name);
    return found == templates().end() || found->kind == Kind::Unknown ? Item() : loadBuiltIn(name);
}

Item loadBuiltIn(const QString &name)
{
    const auto known = std::ranges::find(templates(), name, &Template::name);
    Snapshot snapshot({.kindFolder = kindSpec(known == templates().end() ? Kind::Mystery : known->kind).folder});
    const QDir folder(":/templates/" + name);
    for (QDirIterator entries(folder.path(), QDir::Files, QDirIterator::Subdirectories); entries.hasNext();) {
        const QString path = folder.relativeFilePath(entries.next());
        snapshot.put(File::onDisk(path, entries.filePath()));
    }
    return itemsOf(snapshot).constFirst();
}

Item fromTemplate(const QString &templateName, const QString &title, const QString &stem)
{
    const Item original = loadTemplate(templateName);
    const QString file = stem + ".ito";
    Snapshot mod = original.snapshot();
    QHash<QString, QString> moves;
    for (const QString &path : original.ownedFiles())
        moves.insert(path, stem + path.sliced(original.folder().size()));
    moveFiles(mod, moves);
    if (const KindSpec &kind = kindSpec(original.kind()); !title.isEmpty())
        mod.setValue({file, kind.section, kind.titleKey}, title.simplified());
    for (const QString &path : Item(mod, file).usedDocuments()) {
        // The new mod is its author's, not ours.
        mod.removeKey({path, kindSpec(mod.document(path).kind()).section, "author"});
        translateStandIns(mod, path);
    }
    return {mod, file};
}

Result<Item> newMod(const QString &folder, const QString &title, const QString &templateName)
{
    const auto chosen = std::ranges::find(templates(), templateName, &Template::name);
    if (chosen == templates().end())
        return Error{Tr::tr("There is no template called %1.").arg(templateName)};
    if (chosen->kind == Kind::Unknown)
        return newPack(folder, title);
    const QString stem = fileStemFor(title, chosen->kind);
    if (const Status free = checkTitleAndNames(folder, title, {stem + ".ito", stem}); !free)
        return free.error();

    const Item item = fromTemplate(templateName, title, stem);
    Snapshot mod = item.snapshot();
    mod.setRoot(QDir(folder).absolutePath());
    return Item(mod, item.file());
}

Result<Item> emptyPack(const QString &folder, const QString &title)
{
    const QString stem = fileStemFor(title, Kind::Unknown);
    Snapshot pack({.root = QDir(folder).absoluteFilePath(stem), .isPack = true});
    Status made = checkTitleAndNames(folder, title, {stem});
    if (made)
        made = setPackDetail(pack, "title", title.simplified());
    if (!made)
        return made.error();
    return Item(pack, packFile);
}

} // namespace itomaki
