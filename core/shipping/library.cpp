#include "core/shipping/library.h"

#include "core/base/limits.h"
#include "core/checks/check.h"
#include "core/disk/loading.h"
#include "core/images/keying.h"
#include "core/images/palette.h"
#include "core/mod/labels.h"
#include "core/shipping/description.h"
#include "core/shipping/export.h"
#include "core/shipping/install.h"
#include "core/shipping/receipts.h"

#include <QDirIterator>

namespace itomaki {
namespace {

QStringList itoFilesIn(const QString &folder, LibrarySource source)
{
    // Anyone can publish to the Workshop, in any layout, and so its links are not followed.
    const bool deep = source != LibrarySource::Installed;
    QDirIterator entries(folder, {"*.ito"}, deep ? QDir::Files | QDir::NoSymLinks : QDir::Files,
                         deep ? QDirIterator::Subdirectories : QDirIterator::NoIteratorFlags);
    QStringList paths;
    while (entries.hasNext())
        paths.append(entries.next());
    paths.sort(Qt::CaseInsensitive);
    return paths;
}

QStringList exampleFolders(const GameFolders &gameFolders)
{
    QStringList folders;
    if (!gameFolders.game.isEmpty()) {
        for (const QFileInfo &folder : QDir(gameFolders.game).entryInfoList({"extra[ _]content"}, QDir::Dirs))
            folders.append(folder.filePath());
    }
    return folders;
}

/// By the path on disk of each file that an example uses.
QHash<QString, QString> creditsIn(const QString &folder)
{
    QHash<QString, QString> credits;
    for (const QString &path : itoFilesIn(folder, LibrarySource::Examples)) {
        const Result<Item> mod = loadItem(path);
        const QString author = mod ? mod->document().value(kindSpec(mod->kind()).section, "author") : QString();
        for (const QString &file : isBlank(author) ? QStringList() : mod->usedFiles())
            credits.insert(mod->snapshot().diskPath(file),
                           Tr::tr("From the game's example %1, by %2").arg(itemTitle(*mod), oneLine(readable(author))));
    }
    return credits;
}

QImage iconOfItem(const Item &mod)
{
    static const QMap<Kind, QString> keys{
        {Kind::Mystery, "art"}, {Kind::Event, "image"}, {Kind::Enemy, "art01"}, {Kind::Character, "sprite_icon"}};
    const File *file = linkedFile(mod.snapshot(), {mod.file(), kindSpec(mod.kind()).section, keys.value(mod.kind())});
    QImage picture = file ? file->picture() : QImage();
    if (picture.isNull())
        return picture;
    picture = inPalette(withoutKeyColour(picture, mod.kind() == Kind::Enemy ? ArtSlot::Enemy : ArtSlot::Icon),
                        defaultPalette());
    // The middle of a scene says more at this size than all of it.
    const int side = std::min(picture.width(), picture.height());
    return picture.copy((picture.width() - side) / 2, (picture.height() - side) / 2, side, side)
        .scaled(artSpec(ArtSlot::Icon).size, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

struct Listed
{
    QString path;
    LibrarySource source = LibrarySource::Installed;
    QString kindFolder; ///< For an installed one, the game's folder that it lies in.
    bool isLeftOut = false;
    Receipt receipt;
    QString pack; ///< The folder of the pack that it belongs to, or was installed from.
};

/// Adds an item's entry to that of its pack.
void joinPack(LibraryEntry &pack, const LibraryEntry &item)
{
    pack.icon = pack.icon.isNull() ? item.icon : pack.icon;
    pack.errors += item.errors;
    pack.warnings += item.warnings;
    pack.files.insert(item.files);
}

LibraryEntry describePack(const QString &folder, const QList<LibraryEntry> &items)
{
    const LibraryEntry &first = items.first();
    const Result<Item> whole = loadItem(folder);
    if (!whole)
        return {.path = folder, .source = first.source, .title = nameOf(folder), .failure = whole.message()};
    LibraryEntry pack{.path = folder,
                      .source = first.source,
                      .title = itemTitle(*whole).left(excerptLength),
                      .author = plainValue(*whole, "author").left(excerptLength),
                      .isPack = true,
                      .origin = first.origin.isEmpty() ? QString() : folder,
                      .edition = first.edition};
    QStringList contents;
    for (const KindSpec &kind : kindSpecs()) {
        if (const int count = int(std::ranges::count(items, kind.kind, &LibraryEntry::kind)))
            contents.append(countLabel(kind.kind, count));
    }
    pack.description = contents.join(", ");
    for (const LibraryEntry &item : items)
        joinPack(pack, item);
    return pack;
}

QList<Listed> listLibrary(const GameFolders &gameFolders)
{
    QList<Listed> files;
    for (const QLatin1String kindFolder : kindFolders) {
        const QString folder = gameFolders.folderFor(kindFolder);
        const QStringList paths = folder.isEmpty() ? QStringList() : itoFilesIn(folder, LibrarySource::Installed);
        const QStringList leftOut = kindFolder == characterFolder ? charactersNotLoaded(paths) : QStringList();
        QHash<QString, Receipt> receipts;
        for (const Receipt &receipt : paths.isEmpty() ? QList<Receipt>() : readReceipts(folder)) {
            if (QFileInfo::exists(receipt.source) || !packAround(receipt.source).isEmpty())
                receipts.insert(pathKey(receipt.file), receipt);
        }
        for (const QString &path : paths) {
            const Receipt receipt = receipts.value(pathKey(nameOf(path)));
            files.append({path, LibrarySource::Installed, kindFolder, leftOut.contains(path), receipt,
                          receipt.source.isEmpty() ? QString() : packAround(receipt.source)});
        }
    }
    const auto look = [&files](const QString &folder, LibrarySource source) {
        // Shallow ones first, since an item lies above its parts.
        QStringList paths = itoFilesIn(folder, source);
        std::ranges::stable_sort(paths, {}, [](const QString &path) { return path.count('/'); });
        for (const QString &path : std::as_const(paths)) {
            const QString top = folderOf(folderOf(path));
            const bool isInPack =
                source == LibrarySource::Workshop && top != folder && isKindFolder(nameOf(folderOf(path)));
            files.append({.path = path, .source = source, .pack = isInPack ? top : QString()});
        }
    };
    for (const QString &workshop : gameFolders.workshops)
        look(workshop, LibrarySource::Workshop);
    for (const QString &examples : exampleFolders(gameFolders))
        look(examples, LibrarySource::Examples);
    return files;
}

LibraryEntry describeItem(const Listed &file, const Item &mod, const GameText &game)
{
    // Whatever a file holds, hundreds of entries have to fit in memory and in a table.
    constexpr int longest = 300;
    const KindSpec &kind = kindSpec(mod.kind());
    const Problems problems = checkItem(mod, {}, game);
    LibraryEntry entry{.path = file.path,
                       .source = file.source,
                       .kind = kind.kind,
                       .title = itemTitle(mod).left(longest),
                       .author = oneLine(mod.document().value(kind.section, "author")).left(longest),
                       .description = oneLine(mod.document().value(kind.section, kind.aboutKey)).left(longest),
                       .icon = iconOfItem(mod),
                       .errors = int(std::ranges::count(problems, Severity::Error, &Problem::severity)),
                       .warnings =
                           int(std::ranges::count(problems, Severity::Warning, &Problem::severity)) + file.isLeftOut,
                       .isLeftOut = file.isLeftOut,
                       .origin = file.receipt.source,
                       .edition = file.receipt.edition};
    // The game never loads its examples, so they collide with nothing.
    for (const GameFile &gameFile :
         file.source == LibrarySource::Examples ? QList<GameFile>() : gameFilesOf(mod, mod.usedFiles()))
        entry.files.insert(gameFile.path, mod.snapshot().diskPath(gameFile.file.path()));
    return entry;
}

} // namespace

QList<ExampleArt> exampleArtFor(const GameFolders &gameFolders, ArtSlot slot, const Progress &progress)
{
    QList<ExampleArt> found;
    for (const QString &folder : exampleFolders(gameFolders)) {
        const QHash<QString, QString> credits = creditsIn(folder);
        QDirIterator entries(folder, {"*.png"}, QDir::Files | QDir::NoSymLinks, QDirIterator::Subdirectories);
        while (entries.hasNext() && found.size() < limits::examplePictures && !isCancelled(progress)) {
            const QString path = QDir::cleanPath(entries.next());
            if (const File file = File::onDisk(path, path);
                file.pictureHeader().size == artSpec(slot).size && file.pictureInfo().isValidFor(slot))
                found.append({path, file.picture(), credits.value(path, Tr::tr("From the game's examples"))});
        }
    }
    std::ranges::sort(found, {}, &ExampleArt::path);
    return found;
}

void scanLibrary(const GameFolders &gameFolders, const std::function<void(const LibraryEntry &)> &found,
                 const Progress &progress)
{
    const QList<Listed> files = listLibrary(gameFolders);
    const GameText game = GameText::read(gameFolders.game);
    QSet<QString> parts;
    qsizetype done = 0;
    QMap<std::pair<QString, QString>, QList<LibraryEntry>> packs;
    const auto visit = [&](const Listed &file) {
        if (file.kindFolder.isEmpty() && parts.contains(QDir::cleanPath(file.path)))
            return;
        const Result<Item> mod = loadItem(file.path);
        if (!mod) {
            found({.path = file.path, .source = file.source, .title = nameOf(file.path), .failure = mod.message()});
            return;
        }
        if (mod->kind() == Kind::Unknown || !standsAlone(*mod)
            || (!file.kindFolder.isEmpty() && file.kindFolder != kindSpec(mod->kind()).folder))
            return;
        for (const QString &part : mod->ownedDocuments()) {
            if (mod->snapshot().document(part).kind() != Kind::Mystery)
                parts.insert(mod->snapshot().diskPath(part));
        }
        if (file.pack.isEmpty())
            found(describeItem(file, *mod, game));
        else
            packs[{file.pack, file.receipt.edition}].append(describeItem(file, *mod, game));
    };
    const auto goesOn = [&](const Listed &file) {
        visit(file);
        return bool(reportProgress(progress, ++done, files.size()));
    };

    // An event may turn out to be a part of a mystery or a character, wherever it lies.
    QList<Listed> events;
    for (const Listed &file : files) {
        const Result<Document> document = file.kindFolder.isEmpty() ? loadDocument(file.path) : Document();
        if (document && (document->kind() == Kind::Event || document->kind() == Kind::Enemy))
            events.append(file);
        else if (!goesOn(file))
            return;
    }
    if (!std::ranges::all_of(events, goesOn))
        return;
    for (const auto &[pack, items] : packs.asKeyValueRange()) {
        // Any upload has the folders of a pack.
        const bool isLone = items.size() == 1 && items.first().source == LibrarySource::Workshop;
        found(isLone ? items.first() : describePack(pack.first, items));
    }
}

QList<qsizetype> Library::add(LibraryEntry entry)
{
    QList<qsizetype> changed;
    for (const auto &[path, diskPath] : std::as_const(entry.files).asKeyValueRange()) {
        const QString file = path.section('/', 1);
        const auto claim = m_claims.find(pathKey(path));
        if (claim == m_claims.end()) {
            m_claims.insert(pathKey(path), {m_entries.size(), diskPath});
            continue;
        }
        // The events of a pack share their art on purpose.
        if (claim->diskPath == diskPath && entry.kind != Kind::Mystery)
            continue;
        // Each mod names only the file's first user, which names the second: all pairs would be quadratic.
        LibraryEntry &first = m_entries[claim->entry];
        entry.collisions.append({file, first.title});
        if (!std::exchange(claim->contested, true)) {
            first.collisions.append({file, entry.title});
            if (!changed.endsWith(claim->entry))
                changed.append(claim->entry);
        }
    }
    m_entries.append(std::move(entry));
    return changed;
}

} // namespace itomaki
