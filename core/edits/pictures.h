#pragma once

#include "core/sidecar/originals.h"

/// How a field gets another picture. An address is that of a picture's field, or of its file.
namespace itomaki {

/// For a file, the slot of its first use, or else the one of its size. Empty if the address is no picture's.
std::optional<ArtSlot> slotAt(const Snapshot &snapshot, const Address &address);
/// Null if there is none.
const File *pictureAt(const Snapshot &snapshot, const Address &address);
/// The other of an enemy's two frames; null for any other address.
Address otherFrame(const Address &field);
/// The portrait that a status layer lies over, or the background behind a custom interface; null for any other address.
const File *pictureBelow(const Snapshot &snapshot, const Address &address);
/// The other fields that show the field's file.
QList<Address> otherUsers(const Snapshot &snapshot, const Address &field);

/// Gives a field new art, and returns its path. It takes the old file's place where nothing else uses that. Otherwise
/// it is named after `name`, and the old file goes if it is left unused. An enemy's second frame follows the first
/// unless it is the author's own.
QString replacePicture(Snapshot &snapshot, const Address &field, const QString &name, const QByteArray &png,
                       const Snapshot &saved);
/// Like replacePicture(), with a file that the mod has already.
void relinkPicture(Snapshot &snapshot, const Address &field, const QString &file, const Snapshot &saved);

/// Art with what it was made from.
struct FittedOriginal
{
    QByteArray png;
    Original original;
};

/// `picture` is the decoded original.
FittedOriginal fitOriginal(const Original &original, const QImage &picture, ArtSlot slot);
/// Replaces the field's picture, and fails only where the original could not be kept as well.
Status placeFitted(Snapshot &snapshot, const QString &itemFile, const Address &field, const FittedOriginal &fitted,
                   const Snapshot &saved);

/// What an enemy's other frame was fitted with, for a picture of about the same shape, so that the two line up.
std::optional<FitSettings> settingsOfOtherFrame(const Item &item, const Address &field, QSize picture);
/// Whether an enemy's second frame is still what was made of the animation that its first comes from.
bool secondFrameFollows(const Item &item, const Address &field, const QString &name);

/// Takes a stand-in for the author's own. A picture gets a file of its own, and a text is noted in the sidecar.
Status keepStandIn(Snapshot &snapshot, const QString &itemFile, const Address &field, const Snapshot &saved);

/// What painting at an address starts from: its picture, else an enemy's other frame, else a blank. Fails for a file
/// that has to be fitted first.
Result<QImage> pictureToPaint(const Snapshot &snapshot, const Address &address);

enum class Painted { InPlace, OnCopy };

/// Puts `content` in as the address's picture. An empty field always gets a new file.
void putPainting(Snapshot &snapshot, const Address &address, const File &content, Painted where);

} // namespace itomaki
