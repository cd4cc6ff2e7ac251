#pragma once

#include "core/images/gallery.h"
#include "core/mod/item.h"

/// Gives a mod pictures from the gallery.
namespace itomaki {

/// For an enemy's first frame, also the second.
void placeCollage(Snapshot &snapshot, const Address &field, const Collage &collage, const Snapshot &saved);

/// The grounds for a field, the likeliest first: those that its text names or that are of its place, and of equals
/// those that the mod does not have yet.
QList<const GalleryPicture *> likeliestGrounds(const Item &item, const Address &field);
Collage proposedCollage(const Item &item, const Address &field);

/// The picture fields that a player would see empty or with a stand-in, and that the gallery has something for.
QList<Address> picturesToFill(const Item &item);
void illustrate(Snapshot &snapshot, const QString &itemFile, const Snapshot &saved);

} // namespace itomaki
