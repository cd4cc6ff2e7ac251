#pragma once

#include "core/base/progress.h"
#include "core/sidecar/originals.h"
#include "core/sound/audioformat.h"

/// How a field gets another sound.
namespace itomaki {

/// Empty if the field is no sound's.
std::optional<SoundUse> soundUseAt(const Address &field);
/// The sound fields of a part that have a file.
QList<Address> soundsOf(const Snapshot &snapshot, const Address &part);
/// The field for a sound that is dropped while the author is at `address`; null if the story has none.
Address soundFieldFor(const Item &story, const Address &address);

/// Gives a field a file that the game plays, named after `name`, and returns its path. The old file goes if it is left
/// unused.
QString replaceSound(Snapshot &snapshot, const Address &field, const QString &name, const QByteArray &bytes,
                     const Snapshot &saved);

/// Converts `sound`, which is the decoded original, as that says. An original without bytes, which is one too large to
/// keep, is kept as Ogg Vorbis of a high quality.
Status placeConverted(Snapshot &snapshot, const QString &itemFile, const Address &field, const Sound &sound,
                      Original original, const Snapshot &saved, const Progress &progress = {});
constexpr qint64 largestKeptSound = 32 << 20;

} // namespace itomaki
