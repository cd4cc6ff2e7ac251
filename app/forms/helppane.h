#pragma once

#include "app/session/session.h"

#include <QScrollArea>

class QBoxLayout;
class QLabel;

namespace itomaki {

/// Says what is wrong with the current field, with its fix, and what the field does in the game. It keeps its height,
/// so that a message never moves the form.
class HelpPane : public QScrollArea
{
    Q_OBJECT

public:
    /// The pane takes a share of its parent's height.
    HelpPane(Session &session, QWidget *parent);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void explain(const Address &address);
    void showProblems();

    Session &m_session;
    QBoxLayout *m_problems;
    QStringList m_messages;
    QLabel *m_text;
};

} // namespace itomaki
