#include "app/session/installedgame.h"

#include "core/shipping/steam.h"

namespace itomaki {

InstalledGame::InstalledGame(Session &session) : QObject(&session), m_session(session)
{
    connect(&session.project(), &Project::opened, this, [this] {
        if (m_session.project().isOpen())
            read();
    });
    gameFolderSetting.onChange(this, [this] { read(); });
    gameLanguageSetting.onChange(this, [this] { emit namesChanged(); });
}

void InstalledGame::read()
{
    m_reader.request([chosen = gameFolderSetting.get()](const Progress &progress) {
        return GameText::read(findGame(thisComputer(), chosen).game, progress);
    });
}

void InstalledGame::take(const GameText &text)
{
    if (std::exchange(m_text, text) == text)
        return;
    emit namesChanged();
    if (!text.notices().isEmpty())
        m_session.notify(text.notices().first());
}

} // namespace itomaki
