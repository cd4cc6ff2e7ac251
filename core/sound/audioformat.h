#pragma once

#include <QByteArray>

namespace itomaki {

enum class AudioFormat { Unknown, OggVorbis, OtherOgg, Wav, OtherWav, CutOff, Empty, OddChannels, Mp3, BehindTag };

enum class SoundUse { Music, Effect };

/// What the game needs.
constexpr AudioFormat formatFor(SoundUse use)
{
    return use == SoundUse::Music ? AudioFormat::OggVorbis : AudioFormat::Wav;
}

/// What a sound really is, whatever its name. One with damaged headers is Unknown or OtherOgg.
/// OtherWav is any but 8 or 16-bit PCM at 8 to 48 kHz. BehindTag is an Ogg or a WAV with an MP3's ID3 tag in front.
AudioFormat audioFormat(const QByteArray &bytes);

} // namespace itomaki
