#include "core/safety/recovery.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/disk/loading.h"
#include "core/mod/labels.h"
#include "core/mod/paths.h"
#include "core/mod/sidecarfiles.h"
#include "core/safety/saving.h"
#include "core/safety/storage.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace itomaki {
namespace {

/// Later releases have to read every earlier format; docs/storage.md describes them.
constexpr int recoveryFormat = 1;
constexpr QLatin1String manifestName("/recovery.json");
constexpr QLatin1String lockName("/lock");
constexpr QLatin1String contentsName("/contents/");

using Digests = QMultiHash<QString, std::pair<File, QString>>;

/// Stores contents under their digests, so that a new manifest never spoils the one before it.
class ContentWriter
{
public:
    ContentWriter(QString folder, Digests known) : m_folder(std::move(folder)), m_known(std::move(known)) {}

    const Status &status() const { return m_status; }
    const Digests &digests() const { return m_used; }

    /// Null for a file that is absent or can no longer be read.
    QJsonValue store(const std::optional<File> &file)
    {
        const QString digest = file && m_status ? digestOnDisk(*file) : QString();
        if (digest.isEmpty())
            return {};
        m_used.insert(file->path(), {*file, digest});
        return QJsonObject{{"path", file->path()}, {"sha256", digest}};
    }

    void removeUnused() const
    {
        QSet<QString> used;
        for (const auto &[file, digest] : m_used)
            used.insert(digest);
        for (const QString &name : QDir(m_folder).entryList(QDir::Files)) {
            if (!used.contains(name))
                QFile::remove(m_folder + name);
        }
    }

private:
    QString digestOnDisk(const File &file)
    {
        for (const auto &[known, digest] : m_known.values(file.path())) {
            if (known.sharesContent(file) && QFileInfo::exists(m_folder + digest))
                return digest;
        }
        const Result<QByteArray> bytes = file.bytes();
        if (!bytes)
            return {};
        const QString digest = digestOf(*bytes);
        if (!QFileInfo::exists(m_folder + digest))
            m_status = writeFile(m_folder + digest, *bytes);
        return digest;
    }

    QString m_folder;
    Digests m_known;
    Digests m_used;
    Status m_status = ok();
};

/// As the game's art is, but not its music.
bool isSmall(const File &file)
{
    const Result<QByteArray> bytes = file.bytes(limits::mebibyte);
    return bytes && bytes->size() <= limits::mebibyte;
}

bool isModPath(const QString &path)
{
    return !path.isEmpty() && !QDir::isAbsolutePath(path) && !path.split('/').contains("..");
}

/// Clears `whole` if the entry names a content that is not there as it was written.
std::optional<File> readContent(const QString &folder, const QJsonValue &entry, bool &whole)
{
    if (!entry.isObject())
        return std::nullopt;
    const QString path = entry["path"].toString();
    const QString digest = entry["sha256"].toString();
    const Result<QByteArray> bytes = readFile(folder + contentsName + nameOf(digest), limits::assetBytes);
    if (bytes && digestOf(*bytes) == digest && isModPath(path))
        return File::fromBytes(path, *bytes);
    whole = false;
    return std::nullopt;
}

} // namespace

Result<Item> Recovered::loadMod() const
{
    if (root.isEmpty())
        return Error{Tr::tr("The mod has no folder yet.")};
    Result<Item> loaded = loadItem(QDir(root).filePath(savedItemFile));
    if (!loaded || loaded->file() == savedItemFile)
        return loaded;

    // The root of a file that is opened by itself is a guess, and the copy's paths need the old one.
    Snapshot mod(mountFor(root, savedItemFile, loaded->document()));
    mod.setDocument(savedItemFile, loaded->document());
    gatherFiles(mod, {savedItemFile});
    return Item(mod, savedItemFile);
}

RecoveryCopy::RecoveryCopy() = default;

RecoveryCopy::RecoveryCopy(QString folder, std::unique_ptr<QLockFile> lock)
    : m_folder(std::move(folder))
    , m_lock(std::move(lock))
{}

std::vector<RecoveryCopy> RecoveryCopy::abandoned()
{
    std::vector<RecoveryCopy> copies;
    const QDir all(storageFolder("recovery"));
    for (const QFileInfo &entry : all.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        RecoveryCopy copy(entry.filePath(), takeLock(entry.filePath() + lockName));
        if (copy.m_lock && QFileInfo::exists(copy.m_folder + manifestName))
            copies.push_back(std::move(copy));
        else
            copy.remove();
    }
    return copies;
}

