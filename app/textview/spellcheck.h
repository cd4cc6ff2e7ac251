#pragma once

#include "app/session/session.h"
#include "app/textview/spelling.h"

namespace itomaki {

/// The spelling of the mod's own text and of its translation, each with the dictionary that the author has chosen.
class SpellCheck : public QObject
{
    Q_OBJECT

public:
    explicit SpellCheck(Session &session);
    static SpellCheck &of(const Session &session) { return session.attached<SpellCheck>(); }

    const Spelling &own() const { return m_own; }
    /// The translation's spelling while the author sees one.
    const Spelling &shown() const { return m_translator.language().isEmpty() ? m_own : m_translation; }
    /// Remembers the dictionary for shown(); empty for none.
    void setDictionary(const QString &code);
    /// Takes in new words at once.
    void refresh();

signals:
    void changed();

private:
    void followLanguage();

    const Translator &m_translator;
    Spelling m_own;
    Spelling m_translation;
};

} // namespace itomaki
