#pragma once

#include "core/screens/layout.h"
#include "core/story/playthrough.h"

/// How a moment of a playthrough looks and sounds.
namespace itomaki {

Screen screenOf(const Scene &scene);
ScreenState stateOf(const Playthrough &run);

struct Cues
{
    /// Null where the mod has no file for it.
    const File *music = nullptr;
    const File *sound = nullptr;
    QString effect; ///< One for paintEffect(), or empty.
};

Cues cuesOf(const Snapshot &snapshot, const QString &storyFile, const Scene &scene);

} // namespace itomaki
