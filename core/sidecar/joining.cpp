#include "core/sidecar/joining.h"

#include "core/base/tr.h"
#include "core/ito/encoding.h"
#include "core/mod/paths.h"
#include "core/mod/sidecarfiles.h"
#include "core/sidecar/comparison.h"
#include "core/sidecar/following.h"
#include "core/sidecar/notes.h"
#include "core/sidecar/translation.h"

#include <QJsonObject>

namespace itomaki {

namespace {

/// Three versions of a sidecar, all with the same mod around them and so with the same ids.
struct Sides
{
    Item ours;
    Item base;
    Item theirs;
};

Status joinTranslations(Snapshot &joined, const Sides &sides, const QString &language)
{
    Result<Translation> ours = Translation::read(sides.ours, language);
    const Result<Translation> base = ours ? Translation::read(sides.base, language) : ours;
    const Result<Translation> theirs = base ? Translation::read(sides.theirs, language) : base;
    if (!theirs)
        return theirs.error();
    ours->takeChanges(sides.ours, *base, *theirs);
    return ours->store(joined, sides.ours.file());
}

Status joinObjects(Snapshot &joined, const Sides &sides, const QString &name)
{
    Result<QJsonObject> ours = readSidecarJson(sides.ours, name);
    const Result<QJsonObject> base = ours ? readSidecarJson(sides.base, name) : ours;
    const Result<QJsonObject> theirs = base ? readSidecarJson(sides.theirs, name) : base;
    if (!theirs)
        return theirs.error();
    for (const QString &id : base->keys() + theirs->keys()) {
        const QJsonValue own = ours->value(id);
        const QJsonValue other = theirs->value(id);
        if (other == base->value(id) || other == own || (other.isUndefined() && own != base->value(id)))
            continue;
        if (own == base->value(id) || own.isUndefined())
            ours->insert(id, other);
        else if (name != notesFileName)
            return Error{Tr::tr("Both have changed %1.").arg(id)};
        else if (!own.toString().contains(other.toString()))
            ours->insert(id, own.toString() + "\n\n" + other.toString());
    }
    return writeSidecarJson(joined, sides.ours.file(), name, *ours);
}

Status joinLines(Snapshot &joined, const Sides &sides, const QString &name)
{
    QList<QStringList> versions;
    for (const Item &side : {sides.ours, sides.theirs, sides.base}) {
        const Result<QByteArray> bytes = readSidecarFile(side, name);
        if (!bytes)
            return bytes.error();
        versions.append(decodeText(*bytes).remove('\r').split('\n', Qt::SkipEmptyParts));
    }
    QStringList lines = versions[0] + versions[1];
    lines.removeDuplicates();
    lines.removeIf([&](const QString &line) {
        return versions[2].contains(line) && !(versions[0].contains(line) && versions[1].contains(line));
    });
    return writeSidecarFile(joined, sides.ours.file(), name, (lines.join('\n') + '\n').toUtf8());
}

} // namespace

Item withSidecarOf(const Item &item, const Snapshot &version)
{
    Snapshot snapshot = item.snapshot();
    for (const File &file : snapshot.filesBelow(item.sidecar()))
        snapshot.remove(file.path());
    for (const File &file : version.filesBelow(item.sidecar()))
        snapshot.put(file);
    followMoves(snapshot, version, movesBetween(version, snapshot));
    return {snapshot, item.file()};
}

Status joinSidecarFile(Snapshot &ours, const QString &path, const Snapshot &base, const Snapshot &theirs)
{
    const QString name = nameOf(path);
    for (const Item &item : sidecarOwners(ours)) {
        if (pathKey(item.sidecar()) != pathKey(folderOf(path)))
            continue;
        const Sides sides{item, withSidecarOf(item, base), withSidecarOf(item, theirs)};
        if (isTranslationFile(path))
            return joinTranslations(ours, sides, withoutSuffix(name));
        if (name.endsWith(".json"))
            return joinObjects(ours, sides, name);
        if (name == wordsFileName || name == keptFileName)
            return joinLines(ours, sides, name);
    }
    return Error{Tr::tr("Both have changed %1.").arg(name)};
}

} // namespace itomaki
