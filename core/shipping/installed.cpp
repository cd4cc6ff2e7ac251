#include "core/shipping/installed.h"

#include "core/base/files.h"
#include "core/disk/loading.h"
#include "core/mod/labels.h"
#include "core/safety/transaction.h"
#include "core/shipping/export.h"

#include <QDir>

namespace itomaki {
namespace {

QString authorOf(const Item &item)
{
    return item.document().value(kindSpec(item.kind()).section, "author").trimmed().toCaseFolded();
}

QStringList sourcesOf(const Item &mod, const QString &savedFile)
{
    const Snapshot &snapshot = mod.snapshot();
    QStringList sources{snapshot.diskPath(savedFile)};
    for (const QString &former : snapshot.root().isEmpty() ? QStringList() : formerNames(snapshot.root(), savedFile)) {
        // The name may have gone to another mod since.
        if (!QFileInfo::exists(snapshot.diskPath(former)))
            sources.append(snapshot.diskPath(former));
    }
    return sources;
}

bool isAmong(const QString &source, const QStringList &sources)
{
    return sources.contains(source) || isSameOnDisk(source, sources.value(0));
}

/// A mod that was installed during an unsaved rename has since been saved under the installed name, if that exists.
Receipt withPresentSource(Receipt receipt)
{
    if (const QString renamed = QFileInfo(receipt.source).dir().filePath(receipt.file); QFileInfo::exists(renamed))
        receipt.source = renamed;
    return receipt;
}

bool hasSameFiles(const Item &installed, const Item &mod)
{
    return std::ranges::all_of(installed.usedFiles(), [&](const QString &path) {
        const File *original = mod.snapshot().file(path);
        return original && original->hasSameBytes(*installed.snapshot().file(path));
    });
}

InstalledCopy identify(const Item &installed, const std::optional<Receipt> &receipt, const Item &own,
                       const QStringList &sources, const QString &folder)
{
    InstalledCopy copy{installed, receipt, receipt && isAmong(receipt->source, sources)};
    if (copy.isVersion)
        return copy;
    if (receipt && QFileInfo::exists(receipt->source))
        copy.otherSource = receipt->source;

    // A blank author matches nobody.
    const QString title = itemTitle(installed);
    const QString author = authorOf(installed);
    const bool isSigned =
        !author.isEmpty() && author == authorOf(own) && title.compare(itemTitle(own), Qt::CaseInsensitive) == 0;
    const bool hasOldReceipt = !receipt && (author.isEmpty() || author == authorOf(own))
        && std::ranges::any_of(sources,
                               [&](const QString &source) { return titleOnOldReceipt(source, folder) == title; });
    copy.isVersion = isSigned || hasOldReceipt || (copy.otherSource.isEmpty() && hasSameFiles(installed, own));
    return copy;
}

class ContentsReader
{
public:
    ContentsReader(const Item &mod, const QString &savedFile) : m_source(mod), m_guard(mod), m_game{inGameLayout(mod)}
    {
        for (const Item &item : itemsOf(m_game.mod.snapshot())) {
            const QString kindFolder = item.snapshot().kindFolderOf(item.file());
            const QString own = Item(mod.snapshot(), mod.snapshot().prefixOf(kindFolder) + nameOf(item.file())).file();
            const QStringList sources = sourcesOf(mod, own == mod.file() ? savedFile : own);
            m_game.sources.insert(item.file(), sources);
            for (const QString &source : sources)
                m_formerly.insert(pathKey(kindFolder + '/' + nameOf(source)), item.file());
        }
    }

