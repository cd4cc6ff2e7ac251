#include "core/project/loading.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/project/references.h"

#include <QDirIterator>

namespace itomaki {
namespace {

constexpr QDir::Filters everything = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;

/// Finds paths as Windows would, listing each folder at most once.
class DiskFinder
{
public:
    explicit DiskFinder(QString root) : m_root(std::move(root)) {}

    QString find(const QString &path)
    {
        QString found;
        for (const QString &part : path.split('/')) {
            const QString folder = m_root + '/' + found;
            // The root is not listed without need: with hundreds of mysteries in it, that would be most of the work.
            const bool exact = QFileInfo::exists(folder + part);
#ifdef Q_OS_WIN
            if (!exact)
                return {};
#endif
            const QString name = exact && found.isEmpty() ? part : spelling(folder, part);
            if (name.isEmpty())
                return {};
            found += name + '/';
        }
        return found.chopped(1);
    }

private:
    QString spelling(const QString &folder, const QString &name)
    {
        if (!m_listings.contains(folder)) {
            QMultiHash<QString, QString> &listing = m_listings[folder];
            for (const QString &entry : QDir(folder).entryList(everything, QDir::Unsorted))
                listing.insert(pathKey(entry), entry);
        }
        const QMultiHash<QString, QString> &listing = m_listings[folder];
        return listing.contains(pathKey(name), name) ? name : listing.value(pathKey(name));
    }

    QString m_root;
    QHash<QString, QMultiHash<QString, QString>> m_listings;
};

Error tooManyFiles(const Snapshot &snapshot)
{
    return {Tr::tr("Cannot open %1: it has more than the limit of %2 files.")
                .arg(QDir::toNativeSeparators(snapshot.diskPath(snapshot.mainFile())))
                .arg(limits::filesInMod)};
}

/// Adds the files of a mystery's own folder, stopping just past the limit.
void addOwnFolder(Snapshot &snapshot)
{
    const QString folder = findOnDisk(snapshot.root(), snapshot.slug());
    if (folder.isEmpty() || !staysInside(snapshot.root(), snapshot.diskPath(folder)))
        return;
    const qsizetype rootLength = snapshot.diskPath({}).size();
    QStringList twins;
    // Hidden files belong to the system or to version control, and are taken only when referred to.
    QDirIterator entries(snapshot.diskPath(folder), QDir::Files, QDirIterator::Subdirectories);
    while (entries.hasNext() && snapshot.files().size() <= limits::filesInMod) {
        const QFileInfo entry = entries.nextFileInfo();
        const QString path = entry.filePath().sliced(rootLength);
        if (entry.isSymLink() && !staysInside(snapshot.root(), entry.filePath()))
            snapshot.addLinkOut(path);
        else if (snapshot.file(path))
            twins.append(path);
        else
            snapshot.put(File::onDisk(path, entry.filePath()));
    }
    // Of names that differ only in letter case, a reference picks the one that it spells.
    for (const QString &path : std::as_const(twins))
        snapshot.remove(path);
}

/// For a file opened by itself: the nearest folder in which one of its `mystery\` paths exists.
QString rootOfLoneFile(const QFileInfo &file, const Document &document)
{
    Snapshot lone(file.absolutePath(), file.fileName());
    lone.put(File::fromDocument(file.fileName(), document));
    QStringList wanted;
    for (const Reference &field : pathFieldsIn(lone, lone.mainFile())) {
        if (field.type != FieldType::Line && expectedBase(lone, field.address) == PathBase::GameFolder)
            wanted += possiblePaths(lone, field.address).mid(0, 1);
    }
    for (QDir folder = file.absoluteDir(); !wanted.isEmpty();) {
        DiskFinder finder(folder.path());
        if (std::ranges::any_of(wanted, [&finder](const QString &path) { return !finder.find(path).isEmpty(); }))
            return folder.path();
        if (folder.isRoot() || !folder.cdUp())
            break;
    }
    return file.absolutePath();
}

} // namespace

Result<Document> loadDocument(const QString &diskPath)
{
    const Result<QByteArray> bytes = readFile(diskPath, limits::itoBytes);
    if (!bytes)
        return bytes.error();
    const Document document = Document::fromBytes(*bytes);
    if (document.isBinary())
        return Error{Tr::tr("Cannot read %1: it is a binary file, not the text of a mod.")
                         .arg(QDir::toNativeSeparators(diskPath))};
    return document;
}

Result<Snapshot> loadSnapshot(const QString &diskPath)
{
    const Result<Document> document = loadDocument(diskPath);
    if (!document)
        return document.error();

    const QFileInfo info(QDir::cleanPath(QFileInfo(diskPath).absoluteFilePath()));
    const bool mystery = document->kind() == Kind::Mystery;
    const QString root = mystery ? info.absolutePath() : rootOfLoneFile(info, *document);
    Snapshot snapshot(root, QDir(root).relativeFilePath(info.filePath()));
    snapshot.put(File::fromDocument(snapshot.mainFile(), *document));
    if (mystery)
        addOwnFolder(snapshot);
    gatherFiles(snapshot, {snapshot.mainFile()});
    if (snapshot.files().size() > limits::filesInMod)
        return tooManyFiles(snapshot);
    return snapshot;
}

QList<File> gatherFiles(Snapshot &snapshot, QStringList documents, const Snapshot &known)
{
    QList<File> added;
    if (snapshot.root().isEmpty())
        return added;
    DiskFinder finder(snapshot.root());
    const auto fetch = [&](const QString &wanted) {
        const QString path = known.file(wanted) ? QString() : finder.find(wanted);
        if (path.isEmpty())
            return;
        if (!staysInside(snapshot.root(), snapshot.diskPath(path)) && path != QLatin1String(".")) {
            snapshot.addLinkOut(path);
        } else if (QFileInfo(snapshot.diskPath(path)).isFile()) {
            added.append(File::onDisk(path, snapshot.diskPath(path)));
            snapshot.put(added.last());
        }
    };

    // On opening, everything is followed. After an edit, only what is new can refer to anything new.
    const bool opening = known.isNull();
    QSet<QString> queued(documents.begin(), documents.end());
    for (qsizetype next = 0; next < documents.size() && snapshot.files().size() <= limits::filesInMod; ++next) {
        for (const Reference &field : pathFieldsIn(snapshot, documents.at(next))) {
            for (const QString &wanted : possiblePaths(snapshot, field.address)) {
                if (!snapshot.file(wanted))
                    fetch(wanted);
                const File *file = snapshot.file(wanted);
                if (!file)
                    continue;
                if (leadsToDocument(field.type, wanted) && !queued.contains(file->path())
                    && (opening || !known.file(wanted))) {
                    queued.insert(file->path());
                    documents.append(file->path());
                }
                break;
            }
        }
    }
    return added;
}

QString findOnDisk(const QString &root, const QString &path)
{
    return DiskFinder(root).find(path);
}

} // namespace itomaki
