#pragma once

#include <QList>

namespace itomaki {

/// A decoded sound. Copies share their samples.
struct Sound
{
    /// Frames a second. All is brought to this one rate, so that any two sounds can be mixed.
    static constexpr int rate = 44'100;
    static constexpr qint64 framesIn(qint64 milliseconds) { return milliseconds * rate / 1000; }

    int channels = 1;      ///< Or 2.
    QList<qint16> samples; ///< Frame by frame.

    qint64 frames() const { return samples.size() / channels; }
    /// Rounded up.
    int milliseconds() const { return int((frames() * 1000 + rate - 1) / rate); }
};

/// What the author does to a sound. All times are in milliseconds.
struct SoundEdit
{
    int trimStart = 0;
    int trimEnd = 0; ///< Counted from the end.
    int fadeIn = 0;
    int fadeOut = 0;
    /// So much of the end is blended into the start, which makes the loop that much shorter.
    int crossFade = 0;
    bool levels = true; ///< Brings it to our one loudness.

    bool operator==(const SoundEdit &) const = default;
};

} // namespace itomaki
