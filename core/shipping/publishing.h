#pragma once

#include "core/mod/changes.h"
#include "core/shipping/delivery.h"
#include "core/sidecar/history.h"

/// A release: the zip, a readme for players, the list of changes, and the kit for the mod's page.
namespace itomaki {

/// One after the last release's, or 1.0.
QString nextVersion(const Item &item, const QString &language);
/// The last release's description and warnings, with a draft of what has changed since. `shipped` is the mod in the
/// release's language.
Result<ReleaseNotes> proposedNotes(const Item &item, const Item &shipped, const QString &language, bool withSpoilers);
/// Fails for notes that are too long, and for a version that is no fit for a file's name or that players have got with
/// other content.
Status checkRelease(const Item &item, const Item &shipped, const Milestone &release);
/// Such as `silk-es-1.1`.
QString releaseStem(const Item &item, const Milestone &release);

struct Publication
{
    Delivery delivery;
    QString zipName;
    QList<Change> record; ///< What puts the release into the item's sidecar.
};

Result<Publication> planPublication(const Item &item, const Item &shipped, const Milestone &release, bool standsBeside,
                                    const QString &folder, const Progress &progress = {});

} // namespace itomaki
