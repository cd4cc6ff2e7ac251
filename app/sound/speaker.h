#pragma once

#include "app/session/session.h"
#include "app/work/background.h"
#include "core/base/setting.h"
#include "core/sound/take.h"

#include <QTimer>

namespace itomaki {

inline const Setting<bool> playtestSoundSetting{"playtest/sound", true};

/// Plays one piece of music and one effect. The device is open only while it does.
class Speaker : public QObject
{
    Q_OBJECT

public:
    enum Channel { Music, Effect };

    static Speaker &of(Session &session);
    ~Speaker() override;

    void play(Channel channel, const Voice &voice);
    /// Once it is decoded. Music loops, and goes on if it is playing already.
    void play(Channel channel, const File &file);
    void stop(Channel channel);
    /// Plays a file for the author to hear, or stops it.
    void toggle(const File &file, bool loops);
    bool isPlaying(const File &file) const;
    /// The frame of its sound that the music has come to.
    std::optional<qint64> place() const;

signals:
    /// A sound has begun or ended.
    void changed();

private:
    explicit Speaker(Session &session);

    struct Track
    {
        Voice voice; ///< The device's thread plays on in it.
        std::optional<File> file;
        std::unique_ptr<Background<Result<Sound>>> loader;
    };

    void setVoice(Channel channel, Voice voice);
    bool openDevice();
    void watchDevice();
    void tellOfNoDevice();

    Session &m_session;
    std::array<Track, 2> m_tracks;
    quint32 m_device = 0;
    QTimer m_watch;
    bool m_hasTold = false;
};

} // namespace itomaki
