#pragma once

#include "core/base/result.h"
#include "core/sound/audioformat.h"
#include "core/sound/take.h"

/// From WAV, MP3, FLAC, Ogg Vorbis and Opus to samples, and from those to what the game plays. An error names the
/// cause, but not the file.
namespace itomaki {

/// By its suffix. It includes the formats for which there is only advice.
bool isSoundFile(const QString &path);
/// For a file dialog: those that can be read.
QString soundFilePatterns();

Result<Sound> decodeSound(const QByteArray &bytes, const Progress &progress = {});
/// Without holding the file in memory.
Result<Sound> readSound(const QString &diskPath, const Progress &progress = {});
/// The file, if the game plays it as it is; otherwise empty.
QByteArray readIfRight(const QString &diskPath, SoundUse use);

/// The quality, from 0 to 1, is that of music.
Result<QByteArray> encodeSound(const Take &take, SoundUse use, const Progress &progress = {}, double quality = 0.5);
/// Levels and encodes.
Result<QByteArray> convertSound(const Sound &sound, const SoundEdit &edit, SoundUse use, const Progress &progress = {});

} // namespace itomaki
