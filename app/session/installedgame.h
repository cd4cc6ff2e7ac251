#pragma once

#include "app/session/session.h"
#include "app/work/background.h"
#include "core/base/setting.h"
#include "core/schema/gametext.h"

namespace itomaki {

/// The code of the language that the author plays in, which decides what names are offered.
inline const Setting<QString> gameLanguageSetting{"game/language", "eng"};

/// The installed game's names. They are read in the background when a mod is opened, and empty until then.
class InstalledGame : public QObject
{
    Q_OBJECT

public:
    explicit InstalledGame(Session &session);
    static InstalledGame &of(const Session &session) { return session.attached<InstalledGame>(); }

    const GameText &text() const { return m_text; }

signals:
    /// The names are others, or the author plays in another language.
    void namesChanged();

private:
    void read();
    void take(const GameText &text);

    Session &m_session;
    GameText m_text;
    Background<GameText> m_reader{std::bind_front(&InstalledGame::take, this)};
};

} // namespace itomaki
