#pragma once

#include "app/session/session.h"
#include "app/textview/spellcheck.h"
#include "core/screens/textfit.h"
#include "core/text/counting.h"
#include "core/text/script.h"

namespace itomaki {

/// A value, or any text, with U+2028 for each line break and nothing at which Qt would start another block.
QString asOneBlock(const QString &value);

/// A row of the script, with what is too costly to work out for every repaint.
struct ScriptLine
{
    ScriptRow row;
    QString shown; ///< As its block has it.
    QString remark;
    TextCount count;
    bool isDraft = false;
};

/// The script's view of the session: the mod's own text, or the translation while that is shown.
class ScriptTexts
{
public:
    explicit ScriptTexts(Session &session) : m_session(session) {}

    bool isTranslation() const { return m_session.isTranslating(); }
    ScriptLine lineOf(const ScriptRow &row) const;
    bool isStandIn(const Address &field) const { return m_session.isStandIn(field); }
    std::optional<TextFit> fitOf(const Address &field) const;
    /// With the author's note on a heading.
    Problems problemsAt(const ScriptRow &row) const;
    const Speller &speller() const;

    /// Of the mod's own text, as it is now and as it was when it was translated.
    QString source(const Address &field) const;
    QString sourceThen(const Address &field) const;
    Translation::State stateOf(const Address &field) const;
    /// Whether there is a translation that needs another look.
    bool isMarked(const Address &field) const;

private:
    Session &m_session;
};

} // namespace itomaki
