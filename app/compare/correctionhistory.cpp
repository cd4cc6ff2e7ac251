#include "app/compare/correctionhistory.h"

#include "core/screens/corrections.h"

namespace itomaki {

class CorrectionHistory::Step : public QUndoCommand
{
public:
    Step(CorrectionHistory &history, LayoutFile after)
        : m_history(history)
        , m_before(history.m_committed)
        , m_after(std::move(after))
    {}

    void undo() override { m_history.save(m_before); }
    void redo() override { m_history.save(m_after); }

private:
    CorrectionHistory &m_history;
    LayoutFile m_before;
    LayoutFile m_after;
};

CorrectionHistory::CorrectionHistory(QObject *parent) : QUndoStack(parent), m_committed(corrections()) {}

void CorrectionHistory::commit(const LayoutFile &corrected)
{
    if (corrected != m_committed)
        push(new Step(*this, corrected));
}

void CorrectionHistory::reload()
{
    // What could not be saved exists nowhere else, and neither does a box that is being dragged.
    if (!m_saved || corrections() != m_committed)
        return;
    reloadCorrections();
    if (std::exchange(m_committed, corrections()) != m_committed)
        clear();
    emit applied();
}

void CorrectionHistory::save(const LayoutFile &corrected)
{
    m_committed = corrected;
    const Status saved = saveCorrections(corrected);
    m_saved = bool(saved);
    emit applied();
    if (!saved)
        emit failed(saved.message());
}

} // namespace itomaki
