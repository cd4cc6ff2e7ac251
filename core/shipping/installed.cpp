#include "core/shipping/installed.h"

#include "core/project/labels.h"
#include "core/project/loading.h"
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
    return sources.contains(source) || (QFileInfo::exists(source) && QFileInfo(source) == QFileInfo(sources.first()));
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

InstalledCopy identify(const Item &installed, const std::optional<Receipt> &receipt, const Item &mod,
                       const GameContents &game)
{
    InstalledCopy copy{installed, receipt, receipt && isAmong(receipt->source, game.sources)};
    if (copy.isVersion)
        return copy;
    if (receipt && QFileInfo::exists(receipt->source))
        copy.otherSource = receipt->source;

    // A blank author matches nobody.
    const QString title = itemTitle(installed);
    const QString author = authorOf(installed);
    const bool isSigned =
        !author.isEmpty() && author == authorOf(mod) && title.compare(itemTitle(mod), Qt::CaseInsensitive) == 0;
    const bool hasOldReceipt = !receipt && (author.isEmpty() || author == authorOf(mod))
        && std::ranges::any_of(game.sources,
                               [&](const QString &source) { return titleOnOldReceipt(source, game.folder) == title; });
    copy.isVersion = isSigned || hasOldReceipt || (copy.otherSource.isEmpty() && hasSameFiles(installed, mod));
    return copy;
}

} // namespace

QString GameContents::realPlace(const QString &path) const
{
    return pathKey(QFileInfo(diskPath(path)).canonicalFilePath());
}

Result<GameContents> readGameContents(const Item &mod, const QString &savedFile, const QString &gameFolder,
                                      const Progress &progress)
{
    GameContents game{.folder = mysteryFolderIn(gameFolder), .sources = sourcesOf(mod, savedFile)};
    Transaction::sweep(game.folder);
    QHash<QString, std::optional<Receipt>> receipts;
    for (const Receipt &receipt : readReceipts(game.folder))
        receipts.insert(pathKey(receipt.file), withPresentSource(receipt));

    const QStringList names = QDir(game.folder).entryList({"*.ito"}, QDir::Files);
    qint64 done = 0;
    for (const QString &name : names) {
        if (const Status going = reportProgress(progress, done++, names.size()); !going)
            return going.error();
        const Result<Item> loaded = loadItem(game.diskPath(name));
        if (!loaded || loaded->kind() != Kind::Mystery)
            continue;

        const std::optional<Receipt> receipt = receipts.value(pathKey(name));
        const bool hasName = pathKey(name) == pathKey(mod.file());
        const bool hadName = (receipt && isAmong(receipt->source, game.sources))
            || std::ranges::any_of(game.sources,
                                   [&name](const QString &source) { return pathKey(nameOf(source)) == pathKey(name); });
        const InstalledCopy copy = hasName || hadName ? identify(*loaded, receipt, mod, game) : InstalledCopy();
        if (hasName || (copy.isVersion && copy.otherSource.isEmpty())) {
            game.copies.append(copy);
            continue;
        }
        for (const QString &path : loaded->usedFiles())
            game.users.insert(game.realPlace(path), itemTitle(*loaded));
    }

    const QString &root = mod.snapshot().root();
    const SourceGuard guard(mod);
    game.holdsSource = (!root.isEmpty() && QFileInfo::exists(root) && QFileInfo(root) == QFileInfo(game.folder))
        || std::ranges::any_of(game.copies,
                               [&guard](const InstalledCopy &copy) { return guard.isSource(copy.item.diskPath()); });
    return game;
}

} // namespace itomaki
