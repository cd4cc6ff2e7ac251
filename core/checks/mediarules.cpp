#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/checks/fixes.h"
#include "core/checks/rules.h"
#include "core/checks/suggestions.h"
#include "core/edits/moving.h"
#include "core/edits/pictures.h"
#include "core/edits/sounds.h"
#include "core/images/fit.h"
#include "core/screens/eventframes.h"
#include "core/sidecar/originals.h"
#include "core/sound/audioformat.h"
#include "core/sound/codecs.h"

#include <QMutex>

#include <algorithm>

namespace itomaki::rules {
namespace {

QString sizeText(QSize size)
{
    return QString("%1x%2").arg(size.width()).arg(size.height());
}

QList<Fix> refitting(const Reference &reference, const File &file, const QString &title)
{
    if (!file.pictureInfo().decoded)
        return {};
    const auto fit = [reference, file](Snapshot &snapshot) -> Status {
        const Result<QByteArray> bytes = file.bytes();
        const Result<QImage> picture = bytes ? uprightPicture(*bytes) : bytes.error();
        if (!picture)
            return picture.error();
        const Original original{nameOf(file.path()), *bytes, defaultFit(*picture, reference.slot)};
        return placeFitted(snapshot, ownerOf(snapshot, reference.address.file).file(), reference.address,
                           fitOriginal(original, *picture, reference.slot), Snapshot(snapshot));
    };
    return {{.id = "fit", .title = title, .apply = fit, .dialog = FixDialog::FitPicture}};
}

void checkPictureSize(Findings &findings, const Reference &reference, const File &file)
{
    const PictureInfo &info = file.pictureInfo();
    const QSize needed = artSpec(reference.slot).size;
    if (!info.size.isValid() || info.size == needed)
        return;
    QString message = Tr::tr("%1 is %2 pixels, but the game needs %3 here, and would show it cut off or out of place.")
                          .arg(excerpt(nameOf(file.path())), sizeText(info.size), sizeText(needed));
    if (info.tooLarge)
        message += ' ' + Tr::tr("It is also past the limit of %1 megapixels.").arg(limits::picturePixels / 1'000'000);
    QList<Fix> fixes = refitting(reference, file, Tr::tr("Fit it to %1").arg(sizeText(needed)));
    const Address big = reference.address.withKey("big");
    if (reference.slot == ArtSlot::Event && info.size == artSpec(ArtSlot::EventBig).size)
        fixes.append(
            valueFix("show-as-big-art", Tr::tr("Show it as big art"), false, big, findings.written().value(big), "1"));
    if (reference.slot == ArtSlot::EventBig && info.size == artSpec(ArtSlot::Event).size)
        fixes.append(valueFix("show-as-small-art", Tr::tr("Show it as small art"), false, big,
                              findings.written().value(big), "0"));
    findings.add({Code::ImageSize, reference.address, message, fixes});
}

QString paletteMessage(const QString &name, const PictureInfo &info, ArtSlot slot)
{
    const int transparent = int(info.wronglyTransparent(slot));
    QStringList sentences;
    if (transparent > 0 && artSpec(slot).allowsTransparency)
        sentences.append(Tr::tr("%1 has %n partly transparent pixel(s), which will not follow the player's palette.",
                                nullptr, transparent));
    else if (transparent > 0)
        sentences.append(Tr::tr("%1 has %n transparent pixel(s), but the game expects this picture to be opaque.",
                                nullptr, transparent));
    if (const int stray = int(info.offPalette(slot)) - transparent; stray > 0)
        sentences.append(
            Tr::tr("%1 has %n pixel(s) outside the game's four colours, which will not follow the player's palette.",
                   nullptr, stray));
    return sentences.join(' ').arg(name);
}

QString keyColourMessage(const PictureInfo &info)
{
    if (info.keyColoured > 0)
        return Tr::tr(
            "The figure in %1 touches the edge, where the game takes its key colour from, and may turn see-through.");
    return info.transparent > 0
        ? Tr::tr("%1 is transparent around the figure, but the game needs the key colour there, #40FF40.")
        : Tr::tr("%1 lacks the key colour, #40FF40, around the figure. The game makes whatever colour is there "
                 "see-through.");
}

void checkFrames(Findings &findings, const Address &field, const File &file)
{
    const Document event = findings.meant().document(field.file);
    const BareArt bare = gameDrawsFrames(findings.meant(), field.file) ? BareArt() : bareArtOf(file.picture(), event);
    if (!bare.underText && !bare.underTitle)
        return;
    const auto paint = [field, file, event](Snapshot &snapshot) {
        const Painted where = otherUsers(snapshot, field).isEmpty() && checkFreeToGo(snapshot, {file.path()}, snapshot)
            ? Painted::InPlace
            : Painted::OnCopy;
        putPainting(snapshot, field, File::fromPicture({}, withEventFrames(file.picture(), event)), where);
        return ok();
    };
    const QString message = bare.underText
        ? Tr::tr("With this art size the game draws no text box, and %1 has none, so the text would lie on bare art.")
        : Tr::tr(
              "With this art size the game draws no title bar, and %1 has none, so the title would lie on bare art.");
    findings.add({Code::BigArtFrame,
                  field,
                  message.arg(excerpt(nameOf(file.path()))),
                  {{"paint-frames", Tr::tr("Paint the bar and the box in"), false, paint}},
                  bare.underText ? Severity::Warning : Severity::Note});
}

void checkPicture(Findings &findings, const Reference &reference, const File &file)
{
    const PictureInfo &info = file.pictureInfo();
    const auto name = [&file] { return excerpt(nameOf(file.path())); };
    if (info.format == PictureFormat::Unknown) {
        if (const Result<QByteArray> bytes = file.bytes(); !bytes)
            findings.add({Code::UnreadableFile, reference.address, bytes.message()});
        else
            findings.add({Code::ImageFormat, reference.address,
                          Tr::tr("%1 is not a PNG picture, so the game cannot show it.").arg(name())});
        return;
    }
    if (info.format != PictureFormat::Png) {
        findings.add(
            {Code::ImageFormat, reference.address,
             Tr::tr("%1 is really a %2 picture, and the game needs a PNG.").arg(name(), formatName(info.format)),
             refitting(reference, file, Tr::tr("Convert it to PNG"))});
    } else if (!info.decoded && !info.tooLarge) {
        findings.add(
            {Code::ImageFormat, reference.address, Tr::tr("%1 is damaged, so the game cannot show it.").arg(name())});
        return;
    } else if (info.hasBadChecksum) {
        findings.add({Code::ImageFormat, reference.address,
                      Tr::tr("%1 has a wrong checksum, so the game may refuse it.").arg(name()),
                      refitting(reference, file, Tr::tr("Save it anew"))});
    }
    checkPictureSize(findings, reference, file);
    // Stray colours are a consequence of the other formats.
    if (info.format != PictureFormat::Png || !info.decoded)
        return;
    // Without the key colour, what stands in its place is no mistake of its own.
    const bool isKeyed = info.isKeyedFor(reference.slot);
    if (!isKeyed)
        findings.add({Code::KeyColour, reference.address, keyColourMessage(info).arg(name()),
                      refitting(reference, file, Tr::tr("Put the key colour around the figure"))});
    if (info.offPalette(reference.slot) > 0 && (isKeyed || info.keyColoured > 0))
        findings.add({Code::ImagePalette, reference.address, paletteMessage(name(), info, reference.slot),
                      refitting(reference, file, Tr::tr("Redraw it in the four colours"))});
    if (reference.slot == ArtSlot::EventBig && info.size == artSpec(reference.slot).size)
        checkFrames(findings, reference.address, file);
    if (artSpec(reference.slot).hasWindow && info.green == 0)
        findings.add(
            {Code::UiNoWindow, reference.address,
             Tr::tr("%1 has no green window, so it hides the background. The exact green is assumed to be #40FF40.")
                 .arg(name())});
}

/// Checks run after every edit and music is large, so the latest verdicts are remembered.
Result<AudioFormat> rememberedFormat(const File &file)
{
    constexpr int remembered = 64;
    static QMutex mutex;
    static QList<std::pair<std::weak_ptr<const void>, AudioFormat>> verdicts;
    const QMutexLocker locker(&mutex);
    const auto known = std::ranges::find_if(
        verdicts, [&file](const auto &verdict) { return verdict.first.lock().get() == file.contentId(); });
    if (known != verdicts.end())
        return known->second;
    const Result<QByteArray> bytes = file.bytes();
    if (!bytes)
        return bytes.error();
    if (verdicts.size() == remembered)
        verdicts.removeFirst();
    return verdicts.emplaceBack(file.weakContentId(), audioFormat(*bytes)).second;
}

Fix conversion(const Reference &reference, const File &file)
{
    const auto convert = [field = reference.address, file](Snapshot &snapshot) -> Status {
        const Result<QByteArray> bytes = file.bytes();
        const Result<Sound> sound = bytes ? decodeSound(*bytes) : bytes.error();
        if (!sound)
            return Error{nameOf(file.path()) + ": " + sound.message()};
        return placeConverted(snapshot, ownerOf(snapshot, field.file).file(), field, *sound,
                              {.name = nameOf(file.path()), .bytes = *bytes, .sound = SoundEdit()}, Snapshot(snapshot));
    };
    return {.id = "convert", .title = Tr::tr("Convert it"), .apply = convert, .dialog = FixDialog::AdjustSound};
}

void checkAudio(Findings &findings, const Reference &reference, const File &file)
{
    const Result<AudioFormat> format = rememberedFormat(file);
    const bool music = reference.type == FieldType::Music;
    if (!format) {
        findings.add({Code::UnreadableFile, reference.address, format.message()});
        return;
    }
    if (*format == (music ? AudioFormat::OggVorbis : AudioFormat::Wav))
        return;
    const QMap<AudioFormat, QString> findingsByFormat{
        {AudioFormat::BehindTag,
         Tr::tr("%1 starts with an ID3 tag, which belongs in an MP3. Save it again without one.")},
        {AudioFormat::Unknown, Tr::tr("%1 is damaged, or no sound that the game knows.")},
        {AudioFormat::OggVorbis, Tr::tr("%1 is really an Ogg Vorbis file.")},
        {AudioFormat::OtherOgg,
         Tr::tr("%1 is an Ogg file, but is damaged or holds something other than Vorbis, such as Opus.")},
        {AudioFormat::Wav, Tr::tr("%1 is really a WAV file.")},
        {AudioFormat::OtherWav,
         Tr::tr("%1 is a WAV file, but not 8 or 16-bit PCM at 8 to 48 kHz, which the game is assumed to need.")},
        {AudioFormat::CutOff, Tr::tr("%1 breaks off before its end.")},
        {AudioFormat::Empty, Tr::tr("%1 holds no sound at all.")},
        {AudioFormat::OddChannels, Tr::tr("%1 is neither mono, stereo nor 5.1.")},
        {AudioFormat::Mp3, Tr::tr("%1 is really an MP3 file.")},
    };
    findings.add(
        {Code::AudioFormat, reference.address,
         findingsByFormat[*format].arg(excerpt(nameOf(file.path()))) + ' '
             + (music ? Tr::tr("Music has to be Ogg Vorbis, or the player will probably hear nothing.")
                      : Tr::tr("An event's sound has to be a plain WAV, or the player will probably hear nothing.")),
         *format == AudioFormat::CutOff || *format == AudioFormat::Empty ? QList<Fix>()
                                                                         : QList{conversion(reference, file)}});
}

} // namespace

void checkMedia(Findings &findings, const Walk &walk)
{
    for (const Reference &reference : walk.references) {
        const File *file = findings.meant().file(reference.target.file);
        if (file && reference.type == FieldType::Picture)
            checkPicture(findings, reference, *file);
        else if (file && (reference.type == FieldType::Music || reference.type == FieldType::Sound))
            checkAudio(findings, reference, *file);
    }
}

} // namespace itomaki::rules