Status RecoveryCopy::write(const Item &savedItem, const Item &item)
{
    const Snapshot &saved = savedItem.snapshot();
    const Snapshot &current = item.snapshot();
    const QList<Change> changes = unsavedChanges(saved, current);
    if (changes.isEmpty() && !hasVanished(saved)) {
        remove();
        return ok();
    }
    if (!m_lock) {
        m_folder = storageFolder("recovery/" + uniqueName());
        m_lock = takeLock(m_folder + lockName);
        if (!m_lock)
            return Error{Tr::tr("Cannot create the folder %1.").arg(QDir::toNativeSeparators(m_folder))};
    }

    ContentWriter contents(m_folder + contentsName, m_digests);
    Snapshot rest = current;
    QJsonArray changed;
    for (const Change &change : changes) {
        changed.append(QJsonObject{{"before", contents.store(change.before)}, {"after", contents.store(change.after)}});
        rest.remove(change.path());
    }
    const bool onlyHere = current.root().isEmpty() || hasVanished(saved);
    QJsonArray unchanged;
    for (const File &file : rest.files()) {
        if (onlyHere || file.isIto() || isInSidecar(file.path()) || isSmall(file))
            unchanged.append(contents.store(file));
    }
    if (!contents.status())
        return contents.status();

    const QJsonObject manifest{
        {"version", recoveryFormat},
        {"title", itemTitle(item)},
        {"time", QDateTime::currentDateTimeUtc().toString(Qt::ISODate)},
        {"root", current.root()},
        {"savedMainFile", savedItem.file()},
        {"mainFile", item.file()},
        {"changes", changed},
        {"unchanged", unchanged},
    };
    if (Status written = writeFile(m_folder + manifestName, QJsonDocument(manifest).toJson()); !written)
        return written;
    contents.removeUnused();
    m_digests = contents.digests();
    return ok();
}

Result<Recovered> RecoveryCopy::read() const
{
    const Result<QByteArray> json = readFile(m_folder + manifestName, limits::assetBytes);
    if (!json)
        return json.error();
    const QJsonObject manifest = QJsonDocument::fromJson(*json).object();
    const QString shown = QDir::toNativeSeparators(m_folder);
    if (manifest["version"].toInt() > recoveryFormat)
        return Error{Tr::tr("The recovery copy in %1 needs a newer version of Itomaki.").arg(shown)};

    Recovered recovered{manifest["title"].toString(), QDateTime::fromString(manifest["time"].toString(), Qt::ISODate),
                        manifest["root"].toString(), manifest["savedMainFile"].toString(),
                        manifest["mainFile"].toString()};
    bool whole = isModPath(recovered.itemFile) && isModPath(recovered.savedItemFile);
    for (const QJsonValue entry : manifest["changes"].toArray()) {
        const Change change{readContent(m_folder, entry["before"], whole),
                            readContent(m_folder, entry["after"], whole)};
        if (change.before || change.after)
            recovered.changes.append(change);
    }
    for (const QJsonValue entry : manifest["unchanged"].toArray()) {
        if (const std::optional<File> file = readContent(m_folder, entry, whole))
            recovered.unchanged.append(*file);
    }
    if (!whole)
        return Error{Tr::tr("The recovery copy in %1 is damaged.").arg(shown)};
    return recovered;
}

void RecoveryCopy::remove()
{
    if (!m_lock)
        return;
    // The manifest goes first, so that a half-removed copy is never offered.
    QFile::remove(m_folder + manifestName);
    m_lock.reset();
    m_digests.clear();
    QDir(m_folder).removeRecursively();
}

void restore(Project &project, const Recovered &recovered, const Result<Item> &loaded)
{
    // The item's file is text whatever it is called.
    const auto recover = [&recovered](Snapshot &snapshot) {
        applyChanges(snapshot, recovered.changes);
        if (const File *file = snapshot.file(recovered.itemFile); file && !file->isIto())
            snapshot.put(File::fromDocument(file->path(), file->document()));
    };

    if (!loaded) {
        Snapshot rescued;
        for (const File &file : recovered.unchanged) {
            // What is left on disk may be newer.
            const QString left = QDir(recovered.root).filePath(file.path());
            const bool isLeft = !recovered.root.isEmpty() && file.path() != recovered.itemFile
                && QFileInfo(left).size() > 0 && staysInside(recovered.root, left);
            rescued.put(isLeft ? File::onDisk(file.path(), left) : file);
        }
        recover(rescued);
        rescued.setMount(mountFor(recovered.root, recovered.itemFile, rescued.document(recovered.itemFile)));
        for (const QString &path : listOwnFolder({rescued, recovered.itemFile})) {
            const bool known = rescued.file(path) || std::ranges::count(recovered.changes, path, &Change::path) > 0;
            if (!known && staysInside(rescued.root(), rescued.diskPath(path)))
                rescued.put(File::onDisk(path, rescued.diskPath(path)));
        }
        gatherFiles(rescued, {recovered.itemFile});
        rescued.setRoot({});
        project.openUnsaved({rescued, recovered.itemFile});
        return;
    }

    // With the files as they were then, whatever has happened to them since shows as an outside change.
    Snapshot mod = loaded->snapshot();
    for (const Change &change : recovered.changes) {
        if (change.before)
            mod.put(*change.before);
        else
            mod.remove(change.path());
    }
    project.open({mod, loaded->file()});
    const auto unlocked = project.unlocked();
    project.edit(Tr::tr("Recover Unsaved Changes"), {}, recover);
}

} // namespace itomaki
