#include "app/textview/spellcheck.h"

#include "app/session/installedgame.h"

namespace itomaki {

namespace {

/// For a translation, or with no language for the mod's own text.
Setting<QString> dictionarySetting(const QString &language)
{
    return language.isEmpty() ? Setting<QString>("spelling/dictionary", "en_US")
                              : Setting<QString>("spelling/" + language, language);
}

} // namespace

SpellCheck::SpellCheck(Session &session)
    : QObject(&session)
    , m_translator(session.translator())
    , m_own(session.project(), InstalledGame::of(session).text())
    , m_translation(session.project(), InstalledGame::of(session).text())
{
    m_own.setCode(dictionarySetting({}).get());
    connect(&m_own, &Spelling::changed, this, &SpellCheck::changed);
    connect(&m_translation, &Spelling::changed, this, &SpellCheck::changed);
    connect(&InstalledGame::of(session), &InstalledGame::namesChanged, this, &SpellCheck::refresh);
    connect(&m_translator, &Translator::switched, this, &SpellCheck::followLanguage);
}

void SpellCheck::setDictionary(const QString &code)
{
    dictionarySetting(m_translator.language()).set(code);
    (m_translator.language().isEmpty() ? m_own : m_translation).setCode(code);
    emit changed();
}

void SpellCheck::refresh()
{
    m_own.refresh();
    m_translation.refresh();
}

void SpellCheck::followLanguage()
{
    const QString language = m_translator.language();
    if (const QString code = language.isEmpty() ? language : dictionarySetting(language).get();
        code != m_translation.code())
        m_translation.setCode(code);
    emit changed();
}

} // namespace itomaki
