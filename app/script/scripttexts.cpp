#include "app/script/scripttexts.h"

#include "core/ito/writing.h"
#include "core/mod/parts.h"
#include "core/sidecar/notes.h"
#include "core/sidecar/steptitles.h"

namespace itomaki {
QString asOneBlock(const QString &value)
{
    QString text = shownValue(value).replace("\r\n", "\n");
    for (const char16_t breaking : {u'\n', u'\r', u'\u2029', u'\uFDD0', u'\uFDD1'})
        text.replace(QChar(breaking), QChar::LineSeparator);
    return text;
}

ScriptLine ScriptTexts::lineOf(const ScriptRow &row) const
{
    const Snapshot &snapshot = m_session.snapshot();
    if (!row.isText)
        return {row, asOneBlock(authorsTitle(m_session.item(), row.part))};
    const QString value = m_session.text(row.field);
    return {row, asOneBlock(value), scriptRemark(snapshot, row.field), countText(value)};
}

std::optional<TextFit> ScriptTexts::fitOf(const Address &field) const
{
    return isTranslation() && stateOf(field) == Translation::State::Missing ? std::nullopt
                                                                            : textFit(m_session.shown(), field);
}

Problems ScriptTexts::problemsAt(const ScriptRow &row) const
{
    Problems problems;
    if (row.isText)
        problems = m_session.problemsAt(row.field);
    // The script has marks of its own for what is still to be translated.
    if (isTranslation())
        problems.removeIf(std::mem_fn(&Problem::isToDo));
    if (row.isHeading)
        problems += m_session.problemsAt(noteOn(m_session.snapshot(), row.part));
    return problems;
}

const Speller &ScriptTexts::speller() const
{
    return SpellCheck::of(m_session).shown().speller();
}

QString ScriptTexts::source(const Address &field) const
{
    return asOneBlock(m_session.snapshot().value(field));
}

QString ScriptTexts::sourceThen(const Address &field) const
{
    return asOneBlock(m_session.translator().translation().sourceThen(field));
}

bool ScriptTexts::isMarked(const Address &field) const
{
    const Translation::State state = stateOf(field);
    return state == Translation::State::Outdated || state == Translation::State::Unsure;
}

Translation::State ScriptTexts::stateOf(const Address &field) const
{
    return m_session.translator().translation().state(field, m_session.snapshot().value(field));
}

} // namespace itomaki
