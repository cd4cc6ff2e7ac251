#pragma once

#include "core/draft/building.h"
#include "core/draft/plan.h"

namespace itomaki {

/// Puts a plan's words into a mod, and keeps account of where each passage has gone.
class DraftWriter
{
public:
    DraftWriter(const Draft &draft, Snapshot &mod) : m_draft(draft), m_mod(mod), m_landings(draft.size()) {}

    /// As a value: in the signs that the game has, and with `#` for each break.
    static QString valueOf(const PlanText &text);
    static QString valueOf(const QString &words);

    /// These leave the field as it is if there are no words.
    void put(const Address &field, const PlanText &text);
    void putButton(const Address &field, const PlanText &text);
    void putPages(const Address &section, const PlanText &text);

    Landing &landing(int passage) { return m_landings[passage]; }
    /// For those of the passages that have gone nowhere yet.
    void land(const QList<int> &passages, const Address &address);

    /// Keeps words as a note on a part, and lists them among the left over.
    void keep(const Address &part, const QString &words, const QString &reason = {});
    void keepPassages(const Address &part, const QList<int> &passages, const QString &reason = {});

    /// Writes the notes.
    void finish(const QString &itemFile, BuiltDraft &built);

private:
    const Draft &m_draft;
    Snapshot &m_mod;
    QList<Landing> m_landings;
    QList<std::pair<Address, QString>> m_notes;
    QStringList m_leftOver;
};

} // namespace itomaki
