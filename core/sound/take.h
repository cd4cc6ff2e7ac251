#pragma once

#include "core/base/progress.h"
#include "core/sound/sound.h"

#include <span>

namespace itomaki {

/// A sound as an edit makes it. Each sample is worked out when it is asked for, so a long song is in memory only once.
class Take
{
public:
    /// In LUFS. The game's own loudness is unknown, so this is our choice.
    static constexpr double usualLoudness = -18;

    Take() = default;
    explicit Take(Sound sound, const SoundEdit &edit = {}, float gain = 1);
    /// With the gain that SoundEdit::levels asks for, which takes a pass over all of it. It stops short of clipping.
    static Take levelled(const Sound &sound, const SoundEdit &edit, const Progress &progress = {});

    int channels() const { return m_sound.channels; }
    qint64 frames() const { return m_end - m_begin - m_crossFade; }
    float gain() const { return m_gain; }
    /// Where one of its frames is in the sound.
    qint64 placeOf(qint64 frame) const { return m_begin + frame; }

    /// From -1 to 1.
    float sample(qint64 frame, int channel) const;
    /// Fills `samples` from a frame on, as far as there are any, and returns the number of frames.
    qint64 read(qint64 from, std::span<float> samples) const;

private:
    Sound m_sound;
    qint64 m_begin = 0;
    qint64 m_end = 0;
    qint64 m_fadeIn = 0;
    qint64 m_fadeOut = 0;
    qint64 m_crossFade = 0;
    float m_gain = 1;
};

/// A take that is being played.
struct Voice
{
    Take take;
    bool loops = false;
    qint64 frame = 0;
    qint64 framesLeft = -1; ///< Unless it is negative, it ends after so many.

    bool isOver() const { return framesLeft == 0 || frame >= take.frames(); }
    /// Plays on, and adds that to stereo samples.
    void mixInto(std::span<float> stereo);
};

/// The last seconds of a loop and its first.
Voice seamOf(const Take &take);

/// The loudest sample in each of so many equal stretches, from 0 to 1.
QList<float> peaksOf(const Sound &sound, int stretches);

} // namespace itomaki
