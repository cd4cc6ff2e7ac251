#include "tests/support/mods.h"

#include "app/cli/cli.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/checks/check.h"
#include "core/disk/loading.h"
#include "core/edits/newparts.h"
#include "core/edits/templates.h"
#include "core/packs/members.h"
#include "core/safety/saving.h"
#include "core/safety/storage.h"

#include <QDirIterator>
#include <QStandardPaths>

namespace itomaki::testing {

bool hasRecoveryCopy()
{
    return QDirIterator(storageFolder("recovery"), {"recovery.json"}, QDir::Files, QDirIterator::Subdirectories)
        .hasNext();
}

Folder::Folder()
{
    QStandardPaths::setTestModeEnabled(true);
}

QString Folder::path(const QString &relative) const
{
    return QDir::cleanPath(QDir(m_dir.path()).filePath(relative));
}

QString Folder::write(const QString &relative, const QByteArray &bytes) const
{
    QFile file(path(relative));
    if (!QDir().mkpath(QFileInfo(file).path()) || !file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(file.fileName()));
    return file.fileName();
}

QByteArray Folder::read(const QString &relative) const
{
    const Result<QByteArray> bytes = readFile(path(relative), limits::assetBytes);
    return bytes ? *bytes : QByteArray();
}

QMap<QString, QByteArray> Folder::contents(const QString &relative) const
{
    QMap<QString, QByteArray> files;
    for (QDirIterator entries(path(relative), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         entries.hasNext();) {
        const QString full = entries.next();
        files.insert(QDir(path(relative)).relativeFilePath(full), read(full));
    }
    return files;
}

QString Folder::writeTemplate(const QString &name, const QString &relative) const
{
    const Snapshot mod = templateMod(name);
    return writeMod(mod, relative) + '/' + itemOf(mod).file();
}

QString Folder::writeMod(const Snapshot &mod, const QString &relative) const
{
    const QDir target(path(relative));
    for (const File &file : mod.files())
        write(target.filePath(file.path()), *file.bytes());
    return target.path();
}

Item itemOf(const Snapshot &snapshot)
{
    return itemsOf(snapshot).value(0);
}

Result<Snapshot> loadSnapshot(const QString &diskPath)
{
    const Result<Item> item = loadItem(diskPath);
    if (!item)
        return item.error();
    return item->snapshot();
}

Result<QString> createMystery(const QString &folder, const QString &title, const QString &templateName)
{
    const Result<Item> mystery = newMod(folder, title, templateName);
    if (const Status saved = mystery ? saveNew(*mystery) : mystery.error(); !saved)
        return saved.error();
    return mystery->diskPath();
}

Problems fixSafely(Snapshot &snapshot)
{
    const SafeFixes done = applySafeFixes(itemOf(snapshot));
    snapshot = done.fixed;
    return done.cleared;
}

Snapshot modOf(const QList<std::pair<QString, QByteArray>> &files)
{
    Snapshot snapshot({.kindFolder = kindFolderFor(Document::fromBytes(files.first().second))});
    for (const auto &[path, bytes] : files)
        snapshot.put(File::fromBytes(path, bytes));
    return snapshot;
}

Snapshot templateMod(const QString &name)
{
    return loadTemplate(name).snapshot();
}

Snapshot samplePack()
{
    Snapshot pack = packOf({});
    if (!addNewItem(pack, "event", "DOOR") || !addNewItem(pack, "enemy", "MOTH") || !addNewItem(pack, "short", "TALE")
        || !addNewItem(pack, "character", "ANA") || !addPersonalEvent(pack, "character/ana.ito", "LETTER"))
        qFatal("Cannot make the sample pack");
    return pack;
}

Snapshot packOf(const QList<std::pair<QString, QByteArray>> &files)
{
    Snapshot pack({.isPack = true});
    for (const auto &[path, bytes] : files)
        pack.put(File::fromBytes(path, bytes));
    return pack;
}

QMap<QString, QByteArray> bytesOf(const Snapshot &snapshot)
{
    QMap<QString, QByteArray> files;
    for (const File &file : snapshot.files())
        files.insert(file.path(), *file.bytes());
    return files;
}

void undoAll(Project &project)
{
    for (int step = project.history().count(); step > 0; --step)
        project.undo();
}

QByteArray pngOf(QSize size, QRgb colour)
{
    QImage image(size, QImage::Format_ARGB32);
    image.fill(colour);
    return encodePng(image);
}

CliRun cli(const QStringList &arguments)
{
    CliRun run;
    QTextStream out(&run.out);
    QTextStream err(&run.err);
    run.exitCode = runCli(arguments, out, err);
    return run;
}

} // namespace itomaki::testing
