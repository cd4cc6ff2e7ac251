#pragma once

#include "core/sound/codecs.h"

#include <cmath>
#include <numbers>

namespace itomaki::testing {

inline Sound sineOf(int hertz, int milliseconds, double amplitude = 0.5, int channels = 1)
{
    Sound sound{channels};
    for (qint64 frame = 0; frame < Sound::framesIn(milliseconds); ++frame) {
        const double angle = 2 * std::numbers::pi * hertz * double(frame) / Sound::rate;
        sound.samples += QList<qint16>(channels, qint16(32767 * amplitude * std::sin(angle)));
    }
    return sound;
}

inline QByteArray soundFileOf(int hertz, int milliseconds, SoundUse use)
{
    return *encodeSound(Take(sineOf(hertz, milliseconds, 0.3)), use);
}

/// The amplitude of one pitch in the first channel, between two times.
inline double amplitudeOf(const Sound &sound, int hertz, int from, int to)
{
    double along = 0;
    double across = 0;
    for (qint64 frame = Sound::framesIn(from); frame < Sound::framesIn(to); ++frame) {
        const double angle = 2 * std::numbers::pi * hertz * double(frame) / Sound::rate;
        along += sound.samples.value(frame * sound.channels) * std::sin(angle);
        across += sound.samples.value(frame * sound.channels) * std::cos(angle);
    }
    return std::hypot(along, across) * 2 / 32767 / double(Sound::framesIn(to - from));
}

} // namespace itomaki::testing
