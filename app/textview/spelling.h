#pragma once

#include "app/work/background.h"
#include "core/history/project.h"
#include "core/schema/gametext.h"
#include "core/text/speller.h"

namespace itomaki {

/// Keeps a Speller for one language in step with the mod. Dictionaries are loaded in the background, and until then
/// nothing is misspelt.
class Spelling : public QObject
{
    Q_OBJECT

public:
    Spelling(Project &project, const GameText &game);

    const Speller &speller() const { return m_state.speller; }
    /// A dictionary's code or a language; empty for no spelling.
    const QString &code() const { return m_code; }
    void setCode(const QString &code);
    /// Why there is no dictionary, and how to get one.
    const QString &error() const { return m_state.error; }
    void refresh();

signals:
    void changed();

private:
    struct State
    {
        Speller speller;
        QString error;

        bool operator==(const State &) const = default;
    };

    void request(int pause);
    void take(const State &state);

    Project &m_project;
    const GameText &m_game;
    QString m_code;
    std::shared_ptr<const Dictionary> m_dictionary;
    State m_state;
    Background<State> m_background{std::bind_front(&Spelling::take, this)};
};

} // namespace itomaki
