#include "core/safety/outsidechanges.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/disk/loading.h"
#include "core/mod/diskpaths.h"
#include "core/mod/references.h"
#include "core/mod/sidecarname.h"
#include "core/safety/saving.h"
#include "core/safety/transaction.h"
#include "core/sidecar/comparison.h"
#include "core/sidecar/following.h"
#include "core/sidecar/joining.h"

#include <QDateTime>
#include <QDirIterator>

namespace itomaki {
namespace {

/// FAT, which memory sticks use, counts time in steps of two seconds.
constexpr qint64 coarsestTimeStep = 2500;

bool isOneContent(const std::optional<File> &one, const std::optional<File> &other)
{
    return one && other ? one->sharesContent(*other) : !one && !other;
}

QStringList allWantedPaths(const Snapshot &current)
{
    QStringList wanted;
    for (const QString &holder : referencesOf(current).documents())
        wanted += wantedPaths(current, holder);
    wanted.removeDuplicates();
    return wanted;
}

bool isSpoilt(const Change &change, const Snapshot &current)
{
    if (!change.after) {
        const QString folder = ownerOf(current, change.path()).folder();
        return pathKey(change.path()).startsWith(pathKey(folder) + '/') && findOnDisk(current.root(), folder).isEmpty();
    }
    if (change.before && isInSidecar(change.path())) {
        const Result<QByteArray> bytes = change.after->bytes();
        return bytes && bytes->count('\0') == bytes->trimmed().size();
    }
    if (!change.before || !change.before->isIto() || change.before->document().kind() == Kind::Unknown)
        return false;
    const Document &now = change.after->document();
    return now.isBinary() || isBlank(now.text());
}

QString reloadTitle(const QList<Change> &changes)
{
    return changes.size() == 1 ? Tr::tr("Reload %1").arg(nameOf(changes.first().path()))
                               : Tr::tr("Reload %n File(s)", nullptr, int(changes.size()));
}

/// What the sidecar needs to stay with the parts that those changes move. A file of it that is among the changes has
/// been brought up to date by whoever made them.
QList<Change> sidecarFollowing(const Snapshot &before, const QList<Change> &changes)
{
    const auto hasSidecar = [&before](const Item &item) { return !before.filesBelow(item.sidecar()).isEmpty(); };
    if (changes.isEmpty() || std::ranges::none_of(sidecarOwners(before), hasSidecar))
        return {};
    Snapshot after = before;
    applyChanges(after, changes);
    Snapshot followed = after;
    followMoves(followed, before, movesBetween(before, after));
    QList<Change> following = changesBetween(after, followed);
    following.removeIf(
        [&](const Change &change) { return !isOneContent(fileAt(before, change.path()), change.before); });
    return following;
}

/// Another program's files of the sidecar go by the saved mod, in which parts that have been moved here are still in
/// their old places.
void alignSidecars(Project &project, const QList<Change> &reloads)
{
    QList<Change> aligning;
    for (const Item &item :
         std::ranges::any_of(reloads, isInSidecar, &Change::path) ? sidecarOwners(project.snapshot()) : QList<Item>())
        aligning += changesBetween(item.snapshot(), withSidecarOf(item, project.saved()).snapshot());
    aligning.removeIf(
        [&reloads](const Change &change) { return std::ranges::count(reloads, change.path(), &Change::path) == 0; });
    project.bringIn(reloadTitle(reloads), aligning);
}

/// Takes in the conflicts that need no choice, and moves them to the reloads. `base` is what was on disk before.
void joinSidecars(Project &project, OutsideChanges &changes, const Snapshot &base)
{
    Snapshot theirs = project.saved();
    applyChanges(theirs, changes.conflicts);
    for (const Change &conflict : std::exchange(changes.conflicts, {})) {
        Snapshot joined = project.snapshot();
        if (!isInSidecar(conflict.path()) || !joinSidecarFile(joined, conflict.path(), base, theirs)) {
            changes.conflicts.append(conflict);
            continue;
        }
        project.markOnDisk({conflict});
        project.bringIn(reloadTitle({conflict}), changesBetween(project.snapshot(), joined));
        changes.reloads.append(conflict);
    }
}

/// An encoding that the author picked for a file also holds for its next version.
File inPickedEncoding(const File &file, const File *shown)
{
    if (!file.isIto() || !shown)
        return file;
    const Encoding picked = shown->document().encoding();
    const Encoding guessed = Document::fromBytes(shown->document().bytes()).encoding();
    if (picked == guessed || file.document().encoding() != guessed)
        return file;
    return File::fromDocument(file.path(), Document::fromBytes(file.document().bytes(), picked));
}

} // namespace

Survey DiskSurveyor::survey(const Snapshot &saved, const Snapshot &current)
{
    if (saved.root().isEmpty())
        return {};
    if (hasVanished(saved))
        return {true};

    Survey found;
    forgetAllBut(saved);
    for (const File &file : saved.files()) {
        if (const std::optional<Change> change = examine(file, saved, current))
            found.changes.append(*change);
    }
    m_opened.reset();
    for (const QString &path : newPaths(saved, current))
        found.changes.append({{}, File::onDisk(path, saved.diskPath(path))});

    qint64 room = m_budget;
    for (const Change &change : std::as_const(found.changes)) {
        const QFileInfo info(saved.diskPath(change.path()));
        found.fingerprint = qHashMulti(found.fingerprint, change.path(), info.size(), info.lastModified());
        // In a conflict the author decides on these bytes, not on whatever is there by the time of saving.
        if (!change.before && (current.file(change.path()) || info.size() <= room) && change.after->pin())
            room -= info.size();
    }
    keepReplaced(saved.root(), found.changes);
    return found;
}

std::optional<Change> DiskSurveyor::examine(const File &file, const Snapshot &saved, const Snapshot &current)
{
    QString path = file.path();
    QFileInfo info(saved.diskPath(path));
    if (!info.isFile()) {
        path = findOnDisk(saved.root(), path);
        info.setFile(saved.diskPath(path));
    }
    if (!info.isFile())
        return Change{file, {}};

    const QString key = pathKey(path);
    const qint64 modified = info.lastModified().toMSecsSinceEpoch();
    const qint64 now = QDateTime::currentMSecsSinceEpoch();
    // A picture that was drawn before it could be pinned has no old bytes to compare. No file matches this stamp.
    if (m_opened && modified > *m_opened && modified <= now && !file.isIto())
        m_stamps.insert(key, {.size = -1});
    const auto known = m_stamps.constFind(key);
    const bool isKnown = known != m_stamps.constEnd();
    const bool looksSame = isKnown && known->size == info.size() && known->modified == modified && path == file.path();
    // A file with edits is about to be overwritten, so its time is not taken on trust.
    const bool edited = !isOneContent(file, fileAt(current, path));
    if (file.failedToRead() && !edited && staysInside(saved.root(), info.filePath())) {
        const File again = file.readAnew(path, info.filePath());
        if (again.isIto() ? again.documentError().isEmpty() : bool(again.bytes()))
            return Change{file, again};
    }
    if (looksSame && (!known->held || (known->settled && !edited)))
        return std::nullopt;
    if (!staysInside(saved.root(), info.filePath()))
        return Change{file, {}};

    const bool fits = info.size() <= (file.isIto() ? limits::itoBytes : m_budget);
    const bool held = isKnown ? known->held : fits;
    if (!isKnown && held && !file.pin())
        return std::nullopt;
    const File found = file.readAnew(path, info.filePath());
    if (isKnown ? !held || (file.isIto() && !fits) || info.size() > limits::assetBytes : path != file.path()) {
        // Pinned before it is drawn, so that its own next change is seen.
        return !fits || found.pin() ? std::optional(Change{file, found}) : std::nullopt;
    }
    if (held) {
        // The other program may still have it locked.
        if (!found.pin())
            return std::nullopt;
        if (!isSameFile(file, found))
            return Change{file, inPickedEncoding(found, current.file(path))};
        m_budget -= info.size() - (isKnown ? known->size : 0);
    }
    const bool settled = std::abs(now - modified) > coarsestTimeStep;
    m_stamps.insert(key, {info.size(), modified, held, settled});
    return std::nullopt;
}

QStringList DiskSurveyor::newPaths(const Snapshot &saved, const Snapshot &current)
{
    QMap<QString, QString> paths;
    const auto consider = [&](const QString &path) {
        const bool room = saved.files().size() + paths.size() < limits::filesInMod;
        if (room && !path.isEmpty() && !saved.file(path) && !isTemporary(path)
            && QFileInfo(saved.diskPath(path)).isFile() && staysInside(saved.root(), saved.diskPath(path)))
            paths.insert(pathKey(path), path);
    };

    for (const Change &change : changesBetween(saved, current)) {
        if (!change.before)
            consider(change.path());
    }
    if (!changesBetween(std::exchange(m_searched, current), current).isEmpty())
        m_wanted = allWantedPaths(current);
    for (const QString &path : std::as_const(m_wanted))
        consider(findOnDisk(saved.root(), path));

    // A file that was emptied on disk is a mystery only in the editor.
    for (const Item &item : sidecarOwners(saved))
        std::ranges::for_each(listOwnFolder(item.kind() == Kind::Unknown ? Item(current, item.file()) : item),
                              consider);
    return paths.values();
}

void DiskSurveyor::forgetAllBut(const Snapshot &saved)
{
    for (const Change &change : changesBetween(std::exchange(m_stamped, saved), saved)) {
        const auto stamp = m_stamps.constFind(pathKey(change.path()));
        if (stamp != m_stamps.constEnd() && !isOneContent(change.before, change.after)) {
            m_budget += stamp->held ? stamp->size : 0;
            m_stamps.erase(stamp);
        }
    }
}

void keepReplaced(const QString &root, const QList<Change> &changes)
{
    // The editor's history has them too, so a failure here does not hold up the author.
    for (const Change &change : changes) {
        if (change.before && change.before->isPinned() && !root.isEmpty())
            std::ignore = keepVersion(root, *change.before);
    }
}

OutsideChanges classify(const QList<Change> &changes, const Snapshot &saved, const Snapshot &current)
{
    const auto playsPart = [&current](const File &file) {
        return file.isIto() || isInSidecar(file.path()) || !referencesOf(current).to(file.path()).isEmpty();
    };

    OutsideChanges sorted;
    for (const Change &change : changes) {
        if (!isOneContent(change.before, fileAt(saved, change.path())))
            continue;
        const std::optional<File> mine = fileAt(current, change.path());
        if (!isSameFile(mine, change.before) && !(isInSidecar(change.path()) && isSpoilt(change, current)))
            (isSameFile(mine, change.after) ? sorted.agreed : sorted.conflicts).append(change);
        else if (isSpoilt(change, current))
            sorted.spoilt.append(change);
        else if (mine ? playsPart(*mine) && !mine->failedToRead() : isInSidecar(change.path()))
            sorted.reloads.append(change);
        else
            sorted.quiet.append(change);
    }
    return sorted;
}

OutsideChanges takeIn(Project &project, const Survey &survey)
{
    project.setVanished(survey.vanished);
    const Snapshot base = project.saved();
    OutsideChanges changes = classify(survey.changes, base, project.snapshot());
    project.markOnDisk(changes.agreed + changes.spoilt);
    // Where the old bytes were never in memory, undo would have nothing to bring back.
    QList<Change> quiet = changes.quiet;
    QList<Change> undoable;
    for (const Change &change : changes.reloads)
        (!change.before || change.before->isPinned() ? undoable : quiet).append(change);
    const QList<Change> following = sidecarFollowing(project.snapshot(), quiet + undoable);
    project.adopt(quiet);
    project.reload(reloadTitle(undoable), undoable, following);
    alignSidecars(project, undoable);
    if (!changes.conflicts.isEmpty())
        joinSidecars(project, changes, base);
    return changes;
}

void takeTheirs(Project &project, const Change &conflict)
{
    keepReplaced(project.saved().root(), {{fileAt(project.snapshot(), conflict.path()), conflict.after}});
    project.reload(reloadTitle({conflict}), {conflict}, sidecarFollowing(project.snapshot(), {conflict}));
}

void takeInExternalEdits(Project &project, const QList<Change> &changes)
{
    keepReplaced(project.saved().root(), changes);
    project.bringIn(reloadTitle(changes), changes);
}

} // namespace itomaki
