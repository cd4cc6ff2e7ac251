#pragma once

#include <QByteArray>

namespace itomaki {

enum class AudioFormat { Unknown, OggVorbis, OtherOgg, Wav, Mp3, BehindTag };

/// What a sound really is, whatever its name. One with damaged headers is Unknown or OtherOgg.
/// BehindTag is an Ogg or a WAV with an MP3's ID3 tag in front.
AudioFormat audioFormat(const QByteArray &bytes);

} // namespace itomaki
