#pragma once

#include "core/mod/item.h"

#include <QDateTime>
#include <QJsonObject>

/// Releases, and snapshots that the author has named. The sidecar keeps them, with each file's content only once.
namespace itomaki {

/// What the mod's page says of a release.
struct ReleaseNotes
{
    QString description; ///< Empty for the mod's own.
    QString warnings;    ///< About its content.
    QString changes;

    bool operator==(const ReleaseNotes &) const = default;
};

struct Milestone
{
    QString name; ///< A release's is its version.
    bool isRelease = false;
    QString language; ///< Of a translation's release.
    ReleaseNotes notes;
    QDateTime time;
    QJsonObject stored; ///< Where its files are.

    bool operator==(const Milestone &) const = default;
};

/// Oldest first.
Result<QList<Milestone>> milestonesOf(const Item &item);
/// Oldest first, and none if they cannot be read.
QList<Milestone> releasesOf(const Item &item, const QString &language);
std::optional<Milestone> lastRelease(const Item &item, const QString &language);

/// What the author has typed for the next release, until that is kept.
QVariantMap draftOfRelease(const Item &item, const QString &language);
Status keepDraftOfRelease(Snapshot &snapshot, const QString &itemFile, const QString &language,
                          const QVariantMap &draft);

/// The files of `content` that its items use, and for a snapshot its drafts too. It is in memory, and has no sidecar.
Item keptCopyOf(const Item &content, bool isRelease);
/// Stamps it with the time. One of the same name and language is replaced.
Status keepMilestone(Snapshot &snapshot, const QString &itemFile, Milestone milestone, const Item &content);
/// Of the mod as it is. Fails for a name that is taken.
Status keepSnapshot(Snapshot &snapshot, const QString &itemFile, const QString &name);
Status forgetMilestone(Snapshot &snapshot, const QString &itemFile, const Milestone &milestone);
/// Fails if one of its files is gone from the sidecar.
Result<Item> itemAt(const Item &item, const Milestone &milestone);

} // namespace itomaki
