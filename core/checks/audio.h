#pragma once

#include <QByteArray>

namespace itomaki {

enum class AudioFormat { Unknown, OggVorbis, OtherOgg, Wav, Mp3 };

/// What a sound really is, whatever its name. One with damaged headers is Unknown or OtherOgg.
AudioFormat audioFormat(const QByteArray &bytes);

} // namespace itomaki
