#include "app/textview/spelling.h"

namespace itomaki {
namespace {

// Long enough for a new window to paint first. A new name can wait that long too.
constexpr int spellingPause = 400;

} // namespace

Spelling::Spelling(Project &project, const GameText &game) : m_project(project), m_game(game)
{
    connect(&project, &Project::opened, this, [this] {
        take({});
        request(spellingPause);
    });
    connect(&project, &Project::changed, this, [this] { request(spellingPause); });
}

void Spelling::setCode(const QString &code)
{
    m_code = code;
    m_dictionary.reset();
    take({});
    refresh();
}

void Spelling::refresh()
{
    request(0);
}

void Spelling::request(int pause)
{
    m_background.cancel();
    if (m_code.isEmpty() || !m_project.isOpen())
        return;
    m_background.request(
        [code = m_code, loaded = m_dictionary, item = m_project.item(), game = m_game](const Progress &) {
            const Result<std::shared_ptr<const Dictionary>> dictionary = loaded ? loaded : Dictionary::load(code);
            return dictionary ? State{{*dictionary, item, game}} : State{{}, dictionary.message()};
        },
        pause);
}

void Spelling::take(const State &state)
{
    if (state.speller.dictionary())
        m_dictionary = state.speller.dictionary();
    if (std::exchange(m_state, state) != state)
        emit changed();
}

} // namespace itomaki
