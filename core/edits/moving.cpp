#include "core/edits/moving.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/disk/neighbours.h"
#include "core/edits/links.h"
#include "core/mod/naming.h"
#include "core/mod/references.h"
#include "core/mod/sidecarfiles.h"
#include "core/sidecar/following.h"

#include <QDir>
#include <QRegularExpression>

namespace itomaki {
namespace {

/// A dot in a new name, as in `silk v1.1`, starts no suffix. A picture or a sound may take that of another.
QString withSuffixKept(const File &file, const QString &to)
{
    const QString suffix = file.isIto() ? QString(".ito") : file.path().sliced(withoutSuffix(file.path()).size());
    const bool fine = to.endsWith(suffix, Qt::CaseInsensitive) || (!file.isIto() && isMediaSuffix(safeSuffix(to)));
    return fine ? to : to + suffix;
}

Status checkName(const QString &to)
{
    static const QRegularExpression misread("#|(^|/) ");
    const QString shown = QDir::toNativeSeparators(to);
    if (to.isEmpty() || to.startsWith("../") || QDir::isAbsolutePath(to))
        return Error{Tr::tr("%1 lies outside the mod's folder.").arg(shown)};
    if (isInSidecar(to))
        return Error{Tr::tr("%1 lies in Itomaki's own folder, which never reaches the game.").arg(shown)};
    if (!isWindowsPath(to) || to.contains(misread))
        return Error{Tr::tr("Windows or the game would not accept the name %1.").arg(shown)};
    return ok();
}

Status checkNewPath(const Snapshot &snapshot, const Snapshot &saved, const QString &from, const QString &to)
{
    const QString shown = QDir::toNativeSeparators(to);
    if (Status named = checkName(to); !named)
        return named;
    if (!snapshot.root().isEmpty() && !staysInside(snapshot.root(), snapshot.diskPath(to)))
        return Error{Tr::tr("%1 lies outside the mod's folder.").arg(shown)};
    if (snapshot.kindFolderOf(from) != snapshot.kindFolderOf(to))
        return Error{Tr::tr("%1 has to stay in the %2 folder, where the game looks for it.")
                         .arg(nameOf(from), snapshot.kindFolderOf(from))};
    const bool vacated = !snapshot.file(to) && (saved.file(to) || !saved.filesBelow(to).isEmpty());
    if (pathKey(from) != pathKey(to) && (!snapshot.filesBelow(to).isEmpty() || !(vacated || isFreePath(snapshot, to))))
        return Error{Tr::tr("%1 already exists.").arg(shown)};
    for (QString folder = folderOf(to); !folder.isEmpty(); folder = folderOf(folder)) {
        if (snapshot.file(folder))
            return Error{Tr::tr("%1 is a file, not a folder.").arg(QDir::toNativeSeparators(folder))};
    }
    if (std::ranges::count(itemsOf(snapshot), from, &Item::file) > 0 && folderOf(from) != folderOf(to))
        return Error{Tr::tr("%1 can be renamed, but has to stay in its folder.").arg(nameOf(from))};
    return ok();
}

} // namespace

Result<QString> moveFile(Snapshot &snapshot, const QString &from, const QString &to, const Snapshot &saved)
{
    const File *file = snapshot.file(from);
    if (!file)
        return Error{Tr::tr("%1 is not a file of this mod.").arg(QDir::toNativeSeparators(from))};
    if (Status named = checkName(QDir::cleanPath(to)); !named)
        return named.error();
    const QString target = withSuffixKept(*file, QDir::cleanPath(to));
    if (const Status allowed = checkNewPath(snapshot, saved, file->path(), target); !allowed)
        return allowed.error();

    QHash<QString, QString> moves{{file->path(), target}};
    const Item owner = ownerOf(snapshot, from);
    const bool isOwner = file->isIto() && owner.file() == file->path();
    if (const Status free = checkFreeToGo(snapshot, moves.keys(), saved); !free)
        return free.error();
    for (const QString &folder : isOwner ? owner.folders() : QStringList()) {
        QStringList inside;
        for (const File &own : snapshot.filesBelow(folder))
            inside.append(own.path());
        // A folder that another mod draws on, as a copy of this one does, stays where it is.
        if (inside.isEmpty() || !checkFreeToGo(snapshot, inside, saved))
            continue;
        const QString newFolder =
            folder == owner.folder() ? safeFolderFor(target) : folderOf(folder) + '/' + nameOf(safeFolderFor(target));
        if (const Status allowed = checkNewPath(snapshot, saved, folder, newFolder); !allowed)
            return allowed.error();
        for (const QString &own : std::as_const(inside))
            moves.insert(own, newFolder + own.sliced(folder.size()));
    }
    // The sidecar goes along even where the folder stays.
    if (isOwner && !snapshot.isPack()) {
        for (const File &own : snapshot.filesBelow(owner.sidecar()))
            moves.insert(own.path(), safeFolderFor(target) + own.path().sliced(folderOf(owner.sidecar()).size()));
    }
    moveFiles(snapshot, moves);
    return target;
}

Status checkFreeToGo(const Snapshot &snapshot, const QStringList &files, const Snapshot &saved)
{
    constexpr int mostNamed = 5;
    const QStringList users = usersOutOfReach(snapshot, saved, files);
    if (users.isEmpty())
        return ok();
    const QString named = QDir::toNativeSeparators(users.mid(0, mostNamed).join(", "));
    if (snapshot.file(users.first()))
        return Error{Tr::tr("%1 cannot be read and may refer to it, which would break. Mend or delete that first.")
                         .arg(QDir::toNativeSeparators(users.first()))};
    return Error{
        Tr::tr("It is also used by %1, which would break. Give this mod a copy of its own instead.").arg(named)};
}

void moveFiles(Snapshot &snapshot, const QHash<QString, QString> &moves)
{
    const auto moved = [&moves](const QString &path) { return moves.value(path, path); };
    const Snapshot before = snapshot;
    for (auto move = moves.begin(); move != moves.end(); ++move)
        snapshot.remove(move.key());
    for (auto move = moves.begin(); move != moves.end(); ++move)
        snapshot.put(before.file(move.key())->movedTo(move.value()));

    for (const QString &holder : referencesOf(before).documents()) {
        for (const Reference &reference : referencesOf(before).in(holder)) {
            const Address field = reference.address.inFile(moved(holder));
            const QString target = moved(reference.target.file);
            const bool stillFound = target == reference.target.file && resolvePath(snapshot, field).file == target;
            if (target.isEmpty() || stillFound)
                continue;
            // What the game expects of an unknown key is unknown too, so that keeps its style.
            const bool keepsStyle = reference.type == FieldType::Line || !reference.target.wrongBase;
            const PathBase base = keepsStyle ? reference.target.base : expectedBase(snapshot, field);
            snapshot.setValue(field, spellPath(snapshot, base, field.file, target));
        }
    }

    followMoves(snapshot, before, Moves(moves));
}

void deleteFiles(Snapshot &snapshot, const QStringList &files)
{
    const Snapshot before = snapshot;
    Moves removals;
    for (const QString &file : files)
        removals.remove({file});
    followMoves(snapshot, before, removals);
    for (const QString &file : files) {
        for (const Address &link : linksTo(before, file)) {
            if (!removals.find(link))
                removeLink(snapshot, link);
        }
        snapshot.remove(file);
    }
}

} // namespace itomaki
