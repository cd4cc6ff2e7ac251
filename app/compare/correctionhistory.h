#pragma once

#include "core/screens/layoutfile.h"

#include <QUndoStack>

namespace itomaki {

/// Changes to the author's `layouts.json`. Each is saved at once, and so is its undoing.
class CorrectionHistory : public QUndoStack
{
    Q_OBJECT

public:
    explicit CorrectionHistory(QObject *parent = nullptr);

    /// Makes one step of all that has been tried since the last.
    void commit(const LayoutFile &corrected);
    /// Takes over what another program has written, which ends the history.
    void reload();

signals:
    void applied();
    void failed(const QString &cause);

private:
    class Step;
    void save(const LayoutFile &corrected);

    LayoutFile m_committed;
    bool m_saved = true;
};

} // namespace itomaki
