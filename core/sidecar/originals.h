#pragma once

#include "core/images/fit.h"
#include "core/mod/item.h"
#include "core/sidecar/moves.h"
#include "core/sound/sound.h"

/// The sidecar keeps what each picture or sound was made from and how, so that it can be made again.
namespace itomaki {

struct Original
{
    QString name; ///< Of the file that it came from.
    QByteArray bytes;
    FitSettings settings;
    bool retouched = false;         ///< The mod's picture is no longer what the settings made.
    std::optional<SoundEdit> sound; ///< In the place of the settings.
};

/// The original as it is, unless it is huge. Then a smaller copy that is still sharp enough for the crop, with the crop
/// to match. `picture` is the decoded original. That can take a second.
Original reducedIfHuge(Original original, const QImage &picture, ArtSlot slot);

/// Empty if there is none. Fails if the sidecar cannot be read.
Result<std::optional<Original>> originalOf(const Item &item, const QString &picture);

/// To be called once the picture has been made from it.
Status keepOriginal(Snapshot &snapshot, const QString &itemFile, const QString &picture, const Original &original);
void forgetOriginal(Snapshot &snapshot, const QString &picture);
/// For followMoves() and carryAlong().
Status moveOriginals(Snapshot &snapshot, const QString &itemFile, const Item &old, const Moves &moves);
Status carryOriginals(Snapshot &snapshot, const QString &itemFile, const Item &source, const Moves &copies);

} // namespace itomaki