    Result<GameContents> read(const GameFolders &gameFolders, const Progress &progress)
    {
        for (const QLatin1String kindFolder : kindFolders) {
            // Events and characters can share files. A pack may once have had items of any kind.
            const bool concerns = m_source.isPack() || m_source.kind() == Kind::Mystery || kindFolder != mysteryFolder;
            if (const QString folder = gameFolders.folderFor(kindFolder); concerns && !folder.isEmpty())
                m_game.folders.insert(kindFolder, folder);
        }
        for (const QString &kindFolder : m_game.folders.keys()) {
            if (const Status read = readFolder(kindFolder, progress); !read)
                return read.error();
        }
        return m_game;
    }

private:
    Status readFolder(const QString &kindFolder, const Progress &progress)
    {
        const QString folder = m_game.folders[kindFolder];
        const Snapshot &source = m_source.snapshot();
        if (!source.root().isEmpty() && isSameOnDisk(source.diskPath(source.prefixOf(kindFolder)), folder))
            m_game.homes.insert(kindFolder);
        Transaction::sweep(folder);
        QHash<QString, std::optional<Receipt>> receipts;
        for (const Receipt &receipt : readReceipts(folder))
            receipts.insert(pathKey(receipt.file), withPresentSource(receipt));

        const QStringList names = QDir(folder).entryList({"*.ito"}, QDir::Files);
        qint64 done = 0;
        for (const QString &name : names) {
            if (Status going = reportProgress(progress, done++, names.size()); !going)
                return going;
            const Result<Item> loaded = loadItem(folder + '/' + name);
            // The game loads nothing by itself from a `custom` in its own folder.
            const bool isLoaded = m_source.kind() != Kind::Mystery || kindFolder == mysteryFolder;
            if (isLoaded && loaded && loaded->kind() != Kind::Unknown && kindSpec(loaded->kind()).folder == kindFolder
                && standsAlone(*loaded))
                take(*loaded, kindFolder + '/' + name, receipts.value(pathKey(name)));
        }
        return ok();
    }

    void take(const Item &loaded, const QString &path, const std::optional<Receipt> &receipt)
    {
        const QString kindFolder = path.section('/', 0, 0);
        const Item namesake(m_game.mod.snapshot(), path);
        const bool hasName = m_game.sources.contains(namesake.file());
        QString own = hasName ? namesake.file() : m_formerly.value(pathKey(path));
        if (own.isEmpty() && receipt && !m_source.isPack()
            && isAmong(receipt->source, m_game.sources.value(m_game.mod.file())))
            own = m_game.mod.file();

        InstalledCopy copy;
        if (receipt && cameFromPack(*receipt))
            copy = {inGameLayout(loaded), receipt, true};
        else if (!own.isEmpty())
            copy = identify(inGameLayout(loaded), receipt, {m_game.mod.snapshot(), own}, m_game.sources[own],
                            m_game.folders[kindFolder]);

        const bool isOtherEdition = receipt && receipt->edition != m_source.snapshot().mount().edition;
        if (hasName || (copy.isVersion && copy.otherSource.isEmpty() && !isOtherEdition)) {
            m_game.copies.append(copy);
            if (m_guard.isSource(loaded.diskPath()))
                m_game.homes.insert(kindFolder);
            return;
        }
        m_game.otherMysteries += loaded.kind() == Kind::Mystery;
        for (const GameFile &used : gameFilesOf(loaded, loaded.usedFiles()))
            m_game.users.insert(m_game.realPathOf(used.path), itemTitle(loaded));
    }

    bool cameFromPack(const Receipt &receipt) const
    {
        return m_source.isPack() && isSameOnDisk(folderOf(folderOf(receipt.source)), m_source.diskPath());
    }

    const Item &m_source;
    SourceGuard m_guard;
    GameContents m_game;
    QHash<QString, QString> m_formerly; ///< From the paths that the mod's items have had to those that they have.
};

} // namespace

QString GameContents::diskPath(const QString &path) const
{
    return folders.value(path.section('/', 0, 0)) + '/' + path.section('/', 1);
}

QString GameContents::realPathOf(const QString &path) const
{
    return pathKey(QFileInfo(diskPath(path)).canonicalFilePath());
}

Result<GameContents> readGameContents(const Item &mod, const QString &savedFile, const GameFolders &gameFolders,
                                      const Progress &progress)
{
    return ContentsReader(mod,
                          savedFile.isEmpty() || !mod.snapshot().mount().edition.isEmpty() ? mod.file() : savedFile)
        .read(gameFolders, progress);
}

} // namespace itomaki
