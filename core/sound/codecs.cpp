#include "core/sound/codecs.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/tr.h"

#include <QBuffer>
#include <QFileInfo>
#include <QMutex>

#include <sndfile.h>
#include <soxr.h>

#include <memory>

namespace itomaki {
namespace {

/// Vorbis overflows the stack if it is given much more at once.
constexpr qint64 blockFrames = 4096;

using SoundFile = std::unique_ptr<SNDFILE, int (*)(SNDFILE *)>;

SoundFile openSoundFile(QIODevice &device, int mode, SF_INFO &info)
{
    static constexpr auto of = [](void *user) { return static_cast<QIODevice *>(user); };
    static SF_VIRTUAL_IO calls{
        [](void *user) -> sf_count_t { return of(user)->size(); },
        [](sf_count_t offset, int whence, void *user) -> sf_count_t {
            const qint64 base = whence == SEEK_CUR ? of(user)->pos() : whence == SEEK_END ? of(user)->size() : 0;
            // A damaged header may point anywhere.
            return offset >= -base && offset <= of(user)->size() - base && of(user)->seek(base + offset) ? base + offset
                                                                                                         : -1;
        },
        [](void *to, sf_count_t count, void *user) -> sf_count_t {
            return std::max<qint64>(0, of(user)->read(static_cast<char *>(to), count));
        },
        [](const void *from, sf_count_t count, void *user) -> sf_count_t {
            return of(user)->write(static_cast<const char *>(from), count);
        },
        [](void *user) -> sf_count_t { return of(user)->pos(); }};
    // It notes a failure to open in a global.
    static QMutex opening;
    const QMutexLocker locker(&opening);
    return {sf_open_virtual(&calls, mode, &info, &device), sf_close};
}

Error unknownSound(const QByteArray &start)
{
    const bool isAac = start.mid(4, 4) == "ftyp" || start.startsWith("\xFF\xF1") || start.startsWith("\xFF\xF9");
    const QString format = isAac               ? QString("M4A/AAC/MP4")
        : start.startsWith("\x30\x26\xB2\x75") ? QString("WMA")
        : start.startsWith("\x1A\x45\xDF\xA3") ? QString("WebM")
        : start.startsWith("MThd")             ? QString("MIDI")
                                               : QString();
    if (format.isEmpty())
        return {Tr::tr("It is damaged, or no WAV, MP3, FLAC, Ogg Vorbis or Opus file.")};
    return {Tr::tr("It is %1, which Itomaki cannot read. Open it in VLC, choose Media > Convert / Save, and pick the "
                   "profile Audio - FLAC.")
                .arg(format)};
}

Error soundTooLong()
{
    return {Tr::tr("It is longer than the limit of %1 minutes.").arg(limits::soundMinutes)};
}

/// In place. What is neither left nor right goes to both.
void mixToStereo(std::span<float> samples, const SF_INFO &info)
{
    const int channels = info.channels;
    // In an Ogg, the centre lies between the two.
    const int rightAt = (info.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_OGG && channels != 4 ? 2 : 1;
    for (size_t frame = 0; channels > 2 && frame < samples.size() / channels; ++frame) {
        const std::span<const float> all = samples.subspan(frame * channels, channels);
        const float rest = (std::accumulate(all.begin() + 1, all.end(), 0.F) - all[rightAt]) / 2;
        const float weight = float(channels) / 2;
        const float right = (all[rightAt] + rest) / weight;
        samples[2 * frame] = (all[0] + rest) / weight;
        samples[2 * frame + 1] = right;
    }
}

Result<Sound> decodeFrom(QIODevice &device, AudioFormat format, const Progress &progress)
{
    const Error cutOff{Tr::tr("It breaks off before its end. Perhaps it was not copied or downloaded whole.")};
    const Error empty{Tr::tr("It holds no sound at all.")};
    if (format == AudioFormat::CutOff || format == AudioFormat::Empty)
        return format == AudioFormat::Empty ? empty : cutOff;
    const QByteArray start = device.peek(8);
    SF_INFO info{};
    const SoundFile file = openSoundFile(device, SFM_READ, info);
    if (!file || info.samplerate < 1000 || info.samplerate > 768'000)
        return unknownSound(start);
    const qint64 most = qint64(limits::soundMinutes) * 60 * info.samplerate;
    const bool knowsLength = info.frames != SF_COUNT_MAX;
    if (knowsLength && info.frames > most)
        return soundTooLong();

    Sound sound{std::min(info.channels, 2)};
    sound.samples.reserve(((knowsLength ? info.frames : 0) * Sound::rate / info.samplerate + 1) * sound.channels);
    soxr_io_spec_t types = soxr_io_spec(SOXR_FLOAT32_I, SOXR_INT16_I);
    types.flags |= SOXR_NO_DITHER;
    const std::unique_ptr<soxr, void (*)(soxr_t)> resampler(
        soxr_create(info.samplerate, Sound::rate, sound.channels, nullptr, &types, nullptr, nullptr), soxr_delete);
    std::vector<float> block(blockFrames * info.channels);
    std::vector<qint16> resampled(blockFrames * sound.channels);
    qint64 done = 0;
    for (sf_count_t count = 1; count > 0; done += count) {
        if (Status goesOn = reportProgress(progress, done, info.frames); !goesOn || done > most)
            return goesOn ? soundTooLong() : goesOn.error();
        count = sf_readf_float(file.get(), block.data(), blockFrames);
        mixToStereo(std::span(block).first(count * info.channels), info);
        // No input tells it to give out what it still holds.
        size_t taken = 0;
        for (size_t made = blockFrames; made == blockFrames || taken < size_t(count);) {
            size_t took = 0;
            soxr_process(resampler.get(), count > 0 ? block.data() + taken * sound.channels : nullptr, count - taken,
                         &took, resampled.data(), blockFrames, &made);
            taken += took;
            std::copy_n(resampled.begin(), made * sound.channels, std::back_inserter(sound.samples));
        }
    }
    // An MP3 often only has an estimate of its length.
    if (knowsLength && done < info.frames && (info.format & SF_FORMAT_TYPEMASK) != SF_FORMAT_MPEG)
        return cutOff;
    return sound.samples.isEmpty() ? Result<Sound>(empty) : sound;
}

AudioFormat formatOnDisk(QFile &file)
{
    uchar *mapped = file.map(0, file.size());
    const AudioFormat format = mapped
        ? audioFormat(QByteArray::fromRawData(reinterpret_cast<char *>(mapped), file.size()))
        : AudioFormat::Unknown;
    file.unmap(mapped);
    return format;
}

} // namespace

QString soundFilePatterns()
{
    return "*.wav *.mp3 *.flac *.ogg *.oga *.opus *.aif *.aiff";
}

bool isSoundFile(const QString &path)
{
    return (soundFilePatterns() + " *.m4a *.aac *.wma *.mid")
        .split(' ')
        .contains("*." + QFileInfo(path).suffix().toLower());
}

Result<Sound> decodeSound(const QByteArray &bytes, const Progress &progress)
{
    QBuffer buffer;
    buffer.setData(bytes);
    buffer.open(QIODevice::ReadOnly);
    return decodeFrom(buffer, audioFormat(bytes), progress);
}

Result<Sound> readSound(const QString &diskPath, const Progress &progress)
{
    QFile file(diskPath);
    if (!QFileInfo(diskPath).isFile() || !file.open(QIODevice::ReadOnly))
        return readFile(diskPath, 0).error();
    return decodeFrom(file, formatOnDisk(file), progress);
}

QByteArray readIfRight(const QString &diskPath, SoundUse use)
{
    QFile file(diskPath);
    const bool isRight =
        QFileInfo(diskPath).isFile() && file.open(QIODevice::ReadOnly) && formatOnDisk(file) == formatFor(use);
    const Result<QByteArray> bytes = isRight ? readFile(diskPath, limits::assetBytes) : Error();
    return bytes ? *bytes : QByteArray();
}

Result<QByteArray> encodeSound(const Take &take, SoundUse use, const Progress &progress, double quality)
{
    QBuffer buffer;
    buffer.open(QIODevice::ReadWrite);
    if (use == SoundUse::Effect)
        buffer.buffer().reserve(take.frames() * take.channels() * 2 + blockFrames);
    SF_INFO info{.samplerate = Sound::rate,
                 .channels = take.channels(),
                 .format =
                     use == SoundUse::Music ? SF_FORMAT_OGG | SF_FORMAT_VORBIS : SF_FORMAT_WAV | SF_FORMAT_PCM_16};
    SoundFile file = openSoundFile(buffer, SFM_WRITE, info);
    if (!file)
        return Error{QString::fromUtf8(sf_strerror(nullptr))};
    if (use == SoundUse::Music)
        sf_command(file.get(), SFC_SET_VBR_ENCODING_QUALITY, &quality, sizeof quality);
    std::vector<float> block(blockFrames * take.channels());
    for (qint64 done = 0; done < take.frames(); done += blockFrames) {
        if (const Status goesOn = reportProgress(progress, done, take.frames()); !goesOn)
            return goesOn.error();
        if (const qint64 count = take.read(done, block); sf_writef_float(file.get(), block.data(), count) != count)
            return Error{QString::fromUtf8(sf_strerror(file.get()))};
    }
    file.reset();
    return buffer.data();
}

Result<QByteArray> convertSound(const Sound &sound, const SoundEdit &edit, SoundUse use, const Progress &progress)
{
    const Progress onlyCancel = [&progress](qint64, qint64) { return !isCancelled(progress); };
    return encodeSound(Take::levelled(sound, edit, onlyCancel), use, progress);
}

} // namespace itomaki
