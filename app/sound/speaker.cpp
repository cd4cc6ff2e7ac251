#include "app/sound/speaker.h"

#include "core/mod/paths.h"
#include "core/sound/codecs.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace itomaki {
namespace {

/// Holds the device's thread back.
[[nodiscard]] auto lockDevice(SDL_AudioDeviceID device)
{
    SDL_LockAudioDevice(device);
    return qScopeGuard([device] { SDL_UnlockAudioDevice(device); });
}

void closeDevice(SDL_AudioDeviceID &device)
{
    if (device != 0) {
        SDL_CloseAudioDevice(std::exchange(device, 0));
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
}

} // namespace

Speaker &Speaker::of(Session &session)
{
    auto *found = session.findChild<Speaker *>({}, Qt::FindDirectChildrenOnly);
    return found ? *found : *new Speaker(session);
}

Speaker::Speaker(Session &session) : QObject(&session), m_session(session)
{
    for (const Channel channel : {Music, Effect}) {
        Track &track = m_tracks.at(channel);
        track.loader = std::make_unique<Background<Result<Sound>>>([this, channel, &track](const Result<Sound> &sound) {
            if (sound)
                setVoice(channel, {Take(*sound), channel == Music});
            else if (track.file)
                m_session.notify(tr("%1 cannot be played.").arg(nameOf(track.file->path())) + ' ' + sound.message());
            emit changed();
        });
    }
    m_watch.callOnTimeout(this, &Speaker::watchDevice);
    m_watch.setInterval(100);
    connect(&session.project(), &Project::opened, this, [this] {
        stop(Music);
        stop(Effect);
    });
}

Speaker::~Speaker()
{
    closeDevice(m_device);
}

void Speaker::play(Channel channel, const Voice &voice)
{
    stop(channel);
    setVoice(channel, voice);
    emit changed();
}

void Speaker::play(Channel channel, const File &file)
{
    Track &track = m_tracks.at(channel);
    // That includes one which has failed, or it would be tried again on every screen.
    if (channel == Music && track.file && track.file->sharesContent(file))
        return;
    stop(channel);
    track.file = file;
    track.loader->request([file](const Progress &progress) {
        const Result<QByteArray> bytes = file.bytes();
        return bytes ? decodeSound(*bytes, progress) : bytes.error();
    });
    emit changed();
}

void Speaker::stop(Channel channel)
{
    m_tracks.at(channel).loader->cancel();
    m_tracks.at(channel).file.reset();
    setVoice(channel, {});
    emit changed();
}

void Speaker::toggle(const File &file, bool loops)
{
    const bool wasPlaying = isPlaying(file);
    stop(Music);
    stop(Effect);
    if (!wasPlaying)
        play(loops ? Music : Effect, file);
}

bool Speaker::isPlaying(const File &file) const
{
    const auto lock = lockDevice(m_device);
    return std::ranges::any_of(m_tracks, [&file](const Track &track) {
        return track.file && track.file->sharesContent(file) && (track.loader->isBusy() || !track.voice.isOver());
    });
}

std::optional<qint64> Speaker::place() const
{
    const auto lock = lockDevice(m_device);
    const Voice &voice = m_tracks[Music].voice;
    return voice.isOver() ? std::nullopt : std::optional(voice.take.placeOf(voice.frame));
}

void Speaker::setVoice(Channel channel, Voice voice)
{
    m_watch.start();
    if (!voice.isOver() && !openDevice())
        return;
    const auto lock = lockDevice(m_device);
    std::swap(m_tracks.at(channel).voice, voice);
}

bool Speaker::openDevice()
{
    if (m_device != 0)
        return true;
    SDL_AudioSpec wanted{.freq = Sound::rate, .format = AUDIO_F32SYS, .channels = 2, .samples = 2048, .userdata = this};
    wanted.callback = [](void *self, Uint8 *bytes, int size) {
        const std::span stereo(reinterpret_cast<float *>(bytes), size / sizeof(float));
        std::ranges::fill(stereo, 0);
        for (Track &track : static_cast<Speaker *>(self)->m_tracks)
            track.voice.mixInto(stereo);
    };
    // Or Ctrl+C in a terminal would no longer end the program.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        m_device = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
        if (m_device == 0)
            SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    if (m_device == 0) {
        tellOfNoDevice();
        return false;
    }
    m_hasTold = false;
    SDL_PauseAudioDevice(m_device, 0);
    return true;
}

void Speaker::watchDevice()
{
    const bool isGone = m_device != 0 && SDL_GetAudioDeviceStatus(m_device) == SDL_AUDIO_STOPPED;
    const bool isSilent = [this] {
        const auto lock = lockDevice(m_device);
        return std::ranges::all_of(m_tracks, [](const Track &track) { return track.voice.isOver(); });
    }();
    if (isGone || isSilent) {
        m_watch.stop();
        closeDevice(m_device);
        for (Track &track : m_tracks)
            track.voice = {};
    }
    if (isGone)
        tellOfNoDevice();
    emit changed();
}

void Speaker::tellOfNoDevice()
{
    if (!std::exchange(m_hasTold, true))
        m_session.notify(tr("There is no sound device, so you will hear nothing. All else works as usual."));
}

} // namespace itomaki
