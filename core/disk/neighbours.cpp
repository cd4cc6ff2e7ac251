#include "core/disk/neighbours.h"

#include "core/base/limits.h"
#include "core/disk/loading.h"
#include "core/mod/references.h"

#include <QDir>

namespace itomaki {
namespace {

/// How many folders down, and for a file that is opened by itself how many up, a neighbour is looked for.
constexpr int neighbourhood = 3;

/// Adds the `.ito` files in a folder and below. A folder further down with a mystery in it is another mod's root.
void addDocumentsIn(Snapshot &around, const QString &prefix, int depth, qint64 &foldersLeft)
{
    const QDir folder(around.diskPath(prefix));
    QList<File> documents;
    for (const QString &name : folder.entryList({"*.ito"}, QDir::Files | QDir::NoSymLinks))
        documents.append(File::onDisk(prefix + name, folder.filePath(name)));
    if (depth > 0
        && std::ranges::any_of(documents, [](const File &file) { return file.document().kind() == Kind::Mystery; }))
        return;
    for (const File &file : std::as_const(documents))
        around.put(file);
    if (depth == neighbourhood)
        return;
    for (const QString &name : folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks)) {
        if (foldersLeft-- > 0)
            addDocumentsIn(around, prefix + name + '/', depth + 1, foldersLeft);
    }
}

bool names(const QString &text, const QStringList &files)
{
    return std::ranges::any_of(
        files, [&text](const QString &file) { return text.contains(nameOf(file), Qt::CaseInsensitive); });
}

/// An event whose paths start with `mystery\` finds its own root, which may lie further up.
bool usesFromItsOwnRoot(const File &document, const QString &diskPath, const Snapshot &snapshot,
                        const QStringList &files)
{
    const Document &text = document.document();
    if (text.kind() == Kind::Mystery || kindFolderFor(text) != kindSpec(Kind::Mystery).folder
        || !names(text.text(), files))
        return false;
    const Result<Item> item = loadItem(diskPath);
    return item && std::ranges::any_of(files, [&](const QString &file) {
               const QString path = QDir(item->snapshot().root()).relativeFilePath(snapshot.diskPath(file));
               return std::ranges::count(referencesOf(item->snapshot()).in(item->file()), path,
                                         [](const Reference &reference) { return reference.target.file; })
                   > 0;
           });
}

/// Whether a file whose keys cannot be found may still name one of `files`.
bool mayMention(const File &document, const QStringList &files)
{
    if (document.documentError().isEmpty() && !document.document().sections().isEmpty())
        return false;
    const Result<QByteArray> bytes = document.bytes();
    return !bytes || names(decode(*bytes, guessEncoding(*bytes)), files);
}

/// The disk paths of the users that paths starting from `top` give.
QStringList usersFrom(const QDir &top, const Snapshot &snapshot, const QStringList &files,
                      bool holdsKindFolders = false)
{
    Snapshot around({.root = top.path(), .kindFolder = holdsKindFolders ? QString() : customFolder});
    qint64 foldersLeft = limits::filesInMod;
    addDocumentsIn(around, {}, 0, foldersLeft);

    QStringList users;
    const QList<File> documents = around.files().values();
    for (const File &document : documents) {
        const QString diskPath = around.diskPath(document.path());
        if (snapshot.file(QDir(snapshot.root()).relativeFilePath(diskPath)))
            continue;
        if (mayMention(document, files) || usesFromItsOwnRoot(document, diskPath, snapshot, files))
            users.append(diskPath);
        // One at a time, since all of them together may be past the limit for one mod.
        Snapshot neighbour(around.mount());
        neighbour.put(document);
        const QStringList wanted = wantedPaths(neighbour, document.path());
        const auto mayBeMeant = [&](const QString &file) {
            return wanted.contains(top.relativeFilePath(snapshot.diskPath(file)), Qt::CaseInsensitive);
        };
        if (std::ranges::none_of(files, mayBeMeant))
            continue;
        gatherFiles(neighbour, {document.path()});
        for (const QString &file : files) {
            for (const Reference &reference : referencesOf(neighbour).to(top.relativeFilePath(snapshot.diskPath(file))))
                users.append(neighbour.diskPath(reference.address.file));
        }
    }
    return users;
}

} // namespace

QStringList usersOutOfReach(const Snapshot &snapshot, const Snapshot &saved, const QStringList &files)
{
    QStringList users;
    for (const QString &document : referencesOf(snapshot).documents()) {
        if (files != QStringList{document} && mayMention(*snapshot.file(document), files))
            users.append(document);
    }
    if (snapshot.root().isEmpty() || snapshot.isPack())
        return users;

    const QDir root(snapshot.root());
    QStringList onDisk = usersFrom(root, snapshot, files, snapshot.mount().kindFolder.isEmpty());
    // An event that is opened by itself may be a part of something further up.
    const bool mayBePart = std::ranges::count(itemsOf(snapshot), Kind::Mystery, &Item::kind) == 0;
    QDir top = root;
    for (int level = 0; mayBePart && level < neighbourhood && top.cdUp(); ++level) {
        if (!top.entryList({"*.ito"}, QDir::Files).isEmpty() || top.dirName() == kindSpec(Kind::Event).folder)
            onDisk += usersFrom(top, snapshot, files);
        else if (top.exists(characterFolder))
            onDisk += usersFrom(top, snapshot, files, true);
    }
    for (const QString &user : std::as_const(onDisk)) {
        if (const QString path = root.relativeFilePath(user); !snapshot.file(path) && !saved.file(path))
            users.append(path);
    }
    users.removeDuplicates();
    return users;
}

} // namespace itomaki
