#include "core/sidecar/history.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/mod/gamelayout.h"
#include "core/mod/paths.h"
#include "core/mod/sidecarfiles.h"
#include "core/mod/sidecarname.h"

#include <QCryptographicHash>

namespace itomaki {
namespace {

constexpr QLatin1String draftPrefix("draft/");

QString keyOfMilestone(const Milestone &milestone)
{
    return (milestone.isRelease ? QString("release/") : QString("snapshot/")) + milestone.language + '/'
        + milestone.name;
}

/// Writes the index, and deletes the contents that it no longer names.
Status writeHistory(Snapshot &snapshot, const QString &itemFile, const QJsonObject &index)
{
    QSet<QString> needed;
    for (const QJsonValue entry : index) {
        for (const QJsonValue digest : entry["files"].toObject())
            needed.insert(digest.toString());
    }
    const Item item(snapshot, itemFile);
    for (const File &file : item.snapshot().filesBelow(item.sidecar() + '/' + historyFolder.chopped(1))) {
        if (!needed.contains(nameOf(file.path())))
            snapshot.remove(file.path());
    }
    return writeSidecarJson(snapshot, itemFile, historyFileName, index);
}

} // namespace

Result<QList<Milestone>> milestonesOf(const Item &item)
{
    const Result<QJsonObject> index = readSidecarJson(item, historyFileName);
    if (!index)
        return index.error();
    QList<Milestone> milestones;
    for (auto entry = index->begin(); entry != index->end(); ++entry) {
        const QJsonObject json = entry->toObject();
        if (entry.key().startsWith(draftPrefix))
            continue;
        milestones.append({entry.key().section('/', 2),
                           entry.key().startsWith("release/"),
                           entry.key().section('/', 1, 1),
                           {json["description"].toString(), json["warnings"].toString(), json["changes"].toString()},
                           QDateTime::fromString(json["time"].toString(), Qt::ISODateWithMs),
                           json});
    }
    std::ranges::stable_sort(milestones, {}, &Milestone::time);
    return milestones;
}

QList<Milestone> releasesOf(const Item &item, const QString &language)
{
    const Result<QList<Milestone>> all = milestonesOf(item);
    QList<Milestone> releases = all ? *all : QList<Milestone>();
    releases.removeIf([&language](const Milestone &one) { return !one.isRelease || one.language != language; });
    return releases;
}

std::optional<Milestone> lastRelease(const Item &item, const QString &language)
{
    const QList<Milestone> releases = releasesOf(item, language);
    return releases.isEmpty() ? std::nullopt : std::optional(releases.last());
}

QVariantMap draftOfRelease(const Item &item, const QString &language)
{
    const Result<QJsonObject> index = readSidecarJson(item, historyFileName);
    return index ? index->value(draftPrefix + language).toObject().toVariantMap() : QVariantMap();
}

Status keepDraftOfRelease(Snapshot &snapshot, const QString &itemFile, const QString &language,
                          const QVariantMap &draft)
{
    Result<QJsonObject> index = readSidecarJson({snapshot, itemFile}, historyFileName);
    if (!index)
        return index.error();
    index->insert(draftPrefix + language, QJsonObject::fromVariantMap(draft));
    return writeSidecarJson(snapshot, itemFile, historyFileName, *index);
}

Item keptCopyOf(const Item &content, bool isRelease)
{
    Mount mount = content.snapshot().mount();
    mount.root.clear();
    Snapshot snapshot(mount);
    for (const QString &path : isRelease ? content.usedFiles() : content.ownedFiles()) {
        if (!isInSidecar(path))
            snapshot.put(*content.snapshot().file(path));
    }
    return {snapshot, content.file()};
}

Status keepMilestone(Snapshot &snapshot, const QString &itemFile, Milestone milestone, const Item &content)
{
    Result<QJsonObject> index = readSidecarJson({snapshot, itemFile}, historyFileName);
    if (!index)
        return index.error();
    Snapshot edited = snapshot;
    QJsonObject files;
    const Item kept = keptCopyOf(content, milestone.isRelease);
    for (const File &file : kept.snapshot().files()) {
        const Result<QByteArray> bytes = file.bytes();
        if (!bytes)
            return bytes.error();
        const QString digest = bytes->isEmpty()
            ? QString()
            : QString::fromLatin1(QCryptographicHash::hash(*bytes, QCryptographicHash::Sha256).toHex().first(20));
        files.insert(file.path(), digest);
        if (!digest.isEmpty() && !sidecarFile({edited, itemFile}, historyFolder + digest)) {
            if (Status written = writeSidecarFile(edited, itemFile, historyFolder + digest, *bytes); !written)
                return written;
        }
    }
    if (edited.files().size() >= limits::filesInMod)
        return Error{Tr::tr("With its history, the mod would have more than the limit of %1 files. Delete an old "
                            "snapshot or release under History.")
                         .arg(limits::filesInMod)};

    const Mount &mount = kept.snapshot().mount();
    milestone.time = milestone.time.isValid() ? milestone.time : QDateTime::currentDateTimeUtc();
    index->insert(keyOfMilestone(milestone),
                  QJsonObject{{"time", milestone.time.toString(Qt::ISODateWithMs)},
                              {"description", milestone.notes.description},
                              {"warnings", milestone.notes.warnings},
                              {"changes", milestone.notes.changes},
                              {"item", kept.file()},
                              {"folder", mount.kindFolder},
                              {"pack", mount.isPack},
                              {"files", files}});
    if (milestone.isRelease)
        index->remove(draftPrefix + milestone.language);
    Status written = writeHistory(edited, itemFile, *index);
    if (written)
        snapshot = edited;
    return written;
}

Status keepSnapshot(Snapshot &snapshot, const QString &itemFile, const QString &name)
{
    const Item item(snapshot, itemFile);
    const Milestone milestone{name};
    if (name.size() > limits::snapshotName)
        return Error{Tr::tr("A snapshot's name has up to %1 characters.").arg(limits::snapshotName)};
    if (const Result<QJsonObject> index = readSidecarJson(item, historyFileName);
        index && index->contains(keyOfMilestone(milestone)))
        return Error{Tr::tr("There is a snapshot of that name already.")};
    return keepMilestone(snapshot, itemFile, milestone, item);
}

Status forgetMilestone(Snapshot &snapshot, const QString &itemFile, const Milestone &milestone)
{
    Result<QJsonObject> index = readSidecarJson({snapshot, itemFile}, historyFileName);
    if (!index)
        return index.error();
    index->remove(keyOfMilestone(milestone));
    return writeHistory(snapshot, itemFile, *index);
}

Result<Item> itemAt(const Item &item, const Milestone &milestone)
{
    Snapshot snapshot(
        Mount{.kindFolder = milestone.stored["folder"].toString(), .isPack = milestone.stored["pack"].toBool()});
    const QJsonObject files = milestone.stored["files"].toObject();
    for (auto entry = files.begin(); entry != files.end(); ++entry) {
        const QString digest = nameOf(entry->toString());
        const File *content = sidecarFile(item, historyFolder + digest);
        if (!content && !digest.isEmpty())
            return Error{Tr::tr("The mod's history has lost %1 as it was in %2.").arg(entry.key(), milestone.name)};
        snapshot.put(content ? content->movedTo(entry.key()) : File::fromBytes(entry.key(), {}));
    }
    const Item then(snapshot, milestone.stored["item"].toString());
    if (!item.isPack() || then.isPack())
        return then;
    // The mod has grown into a pack since.
    Snapshot pack = inGameLayout(then).snapshot();
    pack.setMount({.isPack = true});
    return Item(pack, packFile);
}

} // namespace itomaki
