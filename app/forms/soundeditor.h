#pragma once

#include "app/forms/choiceeditors.h"

namespace itomaki {

/// One of the game's themes, or a file of the author's own.
class SoundEditor : public ChoiceEditor
{
    Q_OBJECT

public:
    SoundEditor(Session &session, const Address &address, const Field &field);

    void showValue(const QString &value) override;

protected:
    Choice choiceFor(const QString &value) const override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void showPlaying();

    QToolButton *m_play;
    QToolButton *m_adjust;
};

} // namespace itomaki
