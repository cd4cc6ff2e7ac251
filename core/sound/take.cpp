#include "core/sound/take.h"

#include <ebur128.h>

#include <cmath>
#include <memory>
#include <numbers>

namespace itomaki {
namespace {

constexpr float fullScale = 32768;

} // namespace

Take::Take(Sound sound, const SoundEdit &edit, float gain) : m_sound(std::move(sound)), m_gain(gain)
{
    const auto within = [](int milliseconds, qint64 most) {
        return std::clamp<qint64>(Sound::framesIn(milliseconds), 0, std::max<qint64>(0, most));
    };
    m_begin = within(edit.trimStart, m_sound.frames() - 1);
    m_end = m_sound.frames() - within(edit.trimEnd, m_sound.frames() - m_begin - 1);
    m_crossFade = within(edit.crossFade, (m_end - m_begin) / 2);
    m_fadeIn = within(edit.fadeIn, frames());
    m_fadeOut = within(edit.fadeOut, frames());
}

Take Take::levelled(const Sound &sound, const SoundEdit &edit, const Progress &progress)
{
    Take take(sound, edit);
    if (!edit.levels || take.frames() == 0)
        return take;
    const auto destroy = [](ebur128_state *state) { ebur128_destroy(&state); };
    const std::unique_ptr<ebur128_state, decltype(destroy)> meter(
        ebur128_init(sound.channels, Sound::rate, EBUR128_MODE_I | EBUR128_MODE_HISTOGRAM), destroy);
    // A mono sound comes from both speakers.
    if (sound.channels == 1)
        ebur128_set_channel(meter.get(), 0, EBUR128_DUAL_MONO);

    // The standard measures nothing under 0.4 seconds, so a short sound is repeated.
    const qint64 length = std::max<qint64>(take.frames(), Sound::rate);
    std::vector<float> block(size_t(Sound::rate) * sound.channels);
    float peak = 0;
    for (qint64 done = 0; done < length && reportProgress(progress, done, length);) {
        const qint64 count = take.read(done % take.frames(), block);
        ebur128_add_frames_float(meter.get(), block.data(), count);
        for (const float sample : std::span(block).first(count * sound.channels))
            peak = std::max(peak, std::abs(sample));
        done += count;
    }
    constexpr float headroom = 0.89F;
    if (double loudness = 0; ebur128_loudness_global(meter.get(), &loudness) == 0 && std::isfinite(loudness))
        take.m_gain = std::min(float(std::pow(10, (usualLoudness - loudness) / 20)), headroom / peak);
    return take;
}

float Take::sample(qint64 frame, int channel) const
{
    const auto at = [&](qint64 place) { return float(m_sound.samples[place * channels() + channel]) / fullScale; };
    float value = at(m_begin + frame);
    if (frame < m_crossFade) {
        // At equal power, so that the loudness does not dip in the middle.
        const float angle = std::numbers::pi_v<float> / 2 * float(frame) / float(m_crossFade);
        value = value * std::sin(angle) + at(m_end - m_crossFade + frame) * std::cos(angle);
    }
    if (frame < m_fadeIn)
        value *= float(frame) / float(m_fadeIn);
    if (const qint64 left = frames() - 1 - frame; left < m_fadeOut)
        value *= float(left) / float(m_fadeOut);
    return std::clamp(value * m_gain, -1.F, 1.F);
}

qint64 Take::read(qint64 from, std::span<float> samples) const
{
    const qint64 count = std::min<qint64>(std::ssize(samples) / channels(), frames() - from);
    for (qint64 frame = 0; frame < count; ++frame) {
        for (int channel = 0; channel < channels(); ++channel)
            samples[frame * channels() + channel] = sample(from + frame, channel);
    }
    return count;
}

void Voice::mixInto(std::span<float> stereo)
{
    for (size_t at = 0; at + 1 < stereo.size() && !isOver(); at += 2) {
        for (const int side : {0, 1})
            stereo[at + side] = std::clamp(stereo[at + side] + take.sample(frame, side % take.channels()), -1.F, 1.F);
        framesLeft -= framesLeft > 0;
        if (++frame == take.frames() && loops)
            frame = 0;
    }
}

Voice seamOf(const Take &take)
{
    const qint64 side = std::min(Sound::framesIn(3000), take.frames());
    return {take, true, take.frames() - side, 2 * side};
}

QList<float> peaksOf(const Sound &sound, int stretches)
{
    QList<float> peaks;
    for (qint64 stretch = 0; stretch < stretches && !sound.samples.isEmpty(); ++stretch) {
        const qint64 from = stretch * sound.samples.size() / stretches;
        const qint64 to = std::max(from + 1, (stretch + 1) * sound.samples.size() / stretches);
        const auto [low, high] = std::minmax_element(sound.samples.begin() + from, sound.samples.begin() + to);
        peaks.append(float(std::max<int>(-*low, *high)) / fullScale);
    }
    return peaks;
}

} // namespace itomaki
