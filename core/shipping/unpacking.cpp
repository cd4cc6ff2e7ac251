#include "core/shipping/unpacking.h"

#include "core/base/limits.h"
#include "core/disk/loading.h"
#include "core/mod/gamelayout.h"
#include "core/mod/naming.h"
#include "core/mod/paths.h"
#include "core/safety/transaction.h"
#include "core/schema/schema.h"
#include "core/shipping/delivery.h"
#include "core/shipping/steam.h"
#include "core/shipping/zipnames.h"
#include "core/shipping/zipreader.h"

#include <QRegularExpression>

namespace itomaki {
namespace {

struct WantedEntry
{
    ZipEntry entry;
    QString path;

    bool isIto() const { return path.endsWith(QLatin1String(".ito"), Qt::CaseInsensitive); }
};

Error cannotOpenZip(const QString &zipPath, const Error &cause)
{
    return {Tr::tr("Cannot open %1: %2").arg(QDir::toNativeSeparators(zipPath), cause.message)};
}

Result<QString> safePathOf(const ZipEntry &entry)
{
    // Windows drops a name's last dots and spaces, so `.. ` climbs too.
    static const QRegularExpression escape(R"(^/|^[A-Za-z]:|(^|/)(?!\.(/|$))[. ]+(/|$))");
    constexpr int longestPath = 1024;

    const QString path = QString(entry.name).replace('\\', '/');
    const QString shown = entry.name.left(200);
    if (entry.isLink)
        return Error{Tr::tr("%1 is a link, which could lead to any file on this computer.").arg(shown)};
    if (path.contains(escape))
        return Error{Tr::tr("%1 would land outside the folder that it is unpacked into.").arg(shown)};
    if (path.size() > longestPath)
        return Error{Tr::tr("%1 is not a name that a file can have.").arg(shown)};
    return QDir::cleanPath(path);
}

/// What macOS and Windows add to a folder unasked.
bool isSystemClutter(const QString &path)
{
    static const QRegularExpression clutter(
        R"((^|/)(__MACOSX/|(\._[^/]*|\.DS_Store|Thumbs\.db|desktop\.ini|Icon\r)$))");
    return path.contains(clutter);
}

/// A name that Windows does not allow is mended, unless the mod needs it and this system can hold it.
QString pathOnDisk(const QString &path, const QSet<QString> &referred)
{
    const bool onWindows = QDir::separator() == '\\';
    const bool needed = referred.contains(pathKey(nameOf(path))) && !path.contains(':');
    return needed && !onWindows ? path : asWindowsPath(path);
}

bool isDataFolder(const QString &folder)
{
    const QString name = pathKey(nameOf(folder));
    return name == customFolder || name == characterFolder;
}

void dropWrappingFolders(QList<WantedEntry> &files)
{
    QString wrapper = folderOf(files.first().path);
    for (const WantedEntry &file : std::as_const(files)) {
        while (!wrapper.isEmpty() && !file.path.startsWith(wrapper + '/'))
            wrapper = folderOf(wrapper);
    }
    // These make a pack of what is in them.
    if (isDataFolder(wrapper))
        wrapper = folderOf(wrapper);
    for (WantedEntry &file : files)
        file.path.remove(0, wrapper.isEmpty() ? 0 : wrapper.size() + 1);
}

Status checkEntry(const WantedEntry &file, quint64 bytesSoFar)
{
    if (file.entry.isEncrypted)
        return Error{Tr::tr("it needs a password. Unpack it with another program, then open the .ito inside.")};
    if (!file.entry.isSupported)
        return Error{Tr::tr("it is compressed in a way that Itomaki cannot read, such as Deflate64. Unpack it with "
                            "another program, then open the .ito inside.")};
    if (file.entry.size > quint64(limits::unpackedZipBytes) - bytesSoFar)
        return Error{Tr::tr("unpacked, it would be larger than the limit of %1 MiB.")
                         .arg(limits::unpackedZipBytes / limits::mebibyte)};
    if (file.isIto() && file.entry.size > quint64(limits::itoBytes))
        return Error{
            Tr::tr("%2 is larger than the limit of %1 MiB.").arg(limits::itoBytes / limits::mebibyte).arg(file.path)};
    return ok();
}

Error noModInZip()
{
    return {Tr::tr("there is no mystery, event, enemy or character in it.")};
}

Result<QList<WantedEntry>> wantedEntries(ZipReader &reader)
{
    Result<QList<ZipEntry>> entries = reader.open();
    if (!entries)
        return entries.error();
    const QSet<QString> referred = namesReferredTo(reader, *entries);
    decodeNames(*entries, referred);
    QList<WantedEntry> files;
    QSet<QString> taken;
    quint64 bytes = 0;
    for (const ZipEntry &entry : *entries) {
        const Result<QString> path = safePathOf(entry);
        if (!path)
            return path.error();
        if (entry.isFolder || entry.name.endsWith('/') || entry.name.endsWith('\\') || isSystemClutter(*path))
            continue;
        files.append({entry, *path});
        if (const Status fine = checkEntry(files.last(), bytes); !fine)
            return fine.error();
        bytes += entry.size;
        taken.insert(pathKey(asWindowsPath(*path)));
        if (taken.size() < files.size())
            return Error{Tr::tr("it has two files called %1.").arg(*path)};
        if (files.size() > limits::filesInMod)
            return Error{Tr::tr("it has more than the limit of %1 files.").arg(limits::filesInMod)};
    }
    if (std::ranges::none_of(files, &WantedEntry::isIto))
        return noModInZip();
    dropWrappingFolders(files);
    for (WantedEntry &file : files)
        file.path = pathOnDisk(file.path, referred);
    return files;
}

Result<QStringList> unpackInto(const QString &zipPath, const QString &folder, const Progress &progress)
{
    ZipReader reader(zipPath);
    const Result<QList<WantedEntry>> files = wantedEntries(reader);
    if (!files)
        return cannotOpenZip(zipPath, files.error());
    qint64 total = 0;
    for (const WantedEntry &file : *files)
        total += qint64(file.entry.size);

    Transaction transaction(folder);
    QStringList items;
    QStringList others;
    qint64 done = 0;
    for (const WantedEntry &file : *files) {
        QByteArray text;
        Status stored = ok();
        const Status read = reader.read(file.entry, [&](const QByteArray &piece) {
            if (file.isIto())
                text += piece;
            done += piece.size();
            stored = reportProgress(progress, done, total);
            if (stored)
                stored = transaction.append(file.path, piece);
            return stored;
        });
        if (!read)
            return stored ? cannotOpenZip(zipPath, read.error()) : stored.error();
        if (const Kind kind = Document::fromBytes(text).kind(); kind != Kind::Unknown)
            (kind == Kind::Mystery || isDataFolder(folderOf(file.path)) ? items : others)
                .append(QDir(folder).filePath(file.path));
    }
    QStringList found = items.isEmpty() ? others : items;
    if (const Status gameFile = found.isEmpty() ? cannotOpenZip(zipPath, noModInZip()) : transaction.commit();
        !gameFile)
        return gameFile.error();
    found.sort(Qt::CaseInsensitive);
    return found;
}

} // namespace

QString packHolding(const QStringList &items)
{
    const QString root = folderOf(folderOf(items.value(0)));
    const auto isInPack = [&root](const QString &item) {
        return isKindFolder(nameOf(folderOf(item))) && folderOf(folderOf(item)) == root;
    };
    return std::ranges::all_of(items, isInPack) && std::ranges::any_of(items, isDataFolder, folderOf) ? root
                                                                                                      : QString();
}

Status checkZip(const QString &zipPath)
{
    ZipReader reader(zipPath);
    const Result<QList<WantedEntry>> files = wantedEntries(reader);
    return files ? ok() : cannotOpenZip(zipPath, files.error());
}

Result<QStringList> unpackZip(const QString &zipPath, const QString &parent, const Progress &progress)
{
    static const QRegularExpression looseEnds("^[. ]+|[. ]+$");
    const QString name = QFileInfo(zipPath).completeBaseName().remove(looseEnds);
    return unpackInto(zipPath, unusedFolder(parent, name.isEmpty() ? "unpacked" : name), progress);
}

QString strangePackAround(const QString &diskPath)
{
    const QString top = folderOf(folderOf(diskPath));
    if (!diskPath.endsWith(".ito", Qt::CaseInsensitive) || !isKindFolder(nameOf(folderOf(diskPath)))
        || !packAround(diskPath).isEmpty() || looksLikeGameFolder(top) || looksLikeDataFolder(top))
        return {};
    qsizetype count = 0;
    for (const QString &folder : QDir(top).entryList(QDir::Dirs))
        count += isKindFolder(folder) ? QDir(top + '/' + folder).entryList({"*.ito"}, QDir::Files).size() : 0;
    return count > 1 ? top : QString();
}

} // namespace itomaki
